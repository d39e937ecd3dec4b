import { expect, it, onTestFinished, vi } from "vitest";
import { invoices } from "./batches/rows.ts";
import { account, payee } from "./payees/fixtures.ts";
import { startPayments } from "./payments/fixtures.ts";
import { lastRent, PAYMENT } from "./payments/orders.ts";
import { startSandbox } from "./support/sandbox.ts";

it.each([
  ["get_account", "account_reference", "CCA-7001", "CCA-1001 (GBP, CORP-8842)"],
  ["list_instructions", "cca_reference", "CCA-7001", "CCA-1001 (GBP, CORP-8842)"],
  ["list_accounts", "corporate_reference", "CORP-7000", "CORP-8842 (“"],
  ["search_payments", "corporate_reference", "CORP-7000", "CORP-8842 (“"],
])("%s names a wrong %s and offers the caller's own, whether or not it exists", async (tool, name, foreign, own) => {
  const { call } = await startSandbox();
  const refusal = await call(tool, { [name]: foreign });
  expect(refusal.text).toMatch(new RegExp(`^That reference is not available.*\n\n${name} is none of this login's`));
  expect(refusal.text).toContain(own);
  expect(refusal.text).not.toContain(foreign);
  expect(await call(tool, { [name]: "NOPE-1" })).toEqual(refusal);
});

it.each([
  ["create_payment_instruction", "corporate_currency_account", "CCA-1001", PAYMENT],
  ["list_accounts", "corporate_reference", "CORP-8842", {}],
])("%s gives the spelling of a retyped %s, and blames nothing else", async (tool, name, own, rest) => {
  const { call } = await startSandbox();
  const { text } = await call(tool, { ...rest, [name]: ` ${own.toLowerCase()} ` });
  expect(text).toContain(`${name} is not spelt as Sokin writes it. Retry with exactly ${own}.`);
  expect(text).not.toContain("another argument is wrong");
});

it("dates the age of a batch row's earlier payment, since the note is read again later", async () => {
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const { call, pay } = await startPayments();
  const payments = invoices(2);
  const { beneficiary, ...first } = payments[0];
  await pay({ beneficiary_reference: beneficiary, ...first });
  vi.setSystemTime(Date.now() + 23 * 3_600_000);
  const { data } = await call("create_payment_batch", { corporate_currency_account: "CCA-1001", payments });
  vi.setSystemTime(Date.now() + 2 * 3_600_000);
  const { text } = await call("get_payment_batch", { batch_id: data.batchId });
  expect(text).toContain("(less than a day old when this row was checked)");
});

it("tells a mismatched pair and a refusal from a wrong reference, and guesses nothing when a list fails", async () => {
  const { call, sim } = await startSandbox();
  const pair = await call("search_payments", { corporate_reference: "CORP-9110", account_reference: "CCA-1001" });
  expect(pair.text).toContain("account_reference belongs to CORP-8842");

  await sim.fault({ status: 403 });
  expect((await call("get_account", { account_reference: "CCA-1001" })).text).toContain(
    "does have that account_reference, so another argument is wrong or a permission is missing",
  );
  await sim.fault({ status: 403, times: 2 });
  expect((await call("get_account", { account_reference: "CCA-1001" })).text).toMatch(/^That reference[^\n]*$/);
});

it("gives the shortfall only to a login that may see the available balance", async () => {
  const { call, prepare, sim } = await startPayments();
  const { availableBalance } = (await call("get_account", { account_reference: "CCA-1001" })).data.data;
  const order = { ...PAYMENT, amount: String(availableBalance) };
  const { text, data } = await call("validate_payment_instruction", order);
  const shortfall = `which is ${data.data.feeBreakdown.sokinFee} GBP short of the total debit`;
  expect(text).toContain(shortfall);
  const review = await prepare(order);
  expect(review.text).toContain(shortfall);
  expect(review.data.warnings).toEqual([{ code: "shortfall", message: expect.stringContaining(shortfall) }]);

  await sim.post("users/owner", { permissions: ["account_read", "beneficiary_read", "instruction_write"] });
  const blind = (await call("validate_payment_instruction", order)).text;
  expect(blind).toContain("Insufficient balance");
  expect(blind).not.toMatch(/short|available/);
});

it("gives a batch's shortfall for a row that fails alone, and for all its rows together", async () => {
  const { call, sim } = await startPayments();
  const { availableBalance } = (await call("get_account", { account_reference: "CCA-1001" })).data.data;
  const [first, second] = invoices(2);
  const payments = [
    { ...first, amount: String(availableBalance) },
    { ...second, amount: "100.00" },
  ];
  const create = async () =>
    (await call("create_payment_batch", { corporate_currency_account: "CCA-1001", payments })).text;
  expect(await create()).toMatch(/110\.40 GBP more than the available[\s\S]*Insufficient balance.* 5\.20 GBP short/);
  await sim.post("users/owner", { permissions: ["account_read", "beneficiary_read", "instruction_write"] });
  const blind = await create();
  expect(blind).toContain("Insufficient balance");
  expect(blind).not.toMatch(/GBP (short|more)/);
});

it.each([
  ["get_instruction", "instruction_reference"],
  ["get_payment_status", "reference"],
  ["create_repeat_payment", "reference"],
])("%s offers the caller's own instructions for a wrong one, whether or not it exists", async (tool, name) => {
  const payments = await startPayments();
  const rent = await lastRent(payments);
  const [newest] = (await payments.call("list_instructions", { cca_reference: "CCA-1001" })).data.data;
  const { text } = await payments.call(tool, { [name]: "NOPE-1" });
  expect(text).toContain(`${name} names nothing that this login can read`);
  expect(text).toContain(`${newest.instructionReference} (${newest.amount} GBP, `);
  expect((await payments.call(tool, { [name]: rent.toLowerCase() })).text).toContain(`Retry with exactly ${rent}.`);

  const { call } = await payments.signIn("stranger");
  const foreign = await call(tool, { [name]: rent });
  expect(foreign.text).not.toContain(newest.instructionReference);
  expect(await call(tool, { [name]: "NOPE-1" })).toEqual(foreign);
});

it("gives the call to make when a request's reference and an instruction's are mixed up", async () => {
  const { call, pay } = await startPayments();
  const request = await pay();
  const made = (await call("get_instruction_request", { instruction_request_reference: request })).data.data
    .createdInstructionReference;
  expect((await call("get_instruction", { instruction_reference: request })).text).toContain(
    `Retry with its instruction's, ${made}.`,
  );
  expect((await call("get_instruction_request", { instruction_request_reference: made })).text).toContain(
    `Give ${made} to get_instruction.`,
  );
});

it("sends the cancelling of an instruction to the portal", async () => {
  const { call, pay } = await startPayments();
  const { text } = await call("cancel_payment_draft", { idempotency_key: await pay() });
  expect(text).toMatch(/nothing was cancelled.*reject it in the Sokin portal/);
});

it("gives today's date with a date that is wrong", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse("2031-03-09T12:00:00Z"), shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const { call } = await startSandbox();
  for (const [tool, args] of [
    ["get_account_ledger", { account_reference: "CCA-1001", from_date: "last month" }],
    ["summarize_period", { from: "yesterday", to: "2031-03-01" }],
    ["search_payments", { from: "2031-03-02", to: "2031-03-01" }],
  ] as const) {
    expect((await call(tool, args)).text).toContain("today is 2031-03-09");
  }
});

it("words choices and limits with nothing escaped", async () => {
  const { call, prepareFx } = await startPayments();
  expect((await prepareFx({ fixed_side: "both" })).text).toContain("fixed_side: must be one of BUY, SELL.");
  const { text } = await call("list_instructions", { cca_reference: "CCA-1001", limit: 100_000 });
  expect(text).toMatch(/limit: must be at most \d+\./);
});

it("spells out a reference to repeat with no quotes to copy", async () => {
  const { prepare } = await startPayments();
  expect((await prepare()).text).toContain("\nsender_reference: INV-4471\n");
});

it("leads with what the payee gets when amount is the side that is sold", async () => {
  const { prepareFx } = await startPayments();
  const { text, data } = await prepareFx();
  const lead = new RegExp(`^The payee gets ${data.quote.buyAmount} EUR.*owed 500.00 EUR.*fixed_side BUY`);
  expect(text.split("\n\n")[1]).toMatch(lead);
  expect(data.nextStep).toMatch(lead);
  expect((await prepareFx({ fixed_side: "BUY" })).text).not.toContain("The payee gets");
});

it("gives a fixed length as one number", async () => {
  const { call } = await startSandbox();
  const { text } = await call(
    "create_beneficiary",
    payee("GBP", "GB", "bacs", account("12345678", { branchCode: "2000" })),
  );
  expect(text).toContain("must have exactly 6 characters");
});
