import { connect, signIn } from "@fintech-mcp/mcp-core/testing";
import { launchBrowser } from "@fintech-mcp/test-support/browser";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { afterAll, beforeAll } from "vitest";
import { batchCalls } from "../batches/rows.ts";
import { flows } from "../payments/fixtures.ts";

export const POLICY = {
  "*": {
    limits: { GBP: { each: "20000.00", day: "50000.00", month: "250000.00" } },
    approvalAbove: { GBP: "1000.00" },
  },
};

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

export const press = (page, name) => page.getByRole("button", { name }).first().click();
export const see = (page, text) => page.getByText(text).first().waitFor({ timeout: 30_000 });

/** A browser of someone's own, with an authenticator that has no passkey yet. */
export async function openBrowser() {
  const page = await (await forTest(browser.newContext())).newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("WebAuthn.enable");
  const options = {
    protocol: "ctap2",
    transport: "internal",
    hasResidentKey: true,
    hasUserVerification: true,
    isUserVerified: true,
  };
  await devtools.send("WebAuthn.addVirtualAuthenticator", { options });
  return page;
}

/** A signed-in assistant. `ask` submits a payment that needs approval, and gives its review and link. */
export async function assistant(url, user = "owner") {
  const tokens = await signIn(url, { user });
  const client = await forTest(connect(url, { token: tokens.accessToken }));
  const calls = { ...flows(client), ...batchCalls(client) };
  const linkIn = ({ text }) => /http:\S+\/approvals\/\w+/.exec(text)?.[0] ?? Promise.reject(new Error(text));
  async function ask(changes = {}) {
    const review = await calls.prepare({ amount: "12500.00", ...changes });
    return { review, link: await linkIn(await calls.submitPassing(review)) };
  }
  return { ...tokens, ...calls, ask, linkIn };
}
