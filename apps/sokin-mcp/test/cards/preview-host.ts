import { drivePreview } from "@fintech-mcp/cards/testing";
import { launchBrowser } from "@fintech-mcp/test-support/browser";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { afterAll, beforeAll, vi } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

export { EVENTUALLY } from "@fintech-mcp/cards/testing";

// One test can wait on a browser a dozen times, which a busy machine stretches past the usual limit.
vi.setConfig({ testTimeout: 300_000 });

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** A fresh sandbox, and its preview host in Chromium. */
export async function openPreview(environment: Record<string, string> = {}, options: BrowserContextOptions = {}) {
  const sandbox = await startSandbox(environment);
  const preview = await drivePreview(browser, sandbox.url, options);
  return {
    ...sandbox,
    ...preview,
    /** Acts in the portal on the latest payment, and brings the card's next poll forward. */
    async decide(action: "approve" | "reject" | "fail", body = {}) {
      const { requests } = await sandbox.sim.ledger();
      await sandbox.sim.post(`instructions/${requests.at(-1).externalReference}/${action}`, body);
      await preview.page.clock.fastForward(15_000);
    },
    /** How many times each request reached Sokin, by the simulator's own ledger. */
    posts: async () => (await sandbox.sim.ledger()).requests.map(({ posts }: { posts: number }) => posts),
    inspect: (state: string) => preview.inspect(state, process.env.CARD_SCREENSHOTS),
  };
}

export type Preview = Awaited<ReturnType<typeof openPreview>>;
