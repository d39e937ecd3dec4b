import { launchBrowser } from "@fintech-mcp/test-support/browser";
import axe from "axe-core";
import type { Browser, BrowserContextOptions, Frame, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

/** For `expect.poll`. It only catches hangs. */
export const EVENTUALLY = { timeout: 40_000, interval: 50 };

// One test can wait on a browser a dozen times, which a busy machine stretches past the usual limit.
vi.setConfig({ testTimeout: 300_000 });

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** A fresh sandbox, and its preview host in Chromium on a clock that the test can move. A page error fails the test. */
export async function openPreview(environment: Record<string, string> = {}, options: BrowserContextOptions = {}) {
  const sandbox = await startSandbox(environment);
  const context = await browser.newContext({
    viewport: { width: 1100, height: 2000 },
    reducedMotion: "reduce",
    ...options,
  });
  context.setDefaultTimeout(EVENTUALLY.timeout);
  const errors: Error[] = [];
  context.on("weberror", (error) => errors.push(error.error()));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await context.clock.install();
  const page = await context.newPage();
  await page.goto(`${sandbox.url}/preview`);

  const view = (number: number) => page.frameLocator(`iframe[title="View ${number}"]`).getByRole("main");
  const card = view(1);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  /** Waits until the card's status reads `label`. */
  const status = (label: string, within = card) =>
    expect.poll(() => within.locator("header [role=status]").textContent(), EVENTUALLY).toBe(label);
  return {
    ...sandbox,
    page,
    card,
    view,
    press,
    button: (name: string, within = card) => within.getByRole("button", { name }),
    status,
    /** Once the status reads `waiting`, lets `ms` pass in the browser at a stroke. */
    async outwait(waiting: string, ms: number) {
      await status(waiting);
      await page.clock.fastForward(ms);
    },
    /** The card's rows of details, by label. */
    async rows() {
      const [labels, values] = [await card.locator("dt").allTextContents(), await card.locator("dd").allTextContents()];
      return Object.fromEntries(labels.map((each, index) => [each, values[index]]));
    },
    /** Acts in the portal on the latest payment, and brings the card's next poll forward. */
    async decide(action: "approve" | "reject" | "fail", body = {}) {
      const { requests } = await sandbox.sim.ledger();
      await sandbox.sim.post(`instructions/${requests.at(-1).externalReference}/${action}`, body);
      await page.clock.fastForward(15_000);
    },
    /** How many times each request reached Sokin, by the simulator's own ledger. */
    posts: async () => (await sandbox.sim.ledger()).requests.map(({ posts }: { posts: number }) => posts),
    async show(name: string, args: object) {
      await page.getByLabel("Tool call").fill(JSON.stringify({ name, arguments: args }));
      await press("Call tool");
    },
    setHost: (manner: "normal" | "silent" | "lossy" | "forgetful") => page.getByLabel("Host").selectOption(manner),
    modelUpdates: () => page.getByRole("listitem").allTextContents(),
    inspect: (state: string) => inspect(page, state),
  };
}

export type Preview = Awaited<ReturnType<typeof openPreview>>;

/**
 * Checks the first view with axe, and for sideways overflow: wide in the light theme, then narrow in the dark. With
 * `CARD_SCREENSHOTS` naming a folder, it also saves a picture of each.
 */
async function inspect(page: Page, state: string) {
  const element = await page.waitForSelector("iframe");
  const frame = (await element.contentFrame()) as Frame;
  if (!(await frame.evaluate("'axe' in window"))) await frame.evaluate(axe.source);
  for (const [theme, width] of [
    ["dark", 320],
    ["light", 600],
  ] as const) {
    await page.getByLabel("Theme").selectOption(theme);
    await page.getByLabel("Width").selectOption(`${width}px`);
    const isLaidOut = `document.documentElement.dataset.theme === "${theme}" && innerWidth === ${width}
      && innerHeight === Math.ceil(document.body.getBoundingClientRect().height)`;
    await expect.poll(() => frame.evaluate(isLaidOut), EVENTUALLY).toBe(true);
    const folder = process.env.CARD_SCREENSHOTS;
    if (folder) await element.screenshot({ path: `${folder}/${state}-${theme}.png` });

    const { violations } = await frame.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${state}, ${theme}: ${id}: ${html}`)),
    ).toEqual([]);
    expect(await frame.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth), state).toBe(0);
  }
}
