import { drivePreview, EVENTUALLY } from "@fintech-mcp/cards/testing";
import { serveSandbox } from "@fintech-mcp/mcp-core/testing";
import { launchBrowser } from "@fintech-mcp/test-support/browser";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { app } from "../../src/app.ts";
import { CARD, CHECKOUT, PAYMENT } from "../support/orders.ts";
import { PAY, policyFile, startWriting } from "../support/writing.ts";

vi.setConfig({ testTimeout: 300_000 });
const OPEN = "Awaiting your decision";

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function openHost(url) {
  const preview = await drivePreview(browser, url);
  return { ...preview, inspect: (state) => preview.inspect(`sorenpay-${state}`, process.env.CARD_SCREENSHOTS) };
}

async function open(environment = {}) {
  const sandbox = await startWriting(environment);
  return { ...sandbox, ...(await openHost(sandbox.url)) };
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
  await inspect("review-sent");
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
  const { show, status, button, sign, cardWhere, agentNamed, writes, inspect, card, rows } = await open();
  const { id, last4 } = await cardWhere(({ state }) => state === "frozen");
  const orders = {
    mint_card: { ...CARD, allowedMerchants: ["<img src=x> \u202eopenai"] },
    submit_intent: await sign(),
    update_card: { id, state: "active", monthlyLimitUsdCents: 30_000 },
    update_agent: { id: (await agentNamed("ads-optimiser")).id, state: "active" },
    create_checkout_session: { ...CHECKOUT, expiresInSeconds: 7200 },
  };
  for (const [tool, order] of Object.entries(orders)) {
    await show(tool, order);
    await status(OPEN);
    await inspect(`review-${tool}`);
    const shown = await rows();
    const isPayment = tool === "submit_intent";
    expect(["From", "To"].map((label) => label in shown)).toEqual([isPayment, isPayment]);
    expect(await card.locator(".amount").count()).toBe(isPayment || tool === "create_checkout_session" ? 1 : 0);
    await button("Confirm").click();
    await status("Done");
    expect(await card.textContent()).not.toMatch(/\d-\d\dT\d|awaiting_payment/);
  }
  await button("Open page").waitFor();
  expect(await rows()).toMatchObject({ "Open for": "2 hours" });
  expect(await card.textContent()).toMatch(/until \d+ \w{3} \d{4}, \d\d:\d\d UTC/);
  await inspect("review-checkout-done");
  await show("update_card", { id, state: "frozen" });
  await card.getByText("frozen", { exact: true }).waitFor();
  await status("Done");
  expect(await card.textContent()).toMatch(new RegExp(`As requested.*••••${last4}” is frozen`));
  await inspect("review-frozen");
  await show("update_agent", { id: orders.update_agent.id, state: "frozen" });
  await card.getByText("Agent “ads-optimiser” is frozen").waitFor();
  expect(await rows()).toMatchObject({ "Its active cards": "Stay active, and may still be charged" });
  await inspect("review-agent-frozen");
  expect(await writes()).toHaveLength(7);
});

it("cancels for good, closes on a worse rate, and settles a lost reply without sending again", async () => {
  const { show, status, button, simulator, card, writes, spoilPayment, inspect } = await open();
  const review = async (description) => {
    await show(PAY, { ...PAYMENT, description });
    await status(OPEN);
  };
  await review("A-100");
  await button("Cancel").click();
  await status("Cancelled");
  await card.getByRole("heading", { name: "As reviewed, and not carried out" }).waitFor();
  expect(await card.locator(".amount s").count()).toBe(1);
  await inspect("review-cancelled");
  await review("B-200");
  await simulator.send("POST", "rates", { rateBasisPoints: -10 });
  await button("Confirm").click();
  await status("Out of date");
  await card.getByText("worse than was reviewed").waitFor();
  expect(await card.textContent()).not.toContain("the user");
  await inspect("review-closed");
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

it("says that a payment is a duplicate, has failed, was refused or has lapsed", async () => {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const { page, card, show, status, button, simulator, paid, inspect } = await open();
  await show(PAY, PAYMENT);
  await button("Confirm").click();
  await status("Sent");
  await show(PAY, PAYMENT);
  await status("Already sent");
  await inspect("review-duplicate");

  await show(PAY, { ...PAYMENT, amountUsdCents: 31_000, description: "B-200" });
  await button("Confirm").click();
  await status("Sent");
  for (const { id } of await paid()) await simulator.send("POST", `payments/${id}/failed`);
  await page.clock.fastForward(15_000);
  await status("Rejected");
  expect(await card.locator(".amount s").count()).toBe(1);
  await inspect("review-rejected");

  await show(PAY, { ...PAYMENT, beneficiary: { ...PAYMENT.beneficiary, iban: "DE00370400440532013000" } });
  await card.getByText("Nothing to review").waitFor();
  expect(await card.textContent()).toMatch(/The payee's account is not a valid IBAN: [^.]*wrong\.$/);
  await inspect("review-refused");

  await show(PAY, { ...PAYMENT, amountUsdCents: 32_000, description: "C-300" });
  await status(OPEN);
  vi.setSystemTime(Date.now() + 2 * 86_400_000);
  await page.clock.fastForward(60_000);
  await status("No record");
  await inspect("review-no-record");
});

it("follows an approver's decision either way", async () => {
  let desk;
  const routes = (runtime) => {
    desk = app.desk(runtime);
    return app.routes(runtime);
  };
  const POLICY_FILE = policyFile({ "*": { approvalAbove: { USD: "1.00" } } });
  const { url } = await forTest(serveSandbox({ ...app, routes }, { POLICY_FILE }));
  const { page, card, show, status, button, inspect } = await openHost(url);
  const ann = { id: "ann", name: "Ann", customers: ["ws_demo"] };
  async function ask(tool, order) {
    await show(tool, order);
    await button("Confirm").click();
    await status("Awaiting an approver");
    return (await desk.waiting("ws_demo")).requests[0];
  }

  await desk.decline((await ask(PAY, PAYMENT)).id, "Wrong quarter", ann);
  await page.clock.fastForward(60_000);
  await status("Declined");
  expect(await card.textContent()).toContain("Wrong quarter");
  expect(await card.getByRole("button").count()).toBe(0);
  await inspect("review-declined");

  const { id, digest } = await ask("mint_card", CARD);
  await desk.approve(id, digest, ann);
  await page.clock.fastForward(60_000);
  await status("Approved, not sent");
  expect(await card.textContent()).not.toMatch(/will wait|next submit/);
  await inspect("review-approved");
  await button("Confirm").click();
  await status("Done");
});

it("shows what cards may spend as an allowance, and never as a payment, to the user and to the approver", async () => {
  const POLICY_FILE = policyFile({ "*": { approvalAbove: { USD: "600.00" } } });
  const { url, page, card, show, status, button, rows, act, agentNamed, modelUpdates, inspect } = await open({
    POLICY_FILE,
    DEMO_APPROVER: "ws_demo",
  });
  await act("mint_card", CARD);
  await show("mint_card", { ...CARD, holderLabel: "second" });
  await card.getByText("each month is above 600.00 USD together with the 500.00 USD allowed in the last").waitFor();
  await show("update_agent", { id: (await agentNamed("ads-optimiser")).id, state: "active" });
  await card.getByText("ads-optimiser").waitFor();
  expect(await rows()).toEqual({
    Agent: "ads-optimiser",
    State: "frozen → active",
    "Its active cards": "May spend up to 10,000.00 USD a month",
    Workspace: "ws_demo",
  });
  await button("Confirm").click();
  await status("Awaiting an approver");
  await expect.poll(async () => (await modelUpdates()).join(), EVENTUALLY).toContain("waits for an approver");
  await inspect("review-allowance");

  const figure = "Up to 10,000.00 USD a month";
  await page.goto(`${url}/approvals`);
  expect(await page.locator(".figure").textContent()).toBe(figure);
  await page.getByRole("link", { name: "ads-optimiser" }).click();
  expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe(`${figure} for ads-optimiser`);
  expect(await page.getByRole("main").textContent()).not.toMatch(/Amount|Fees|debit|Payee|bank details|From/);
  await page.goto(`${url}/approvals/activity`);
  expect(await page.locator(".figure").first().textContent()).toContain(figure);
  const csv = await (await page.request.get(`${url}/approvals/activity.csv`)).text();
  expect(csv).toMatch(/Currency,Amount,Fees,Total debit,Monthly allowance,.*USD,,,,10000\.00,/s);
});

it("offers nothing while a payment is being sent, or while its host is silent", async () => {
  const { page, card, show, press, status, button, spoilPayment, writes, setHost, outwait, inspect, simulator, paid } =
    await open();
  await show(PAY, PAYMENT);
  await status(OPEN);
  await spoilPayment({ delayMs: 120_000 });
  await Promise.all([page.waitForRequest("**/mcp"), button("Confirm").click()]);
  await expect.poll(writes, EVENTUALLY).toHaveLength(1);
  await press("Reopen");
  await status("Sending");
  await setHost("silent");
  expect(await card.getByRole("button").count()).toBe(0);
  await inspect("review-sending");
  await press("Reopen");
  await outwait("Checking status", 15_000);
  await status("Couldn't check");
  expect(await card.getByRole("button").allTextContents()).toEqual(["Check again"]);
  await inspect("review-unchecked");
  await simulator.send("POST", "release");
  await expect.poll(paid, EVENTUALLY).toHaveLength(1);
  await setHost("normal");
  await button("Check again").click();
  await status("Sent");
});
