import axe from "axe-core";
import type { Browser, BrowserContext, BrowserContextOptions, Frame, Locator, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";

/** For `expect.poll`. It only catches hangs. */
export const EVENTUALLY = { timeout: 40_000, interval: 50 };

/** Opens a server's preview, for one test, with a clock for its cards that the test can move. A page error fails the test. */
export async function drivePreview(browser: Browser, serverUrl: string, options: BrowserContextOptions = {}) {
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
  await installCardClock(context);
  const page = await context.newPage();
  await page.goto(`${serverUrl}/preview`);

  const view = (number: number): Locator => page.frameLocator(`iframe[title="View ${number}"]`).getByRole("main");
  const card = view(1);
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  /** Waits until the card's status reads `label`. */
  const status = (label: string, within = card) =>
    expect.poll(() => within.locator("header [role=status]").textContent(), EVENTUALLY).toBe(label);
  return {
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
    async show(name: string, args: object) {
      await page.getByLabel("Tool call").fill(JSON.stringify({ name, arguments: args }));
      await press("Call tool");
    },
    setHost: (manner: "normal" | "silent" | "lossy" | "forgetful") => page.getByLabel("Host").selectOption(manner),
    modelUpdates: () => page.getByRole("listitem").allTextContents(),
    inspect: (state: string, screenshotFolder?: string) => inspect(page, state, screenshotFolder),
  };
}

/**
 * The host's page keeps its real timers. Frames jump one by one, so a host that jumped last would time out the call
 * that a card had just made.
 */
async function installCardClock(context: BrowserContext): Promise<void> {
  await context.addInitScript("if (window === top) window.realTimers = { setTimeout, clearTimeout }");
  await context.clock.install();
  await context.addInitScript("if (window === top) Object.assign(window, window.realTimers)");
}

const CHECKED = [
  ["dark", 320],
  ["light", 600],
] as const;
const PICTURED_ONLY = [
  ["light", 320],
  ["dark", 600],
] as const;

/**
 * Checks the first view with axe, and for sideways overflow: narrow in the dark theme, then wide in the light.
 * Given a folder, it also saves a picture of each theme at each width.
 */
async function inspect(page: Page, state: string, folder?: string): Promise<void> {
  const element = await page.waitForSelector("iframe");
  const frame = (await element.contentFrame()) as Frame;
  if (!(await frame.evaluate("'axe' in window"))) await frame.evaluate(axe.source);
  for (const [theme, width] of [...(folder ? PICTURED_ONLY : []), ...CHECKED]) {
    await page.getByLabel("Theme").selectOption(theme);
    await page.getByLabel("Width").selectOption(`${width}px`);
    const isLaidOut = `document.documentElement.dataset.theme === "${theme}" && innerWidth === ${width}
      && innerHeight === Math.ceil(document.body.getBoundingClientRect().height)`;
    await expect.poll(() => frame.evaluate(isLaidOut), EVENTUALLY).toBe(true);
    if (folder) await element.screenshot({ path: `${folder}/${state}-${theme}-${width}.png` });
    if (!CHECKED.some((look) => look[0] === theme && look[1] === width)) continue;

    const { violations } = await frame.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${state}, ${theme}: ${id}: ${html}`)),
    ).toEqual([]);
    expect(await frame.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth), state).toBe(0);
  }
}
