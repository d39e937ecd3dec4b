import { drivePreview, EVENTUALLY } from "@fintech-mcp/cards/testing";
import { launchBrowser } from "@fintech-mcp/test-support/browser";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { CARD, CHECKOUT, PAYMENT } from "../support/orders.ts";
import { PAY, policyFile, startWriting } from "../support/writing.ts";

vi.setConfig({ testTimeout: 300_000 });
const OPEN = "Awaiting your decision";

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function open(environment = {}) {
  const sandbox = await startWriting(environment);
  const preview = await drivePreview(browser, sandbox.url);
  return { ...sandbox, ...preview, inspect: (state) => preview.inspect(state, process.env.CARD_SCREENSHOTS) };
}

it("pays once its hold is ticked, follows the payment, and offers nothing when it is shown again", async () => {
  const { pay, show, status, rows, card, button, paid, inspect, simulator, page, press, modelUpdates } = await open();
  await pay();
  await show(PAY, { ...PAYMENT, description: "INV-1041-2" });
  await status(OPEN);
  expect(await rows()).toMatchObject({
    To: "Acme GmbH",
    Account: "DE••••3000",
    "They get about": "230.37 EUR",
    Total: "251.62 USD",
  });
  expect(await button("Confirm").isDisabled()).toBe(true);
  await inspect("review-held");
  await card.getByRole("checkbox").check();
  await button("Confirm").click();
  await status("Sent");
  await simulator.send("POST", `payments/${(await paid())[0].id}/completed`);
  await page.clock.fastForward(15_000);
  await status("Done");
  await inspect("review-done");
  await expect.poll(async () => (await modelUpdates()).join(), EVENTUALLY).toContain("is done");
  await press("Reopen");
  await status("Done");
  expect([await card.getByRole("button").count(), (await paid()).length]).toEqual([0, 2]);
});

it("finishes every other write", async () => {
  const { show, status, button, sign, cardWhere, agentNamed, writes, inspect, card } = await open();
  const { id } = await cardWhere(({ state }) => state === "frozen");
  const orders = {
    mint_card: { ...CARD, allowedMerchants: ["<img src=x> \u202eopenai"] },
    submit_intent: await sign(),
    update_card: { id, state: "active", monthlyLimitUsdCents: 30_000 },
    update_agent: { id: (await agentNamed("ads-optimiser")).id, state: "active" },
    create_checkout_session: CHECKOUT,
  };
  for (const [tool, order] of Object.entries(orders)) {
    await show(tool, order);
    await status(OPEN);
    if (tool === "mint_card" || tool === "update_card") await inspect(`review-${tool}`);
    await button("Confirm").click();
    await status("Done");
  }
  await button("Open page").waitFor();
  await show("update_card", { id, state: "frozen" });
  await card.getByText("frozen", { exact: true }).waitFor();
  await status("Done");
  expect(await writes()).toHaveLength(6);
});

it("cancels for good, closes on a worse rate, and settles a lost reply without sending again", async () => {
  const { show, status, button, simulator, card, writes, spoilPayment } = await open();
  const review = async (description) => {
    await show(PAY, { ...PAYMENT, description });
    await status(OPEN);
  };
  await review("A-100");
  await button("Cancel").click();
  await status("Cancelled");
  await review("B-200");
  await simulator.send("POST", "rates", { rateBasisPoints: -10 });
  await button("Confirm").click();
  await status("Out of date");
  await card.getByText("worse than was reviewed").waitFor();
  await review("C-300");
  await spoilPayment({ when: "after", drop: true });
  await button("Confirm").click();
  await status("Sent");
  expect(await writes()).toHaveLength(1);
});

it("says that an outcome is unknown, and that an approver is awaited", async () => {
  const POLICY_FILE = policyFile({ "*": { approvalAbove: { USD: "400.00" } } });
  const { show, status, button, spoilPayment, paid, inspect } = await open({ POLICY_FILE });
  await show(PAY, PAYMENT);
  await status(OPEN);
  await spoilPayment({ drop: true });
  await button("Confirm").click();
  await status("Outcome unknown");
  await inspect("review-unknown");
  await show("mint_card", CARD);
  await status(OPEN);
  await button("Confirm").click();
  await status("Awaiting an approver");
  await button("Open approval page").waitFor();
  await inspect("review-approval");
  expect(await paid()).toEqual([]);
});
