import { expect, it, onTestFinished, vi } from "vitest";
import { invoices } from "../batches/rows.ts";
import { CONVERSION, FX_PAYMENT, PAYMENT } from "../payments/orders.ts";
import { ANN, CUSTOMER, startUnder } from "../policy/fixtures.ts";
import { EVENTUALLY, openHost } from "./preview-host.ts";

const ABOVE_100 = { approvalAbove: { GBP: "100.00" } };
const CARDS = [
  ["create_payment_instruction", PAYMENT, "Send", 1],
  ["create_fx_payment_instruction", FX_PAYMENT, "Send", 1],
  ["get_fx_quote", CONVERSION, "Settle", 1],
  ["create_payment_batch", { corporate_currency_account: "CCA-1001", payments: invoices(2) }, "Send 2", 2],
];

async function openWaiting(tool, args) {
  const { url, desk, sent } = await startUnder(ABOVE_100);
  const host = await openHost(url);
  await host.show(tool, args);
  if (tool === "get_fx_quote") await host.button("Get Quote").click();
  await host.button(tool === "get_fx_quote" ? "Settle" : "Approve").click();
  await host.status("Waiting for approval");
  const [request] = (await desk.waiting(CUSTOMER)).requests;
  return { ...host, desk, sent, request };
}

it.each(CARDS)("waits with the link, and follows on once approved (%s)", async (tool, args, send, count) => {
  const { page, card, desk, request, sent, button, status, modelUpdates, inspect } = await openWaiting(tool, args);
  await page.reload();
  await status("Waiting for approval");
  expect(await card.getByRole("button").allTextContents()).toEqual([
    "Open the approval page",
    ...(tool === "get_fx_quote" ? [] : ["Cancel"]),
  ]);
  await expect.poll(modelUpdates, EVENTUALLY).toEqual([expect.stringContaining("waits for an approver")]);
  await inspect(`approver-${tool}`);
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await button("Open the approval page").click();
  expect(await asked).toContain(`/approvals/${request.id}`);
  expect(await sent()).toEqual([]);

  // The preview's token is no sign-in, so the server cannot send it without the card.
  await desk.approve(request.id, request.digest, ANN);
  await page.clock.fastForward(15_000);
  await status("Approved, not sent");
  expect(await card.textContent()).not.toMatch(/will wait|once an approver agrees|next submit/);
  await inspect(`approver-approved-${tool}`);
  await button(send).click();
  await status("Needs approval");
  expect(await sent()).toHaveLength(count);
});

it.each(CARDS)("shows a decline with its reason, and offers nothing (%s)", async (tool, args) => {
  const { page, card, desk, request, sent, status, rows, inspect } = await openWaiting(tool, args);
  await desk.decline(request.id, "Wrong quarter", ANN);
  await page.clock.fastForward(15_000);
  await status("Declined");
  expect(await card.textContent()).toContain("Wrong quarter");
  expect(await rows()).toMatchObject({ "Total debit": expect.stringMatching(/^Not paid/) });
  expect(await card.textContent()).not.toContain("will wait");
  await inspect(`approver-declined-${tool}`);
  expect(await card.getByRole("button").count()).toBe(0);
  expect(await sent()).toEqual([]);
});

it("says beforehand that an approver must agree, and afterwards that nobody did in time", async () => {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const { url, sent } = await startUnder(ABOVE_100);
  const { page, card, show, button, status, rows, inspect } = await openHost(url);
  await show("create_fx_payment_instruction", FX_PAYMENT);
  await card.getByText("Sent once an approver agrees").waitFor();
  await inspect("approver-forecast");
  await button("Approve").click();
  await status("Waiting for approval");
  vi.setSystemTime(Date.now() + 660_000);
  await page.clock.fastForward(660_000);
  await card.getByText("Open the approval page").waitFor({ state: "detached" });
  await expect.poll(rows, EVENTUALLY).toMatchObject({ "Total debit": "Not paid" });
  await inspect("approver-expired");
  expect(await sent()).toEqual([]);
});

it.each(CARDS)("says when it will be sent, after a reopen too (%s)", async (tool, args) => {
  const { page, card, show, button, inspect } = await openHost((await startUnder(ABOVE_100)).url);
  await show(tool, args);
  if (tool === "get_fx_quote") await button("Get Quote").click();
  await card.getByText("once an approver agrees, unless").waitFor();
  await page.reload();
  await card.getByText("once an approver agrees, unless").waitFor();
  await inspect(`approver-forecast-${tool}`);
});

it("says that only some of a batch will wait, and that a limit stands in the way", async () => {
  const { url } = await startUnder({ approvalAbove: { GBP: "1000.00" }, limits: { GBP: { day: "5000.00" } } });
  const { card, show, inspect } = await openHost(url);
  const showBatch = (amount, ...references) =>
    show("create_payment_batch", {
      corporate_currency_account: "CCA-1001",
      payments: references.map((sender_reference) => ({ beneficiary: "BEN-3302", amount, sender_reference })),
    });
  await showBatch("75", "1690", "1690-2");
  await card.getByText("where one is needed, and otherwise at once").waitFor();
  await inspect("approver-forecast-some");
  await showBatch("3000", "A-17", "B-48");
  await card.getByText("Sent only if it is within the limit by then").waitFor();
});

it.each(CARDS)("says that nobody approved it in time (%s)", async (tool, args) => {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const { page, card, request, status, sent, inspect } = await openWaiting(tool, args);
  vi.setSystemTime(request.expiresAt + 1000);
  await page.clock.setSystemTime(Date.now());
  await page.reload();
  await status("Approval expired");
  expect(await card.textContent()).toContain("expired while it waited for approval");
  await inspect(`approver-lapsed-${tool}`);
  expect(await sent()).toEqual([]);
});
