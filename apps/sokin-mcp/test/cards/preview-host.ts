import { drivePreview } from "@fintech-mcp/cards/testing";
import { launchBrowser } from "@fintech-mcp/test-support/browser";
import type { Browser, BrowserContextOptions, Page, Request } from "playwright-core";
import { afterAll, beforeAll, onTestFinished, vi } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

export { EVENTUALLY } from "@fintech-mcp/cards/testing";

// One test can wait on a browser a dozen times, which a busy machine stretches past the usual limit.
vi.setConfig({ testTimeout: 300_000 });

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

export async function openHost(url: string, options: BrowserContextOptions = {}) {
  const preview = await drivePreview(browser, url, options);
  return { ...preview, inspect: (state: string) => preview.inspect(state, process.env.CARD_SCREENSHOTS) };
}

/** A fresh sandbox, and its preview host in Chromium. */
export async function openPreview(environment: Record<string, string> = {}, options: BrowserContextOptions = {}) {
  const sandbox = await startSandbox(environment);
  const preview = await openHost(sandbox.url, options);
  return {
    ...sandbox,
    ...preview,
    /** Acts in the portal on the latest payment, and brings the card's next poll forward. */
    async decide(action: "approve" | "reject" | "fail", body = {}) {
      const { requests } = await sandbox.sim.ledger();
      await sandbox.sim.post(`instructions/${requests.at(-1).externalReference}/${action}`, body);
      await preview.page.clock.fastForward(15_000);
    },
    /** Stops the browser's date, so that a view takes what it knows to be fresh and does not ask again on focus. */
    freeze: () => preview.page.clock.setFixedTime(0),
    /** How many times each request reached Sokin, by the simulator's own ledger. */
    posts: async () => (await sandbox.sim.ledger()).requests.map(({ posts }: { posts: number }) => posts),
  };
}

/** The same, with `pass` to move the server's and the simulator's time, which run in this process, and the browser's. */
export async function openTimedPreview() {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const preview = await openPreview();
  async function pass(ms: number) {
    vi.setSystemTime(Date.now() + ms);
    await preview.page.clock.fastForward(ms);
  }
  return { ...preview, pass };
}

/**
 * Whether a request has ended since this call. A streamed reply counts as failed when the host closes it after its last
 * message, and Playwright's `finished()` then waits for ever.
 */
export function watchRequests(page: Page) {
  const ended = new Set<Request>();
  page.on("requestfinished", (request) => ended.add(request));
  page.on("requestfailed", (request) => ended.add(request));
  return (request: Request) => ended.has(request);
}

export type Preview = Awaited<ReturnType<typeof openPreview>>;
