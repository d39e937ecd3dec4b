import { expect, it } from "vitest";
import { flows } from "../payments/fixtures.ts";
import { FX_PAYMENT, PAYMENT } from "../payments/orders.ts";
import { openPreview } from "./preview-host.ts";

const row = (sender_reference, amount) => ({ beneficiary: "BEN-3302", amount, sender_reference });

it.each([
  ["create_payment_instruction", PAYMENT],
  ["create_fx_payment_instruction", FX_PAYMENT],
])("approves only once every hold is ticked, a new one included (%s)", async (tool, order) => {
  const { card, call, show, button, status, posts, inspect } = await openPreview();
  const payElsewhere = async (sender_reference) =>
    flows({ call }).submitPassing(await call(tool, { ...order, sender_reference }));
  await show(tool, { ...order, sender_reference: "1690" });
  await status("Ready to approve");
  await payElsewhere("1690-2");
  await button("Approve").click();
  await card.getByText("Something new needs your decision").waitFor();
  const box = card.getByRole("group", { name: /^Tick each/ }).getByRole("checkbox", { name: /1690-2/ });
  expect([await box.isChecked(), await button("Approve").isDisabled()]).toEqual([false, true]);
  await inspect(`held-${tool}`);
  expect(await posts()).toEqual([1]);

  await box.press("Space");
  await payElsewhere("1690-3");
  await button("Approve").click();
  await card.getByRole("checkbox", { checked: false }).waitFor();
  expect(await button("Approve").isDisabled()).toBe(true);
  expect(await posts()).toEqual([1, 1]);

  for (const each of await card.getByRole("checkbox").all()) await each.check();
  await button("Approve").click();
  await status("Needs approval");
  expect(await card.getByRole("checkbox").count()).toBe(0);
  expect(await posts()).toEqual([1, 1, 1]);
});

it("keeps an unticked hold's rows out of a batch, its button and its totals", async () => {
  const { card, sim, show, button, status, rows, inspect } = await openPreview();
  const paid = async () => (await sim.ledger()).payments.map(({ amount }) => Number(amount)).sort((a, b) => a - b);
  await sim.post("corporates/CORP-8842", { requiresApproval: false });
  const payments = [row("1690", "75"), row("1690-2", "75"), row("880", "200"), row("880-B", "200")];
  await show("create_payment_batch", { corporate_currency_account: "CCA-1001", payments });
  await button("Approve 2, hold 2").waitFor();
  expect(await card.locator(".headline").textContent()).toMatch(/^275\.00 GBP2 payments .*without the 2 held$/);
  expect(await rows()).toMatchObject({ Fees: "10.40 GBP", "Total debit": "285.40 GBP" });

  await card.getByRole("checkbox", { name: /^Line 4/ }).check();
  expect(await rows()).toMatchObject({ Fees: "15.60 GBP", "Total debit": "490.60 GBP" });
  await inspect("held-batch");
  await button("Approve 3, hold 1").click();
  await status("Not all sent");
  expect(await button("Send 0 more, hold 1").isDisabled()).toBe(true);
  await inspect("held-batch-rest");
  expect(await paid()).toEqual([75, 200, 200]);

  await card.getByRole("checkbox", { name: /^Line 2/ }).check();
  await button("Send 1 more").click();
  await status("All paid");
  expect(await paid()).toEqual([75, 75, 200, 200]);
});

it("says that it is the sum sold that is the same, when the rate has moved", async () => {
  const { card, call, show, status, rows, inspect } = await openPreview();
  const { prepareFx, submit } = flows({ call });
  const order = { fixed_side: "SELL", sender_reference: "1690" };
  const first = await prepareFx(order);
  await submit(first);
  await show("create_fx_payment_instruction", { ...FX_PAYMENT, ...order, sender_reference: "1690-2" });
  await status("Ready to approve");
  const earlier = `${first.data.quote.buyAmount} EUR`;
  expect((await rows())["Payee receives"]).not.toBe(earlier);
  expect(await card.textContent()).toContain(
    `the same amount before conversion and a similar reference: 500.00 GBP converted to ${earlier}`,
  );
  await inspect("held-same-sum-sold");
});
