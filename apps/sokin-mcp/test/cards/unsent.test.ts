import { expect, it } from "vitest";
import { invoices } from "../batches/rows.ts";
import { DAY, flows, VALIDATE } from "../payments/fixtures.ts";
import { CONVERSION, FX_PAYMENT, PAYMENT } from "../payments/orders.ts";
import { openPreview, openTimedPreview, type Preview } from "./preview-host.ts";

const [PREPARE, PREPARE_FX] = ["create_payment_instruction", "create_fx_payment_instruction"];
const BATCH = { corporate_currency_account: "CCA-1001", payments: invoices(2) };

async function expectNoDebit({ card, rows }: Preview) {
  expect(await rows()).toMatchObject({ "Total debit": expect.stringMatching(/^Not paid/) });
  expect(await card.textContent()).not.toMatch(/Payee receives|You (sell|get)|Sokin fee|Rate held/);
  expect(await card.locator(".amount:not(:has(s))").count()).toBe(0);
}

it.each([
  [PREPARE, PAYMENT],
  [PREPARE_FX, FX_PAYMENT],
  ["create_payment_batch", BATCH],
])("states no debit and no receipt once cancelled (%s)", async (tool, order) => {
  const preview = await openPreview();
  await preview.show(tool, order);
  await preview.button("Cancel").click();
  await preview.status("Cancelled");
  await expectNoDebit(preview);
  if (tool === PREPARE_FX) await preview.inspect("fx-cancelled");
});

it("states none for a conversion whose quote expired, or that was rejected", async () => {
  const preview = await openTimedPreview();
  const { show, button, status, pass, decide, inspect } = preview;
  await show("get_fx_quote", CONVERSION);
  await button("Get Quote").click();
  await status("Live quote");
  await pass(120_000);
  await status("Quote expired");
  await expectNoDebit(preview);
  await button("Get Quote").click();
  await button("Settle").click();
  await status("Needs approval");
  await decide("reject", { comment: "Not this week" });
  await status("Rejected");
  await expectNoDebit(preview);
  await inspect("quote-rejected");
});

it("states none for a batch whose rows all failed", async () => {
  const preview = await openPreview();
  const { page, sim, show, button, status, inspect } = preview;
  await sim.post("settings", { processingMs: 3_600_000 });
  await show("create_payment_batch", BATCH);
  await button("Approve 2").click();
  await status("Submitted");
  await inspect("batch-submitted");
  await sim.advance(3_600_000);
  for (const { externalReference } of (await sim.ledger()).requests)
    await sim.post(`instructions/${externalReference}/reject`, { comment: "Wrong month" });
  await page.clock.fastForward(15_000);
  await status("None paid");
  await expectNoDebit(preview);
  await inspect("batch-none-paid");
});

it.each([
  [PREPARE, PAYMENT, "Expired"],
  ["create_payment_batch", BATCH, "Nothing to approve"],
])("promises nothing once the review has lapsed (%s)", async (tool, order, label) => {
  const { card, show, status, pass, inspect } = await openTimedPreview();
  await show(tool, order);
  await status("Ready to approve");
  await pass(DAY + 60_000);
  await status(label);
  expect(await card.textContent()).not.toMatch(/Payee receives|Total debit\d/);
  await inspect(`lapsed-${tool}`);
});

it("offers nothing for a batch that is only partly checked", async () => {
  const { card, sim, show, status, inspect } = await openPreview();
  await sim.fault({ path: VALIDATE, skip: 1, times: null, status: 429, headers: { "retry-after": "90" } });
  await show("create_payment_batch", BATCH);
  await status("Partly checked");
  await inspect("batch-partly-checked");
  expect(await card.getByRole("button").count()).toBe(0);
});

it("gives a batch's shortfall", async () => {
  const { card, show, status, inspect } = await openPreview();
  await show("create_payment_batch", { ...BATCH, payments: [{ ...invoices(1)[0], amount: "900000" }] });
  await status("Cannot be sent");
  expect(await card.textContent()).toMatch(/Insufficient balance.*GBP short/);
  await inspect("batch-short");
});

it("warns of an earlier failure, and offers the payment again when an approval never reached the server", async () => {
  const { page, card, call, show, button, status, setHost, decide, posts, inspect } = await openPreview();
  await flows({ call }).pay();
  await decide("reject", { comment: "Wrong invoice" });
  await show(PREPARE, PAYMENT);
  await card.getByText("An identical payment failed earlier").waitFor();
  await status("Ready to approve");
  await setHost("silent");
  await button("Approve").click();
  await status("Submitting");
  await inspect("review-submitting");
  await setHost("normal");
  await page.clock.fastForward(15_000);
  await card.getByText("No answer came back").waitFor();
  await inspect("review-unanswered");
  expect(await posts()).toEqual([1]);
});

it.each([
  [PREPARE, PAYMENT, "Approve"],
  [PREPARE_FX, FX_PAYMENT, "Approve"],
  ["get_fx_quote", CONVERSION, "Settle"],
])("gives the shortfall when the balance falls after the review (%s)", async (tool, order, action) => {
  const { card, call, show, button, posts, inspect } = await openPreview();
  await show(tool, order);
  if (tool === "get_fx_quote") await button("Get Quote").click();
  await button(action).waitFor();
  const { data } = await call("get_account", { account_reference: "CCA-1001" });
  const amount = String(Math.floor(data.data.availableBalance) - 50);
  await flows({ call }).pay({ beneficiary_reference: "BEN-3401", amount, sender_reference: "ALL-1" });
  await button(action).click();
  await card
    .getByText(/Insufficient balance.* had 4\d\.\d\d GBP available, which is [\d,.]+ GBP short of the total debit\.$/)
    .waitFor();
  await inspect(`short-at-submit-${tool}`);
  expect(await posts()).toEqual([1]);
});

it.each([
  [PREPARE, PAYMENT, "Cancel", "Cancelling"],
  ["get_fx_quote", CONVERSION, "Get Quote", "Getting a quote"],
])("offers nothing else while an action is under way (%s)", async (tool, order, action, label) => {
  const { card, show, button, status, setHost, inspect } = await openPreview();
  await show(tool, order);
  await button(action).waitFor();
  await setHost("silent");
  await button(action).click();
  await status(label);
  expect(await card.getByRole("button").count()).toBe(0);
  await inspect(`acting-${tool}`);
});

it("does not say of a reloaded duplicate that it was not sent, since it may be the one that was", async () => {
  const { page, card, call, show, button, status, setHost, posts, inspect } = await openPreview();
  await flows({ call }).pay();
  await setHost("forgetful");
  await show(PREPARE, PAYMENT);
  await card.getByText("Loading the details").waitFor();
  await page.clock.fastForward(15_000);
  await button("Load again").click();
  await status("Already submitted");
  expect(await card.textContent()).toMatch(/This payment was submitted on .*It will not be sent again/);
  await inspect("reloaded-duplicate");
  expect(await posts()).toEqual([1]);
});
