import { expect, it } from "vitest";
import { GUARDED, newAccount, startPayees } from "./fixtures.ts";

const IBAN = "DE02120300000000202051";

async function start() {
  const sandbox = await startPayees();
  const { call, sim } = sandbox;
  const prepare = (order) => call("create_payment_instruction", order);
  const submit = (order, review, acknowledge) =>
    call("submit_payment_instruction", { ...order, idempotency_key: review.data.idempotencyKey, acknowledge });
  /** Approves the one payment that waits in the portal, and gives it as the simulator's ledger then has it. */
  async function approve() {
    const [request, ...others] = (await sim.ledger()).requests;
    expect(others).toEqual([]);
    await sim.post(`instructions/${request.externalReference}/approve`);
    return (await sim.ledger()).payments[0];
  }
  return { ...sandbox, prepare, submit, approve };
}

it("goes from the schema to a paid invoice", async () => {
  const { call, create, confirm, prepare, submit, approve } = await start();
  const corridor = { ...GUARDED, currency_code: "EUR", country_code: "DE", entity_type: "company" };
  const schema = await call("get_beneficiary_schema", { ...corridor, payment_method: "bank_account" });
  const required = schema.data.data.fields.filter((field) => field.isRequired && field.name.includes("."));
  expect(required.map((field) => field.name)).toEqual([
    "bankAccount.accountNumber",
    "bankAccount.accountNumberType",
    "bankAccount.institution.bic",
    "company.name",
    "address.addressLineOne",
    "address.city",
    "address.postalCode",
  ]);
  const check = await call("validate_beneficiary", {
    ...GUARDED,
    iban: IBAN,
    bic: "BYLADEM1",
    account_name: "Acme GmbH",
  });
  expect(check.data.data.verified).toBe(true);
  const created = await confirm(create, {
    ...corridor,
    display_name: "Acme GmbH",
    payment_rail: "sepa",
    bank_account: { accountNumber: IBAN, accountNumberType: "iban", institution: { bic: "BYLADEM1" } },
    company: { name: "Acme GmbH" },
    address: { addressLineOne: "Ringstraße 2", city: "Köln", postalCode: "50667" },
  });

  const id = created.data.data.externalReference;
  const invoice = {
    corporate_currency_account: "CCA-1003",
    beneficiary_reference: id,
    amount: "125.50",
    sender_reference: "INV-1",
  };
  expect((await prepare(invoice)).text).toContain("has not passed verification of payee");
  await call("validate_beneficiary", { ...GUARDED, beneficiary_id: id });
  const review = await prepare(invoice);
  expect(review.text).toMatch(/DE02••••2051.*This payee was created through an assistant/s);
  await submit(invoice, review);
  expect(await approve()).toMatchObject({
    status: "Processed",
    amount: "125.50",
    destination: { account_number: IBAN },
  });
});

it("changes a payee's bank details, and pays the new account only after a fresh review", async () => {
  const { call, update, confirm, prepare, submit, approve, sim } = await start();
  const rent = {
    corporate_currency_account: "CCA-1001",
    beneficiary_reference: "BEN-3303",
    amount: "901.00",
    sender_reference: "FLAT7",
  };
  const stale = await prepare(rent);
  const details = { sort_code: "200000", account_number: "87654321", account_name: "Harbour Estates Ltd" };
  expect((await call("validate_beneficiary", { ...GUARDED, ...details })).data.data.verified).toBe(true);
  await confirm(update, newAccount("87654321"));
  expect(await submit(rent, stale)).toMatchObject({
    isError: true,
    text: expect.stringMatching(/bank details or status changed after the review/),
  });
  expect((await sim.ledger()).requests).toEqual([]);

  const review = await prepare(rent);
  expect(review.text).toMatch(/••••4321.*was changed through an assistant.*status may date from before/s);
  expect((await submit(rent, review)).text).toContain("not every hold was acknowledged");
  expect(review.text).toContain("(bank_details_changed)");
  await submit(rent, review, [review.data.holds[0].id]);
  expect(await approve()).toMatchObject({ status: "Processed", destination: { account_number: "87654321" } });
});
