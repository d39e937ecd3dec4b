import { expect, it } from "vitest";
import { invoices } from "../batches/rows.ts";
import { flows } from "../payments/fixtures.ts";
import { CONVERSION, FX_PAYMENT, PAYMENT } from "../payments/orders.ts";
import { EVENTUALLY, openPreview, openTimedPreview } from "./preview-host.ts";

const [PREPARE, PREPARE_FX] = ["create_payment_instruction", "create_fx_payment_instruction"];
const batchOf = (count) => ({ corporate_currency_account: "CCA-1001", payments: invoices(count) });

it("shows the amount of an FX payment that was stopped before it was priced", async () => {
  const { card, call, show, status, inspect } = await openPreview();
  const { prepareFx, submit } = flows({ call });
  await submit(await prepareFx());
  await show(PREPARE_FX, FX_PAYMENT);
  await status("Already submitted");
  expect(await card.locator(".headline").textContent()).toBe("500.00 GBPbefore conversion to EUR");
  await inspect("fx-duplicate");
  await show(PREPARE_FX, { ...FX_PAYMENT, buy_currency: "JPY", amount: "90000", fixed_side: "BUY" });
  await status("Cannot be sent");
  expect(await card.locator(".amount").textContent()).toBe("90,000 JPY");
  await inspect("fx-unpriced");
});

it("leads with what the payee gets when the amount is the side that is sold", async () => {
  const { card, sim, show, button, status, inspect } = await openPreview();
  await show(PREPARE_FX, FX_PAYMENT);
  await status("Ready to approve");
  const headline = await card.locator(".headline").textContent();
  await inspect("fx-sell-side");
  await button("Approve").click();
  await status("Needs approval");
  const [{ destinationAmount }] = (await sim.ledger()).payments;
  expect(headline).toBe(`${destinationAmount} EURfor the payee, from 500.00 GBP`);
});

it.each([
  [false, { "Payee receives": "125.50 GBP", "Total debited": "126.50 GBP" }],
  [true, { "Payee receives": "124.50 GBP", "Total debited": "125.50 GBP" }],
])("shows what was debited after the fee fell (fees inside: %s)", async (amount_is_fees_inclusive, figures) => {
  const { sim, show, button, status, decide, rows } = await openPreview();
  await show(PREPARE, { ...PAYMENT, amount_is_fees_inclusive });
  await status("Ready to approve");
  await sim.post("settings", { paymentFee: "1.00" });
  await button("Approve").click();
  await status("Needs approval");
  expect(await rows()).toHaveProperty("Total reviewed");
  await decide("approve");
  await expect.poll(rows, EVENTUALLY).toMatchObject({ "Sokin fee": "1.00 GBP", ...figures });
  expect(`${(await sim.ledger()).payments[0].totalDebit} GBP`).toBe(figures["Total debited"]);
});

it.each([
  ["settings", { paymentFee: "9.00" }, /fees changed for the worse/],
  ["corporates/CORP-8842/payees/BEN-3302", { status: "deleted" }, /payee's bank details or status changed/],
])("says that the details changed, and not that it expired (%s)", async (path, change, reason) => {
  const { page, card, sim, show, button, status, posts, inspect } = await openPreview();
  await show(PREPARE, PAYMENT);
  await status("Ready to approve");
  await sim.post(path, change);
  await button("Approve").click();
  await status("Details changed");
  expect(await card.textContent()).toMatch(reason);
  await inspect(`review-outdated-${path.split("/")[0]}`);
  await page.reload();
  await status("Details changed");
  expect(await card.getByRole("region", { name: "Payee" }).textContent()).toContain("Name matched when last checked");
  expect(await posts()).toEqual([]);
});

it("stops asking for portal approval once the rate has expired", async () => {
  const { card, show, button, status, pass, decide, rows, modelUpdates, inspect } = await openTimedPreview();
  await show(PREPARE_FX, FX_PAYMENT);
  await button("Approve").click();
  await status("Needs approval");
  await pass(600_000);
  await status("Rate expired");
  expect(await card.textContent()).not.toContain("Approve it in");
  await expect.poll(async () => (await modelUpdates()).at(-1), EVENTUALLY).toMatch(/before its rate expired/);
  await inspect("fx-rate-expired");
  await decide("approve");
  await status("Rejected");
  expect(await rows()).toMatchObject({ "Total debit": "Not paid" });
});

it("offers no Settle for an unfunded quote after a reopen", async () => {
  const { page, card, show, button, status } = await openPreview();
  const fromEmpty = {
    sell_currency: "USD",
    buy_currency: "GBP",
    amount: "500",
    corporate_currency_account: "CCA-1005",
  };
  await show("get_fx_quote", { ...CONVERSION, ...fromEmpty });
  await button("Get Quote").click();
  await status("Cannot be settled");
  const shortfall = /Insufficient balance\. .* had 0\.00 USD available, which is 50\d\.\d\d USD short/;
  expect(await card.textContent()).toMatch(shortfall);
  await page.reload();
  await status("Cannot be settled");
  expect(await card.textContent()).toMatch(shortfall);
  expect(await card.getByRole("button").count()).toBe(0);
});

it("settles the price of the latest quote, and names the account credited", async () => {
  const { card, sim, show, button, status, pass, decide, rows, inspect } = await openTimedPreview();
  const bought = () => card.getByRole("region", { name: "You get" }).locator(".amount").textContent();
  await show("get_fx_quote", CONVERSION);
  await button("Get Quote").click();
  await status("Live quote");
  const first = await bought();
  expect((await rows())["Credit to"]).toBe("USD account CCA-1002 or CCA-1005, as Sokin chooses");
  await pass(120_000);
  await status("Quote expired");
  await button("Get Quote").click();
  await status("Live quote");
  const second = await bought();
  expect(second).not.toBe(first);
  await button("Settle").click();
  await status("Needs approval");
  await decide("approve");
  await expect.poll(rows, EVENTUALLY).toMatchObject({ "Credited to": "USD account CCA-1002" });
  expect(`${(await sim.ledger()).payments[0].destinationAmount} USD`).toBe(second?.replace(",", ""));
  await inspect("quote-credited");
});

it("takes a row that a colleague pays out of a ready batch, and a rejected row out of a finished one", async () => {
  const { page, card, sim, signIn, show, button, status, rows, inspect } = await openPreview();
  await show("create_payment_batch", batchOf(4));
  await status("Ready to approve");
  const [{ beneficiary, ...first }] = invoices(1);
  await flows(await signIn("colleague")).pay({ beneficiary_reference: beneficiary, ...first });
  await page.clock.fastForward(60_000);
  await button("Approve 3").waitFor();
  expect(await card.locator(".headline").textContent()).toMatch(/^307\.50 GBP3 payments .*without the 1 left out$/);
  expect(await rows()).toMatchObject({ Fees: "15.60 GBP", "Total debit": "323.10 GBP" });

  await button("Approve 3").click();
  await status("Needs approval");
  for (const [at, { externalReference }] of (await sim.ledger()).requests.slice(1).entries())
    await sim.post(
      `instructions/${externalReference}/${at === 0 ? "reject" : "approve"}`,
      at === 0 ? { comment: "No" } : {},
    );
  await page.clock.fastForward(15_000);
  await status("Partly paid");
  const paid = (await sim.ledger()).payments.filter(({ displayStatus }) => displayStatus === "Processed");
  const debited = paid.reduce((cents, { totalDebit }) => cents + Number(totalDebit.replace(".", "")), 0);
  expect(await rows()).toEqual({
    "2 payments paid": expect.any(String),
    "Their fees": "10.40 GBP",
    "With fees, as reviewed": `${(debited / 100).toFixed(2)} GBP`,
  });
  await inspect("batch-partly-paid");
});

it("never breaks a figure at 320 px", async () => {
  const { page, card, show, status } = await openPreview();
  await page.getByLabel("Width").selectOption("320px");
  await show(PREPARE, { ...PAYMENT, amount: "9999999999999.99" });
  await status("Cannot be sent");
  const linesOf = (element) => {
    const range = element.ownerDocument.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
  };
  expect(await card.locator(".total dd").evaluate(linesOf)).toBe(1);
});

it("words every error for a person", async () => {
  const { card, sim, show, button, inspect } = await openPreview();
  const notice = async (title) => card.locator(".notice", { hasText: title }).locator("p").textContent();
  for (const [tool, args] of [
    [PREPARE, { ...PAYMENT, corporate_currency_account: "CCA-7001" }],
    [PREPARE, { ...PAYMENT, payment_purpose: "FUN" }],
    ["create_repeat_payment", { reference: "IR-1" }],
    ["create_payment_batch", { corporate_currency_account: "CCA-1001" }],
    ["get_fx_quote", { ...CONVERSION, buy_currency: "GBP" }],
  ]) {
    await show(tool, args);
    expect(await notice("Nothing to review")).toBe("It could not be prepared. The assistant has the reason.");
  }
  await show("get_fx_quote", { ...CONVERSION, buy_currency: "THB" });
  await button("Get Quote").click();
  expect(await notice("No new quote")).toMatch(/^Sokin would not quote it.*No rate for GBP\/THB/);
  await inspect("quote-refused");
  await sim.fault({ method: "POST", path: "/fx/quotes/", status: 403 });
  await button("Get Quote").click();
  await expect.poll(() => notice("No new quote"), EVENTUALLY).toMatch(/^It was refused, or Sokin could not be reached/);
});
