import { expect, it } from "vitest";
import { invoices, once } from "../batches/rows.ts";
import { PAY } from "../payments/fixtures.ts";
import { EVENTUALLY, openPreview } from "./preview-host.ts";

async function openBatch() {
  const preview = await openPreview();
  const showBatch = (rows) => preview.show("create_payment_batch", { corporate_currency_account: "CCA-1001", ...rows });
  return { ...preview, showBatch, reload: (label) => preview.page.reload().then(() => preview.status(label)) };
}

it("pays each row once through a double click and a reload at each step", async () => {
  const { page, card, sim, press, button, status, reload, rows, posts, modelUpdates, inspect } = await openBatch();
  await press("Batch");
  await status("Ready to approve");
  await reload("Ready to approve");
  await inspect("batch-1-ready");
  expect(await card.textContent()).not.toContain("Scroll");
  expect(await rows()).toMatchObject({ Fees: "20.80 GBP", "Total debit": "5,019.95 GBP" });
  expect(await posts()).toEqual([]);

  await button("Approve 4").dblclick();
  await status("Needs approval");
  await reload("Needs approval");
  await inspect("batch-2-needs-approval");
  for (const { externalReference } of (await sim.ledger()).requests)
    await sim.post(`instructions/${externalReference}/approve`);
  await page.clock.fastForward(15_000);
  await status("All paid");
  await expect.poll(async () => (await modelUpdates()).at(-1), EVENTUALLY).toMatch(/was approved. Its rows: 4 paid/);
  await reload("All paid");
  await inspect("batch-3-paid");
  expect(await card.getByRole("button").count()).toBe(0);
  expect(await posts()).toEqual(once(4));
});

it("offers the rest of a batch that stopped, and shows an unknown row as unknown", async () => {
  const { sim, card, showBatch, button, status, reload, posts, inspect } = await openBatch();
  await showBatch({ payments: invoices(12) });
  await sim.post("faults", { path: PAY, skip: 9, times: null, status: 429, headers: { "retry-after": "90" } });
  await button("Approve 12").click();
  await status("Not all sent");
  await reload("Not all sent");
  await card.getByText("Scroll the list to see all 12 rows").waitFor();
  await inspect("batch-4-unfinished");
  await sim.delete("faults");
  await sim.post("faults", { path: PAY, status: 504 });
  await button("Send 3 more").dblclick();
  await status("Outcome unknown");
  await inspect("batch-5-unknown");
  expect(await card.getByRole("button").count()).toBe(0);
  expect(await posts()).toEqual(once(11));
});

it("shows what is left out and outside text as text, and stays cancelled", async () => {
  const { call, card, showBatch, button, status, reload, posts, inspect } = await openBatch();
  const { data } = await call("create_payment_batch", {
    corporate_currency_account: "CCA-1001",
    payments: invoices(1),
  });
  await call("submit_payment_batch", { batch_id: data.batchId, payment_count: 1, total_amount: "100.50" });
  await showBatch({
    csv: "payee,amount,ref\nBEN-3401,100.50,INV-1000\nBEN-3311,120000.00,<b>x</b>\nTotal,120100.50,",
  });
  await status("Ready to approve");
  await inspect("batch-6-left-out");
  expect(await card.textContent()).toMatch(
    /1 payment from GBP account 12341001, without the 1 left out.*<b>x<\/b>.*already submitted.*at \d+ [A-Z]\w+ \d{4}, /,
  );
  await button("Cancel").click();
  await status("Cancelled");
  await reload("Cancelled");
  await inspect("batch-7-cancelled");
  expect(await card.getByRole("button").count()).toBe(0);
  expect(await posts()).toEqual([1]);
});

it("does not call a batch all paid when a row was left out", async () => {
  const { sim, card, showBatch, button, status } = await openBatch();
  await sim.post("corporates/CORP-8842", { requiresApproval: false });
  await showBatch({ payments: invoices(1) });
  await button("Approve 1").click();
  await status("All paid");
  await showBatch({ payments: invoices(2) });
  await button("Approve 1").click();
  await card.getByText("1 paid, 1 left out").waitFor();
  await status("Partly paid");
});

it("lists refused rows, and offers no approval until the server has answered", async () => {
  const { page, card, press, showBatch, button, status, setHost, outwait, inspect } = await openBatch();
  await showBatch({ csv: 'payee,amount\nBEN-3401,"12.345.6"\nBirch,20.00' });
  await status("Cannot be sent");
  await inspect("batch-8-refused");
  expect(await card.textContent()).toMatch(/Line 2.*12\.345\.6.*Line 3.*Birch/);
  await press("Batch");
  await status("Ready to approve");
  await setHost("silent");
  await page.reload();
  await outwait("Checking status", 30_000);
  await status("Couldn't check");
  expect(await card.textContent()).not.toContain("Total debit");
  await inspect("batch-9-unchecked");
  expect(await button("Approve").count()).toBe(0);
});

it("shows how a file was read, and one batch for each of its currencies", async () => {
  const { card, show, button, status, posts, inspect } = await openBatch();
  const csv = "Supplier,Amount,Currency,Ticket\nBEN-3401,5.00,GBP,T-11\nBEN-3301,6.00,EUR,T-12";
  await show("create_payment_batch", { corporate_reference: "CORP-8842", csv });
  await card.getByText("Ticket (T-11, T-12): No column of references").waitFor();
  await inspect("batch-file-1-question");
  await show("create_payment_batch", {
    corporate_reference: "CORP-8842",
    csv,
    columns: [{ column: "Ticket", meaning: "reference" }],
  });
  await status("Ready to approve");
  await card
    .getByText("Read Supplier as payee, Amount as amount, Currency as currency, Ticket as reference.")
    .waitFor();
  await inspect("batch-file-2-currencies");
  for (const next of ["EUR", "GBP"]) {
    await button("Approve 1").click();
    await status("Needs approval");
    await button(`Show the ${next} batch`).click();
  }
  expect(await posts()).toEqual(once(2));
});
