import { expect, it } from "vitest";
import { invoices } from "../batches/rows.ts";
import { FX_PAYMENT, PAYMENT } from "../payments/orders.ts";
import { ANN, CUSTOMER, startUnder } from "../policy/fixtures.ts";
import { EVENTUALLY, openHost } from "./preview-host.ts";

const CARDS = [
  ["create_payment_instruction", PAYMENT, "Send", 1],
  ["create_fx_payment_instruction", FX_PAYMENT, "Send", 1],
  ["create_payment_batch", { corporate_currency_account: "CCA-1001", payments: invoices(2) }, "Approve 2", 2],
];

async function openWaiting(tool, args) {
  const { url, desk, sent } = await startUnder({ approvalAbove: { GBP: "100.00" } });
  const host = await openHost(url);
  await host.show(tool, args);
  await host.button("Approve").click();
  await host.status("Waiting for approval");
  const [request] = (await desk.waiting(CUSTOMER)).requests;
  return { ...host, desk, sent, request };
}

it.each(CARDS)("waits with the link, and follows on once approved (%s)", async (tool, args, send, count) => {
  const { page, card, desk, request, sent, button, status, modelUpdates, inspect } = await openWaiting(tool, args);
  await page.reload();
  await status("Waiting for approval");
  expect(await card.getByRole("button").allTextContents()).toEqual(["Open the approval page", "Cancel"]);
  await expect.poll(modelUpdates, EVENTUALLY).toEqual([expect.stringContaining("waits for an approver")]);
  await inspect(`approver-${tool}`, process.env.CARD_SCREENSHOTS);
  const asked = page.waitForEvent("dialog").then((dialog) => dialog.dismiss().then(() => dialog.message()));
  await button("Open the approval page").click();
  expect(await asked).toContain(`/approvals/${request.id}`);
  expect(await sent()).toEqual([]);

  // The preview's token is no sign-in, so the server cannot send it without the card.
  await desk.approve(request.id, request.digest, ANN);
  await page.clock.fastForward(15_000);
  await status("Approved, not sent");
  await button(send).click();
  await status("Needs approval");
  expect(await sent()).toHaveLength(count);
});

it.each(CARDS)("shows a decline with its reason, and offers nothing (%s)", async (tool, args) => {
  const { page, card, desk, request, sent, status } = await openWaiting(tool, args);
  await desk.decline(request.id, "Wrong quarter", ANN);
  await page.clock.fastForward(15_000);
  await status("Declined");
  expect(await card.textContent()).toContain("Wrong quarter");
  expect(await card.getByRole("button").count()).toBe(0);
  expect(await sent()).toEqual([]);
});
