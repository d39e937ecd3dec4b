import { describe, expect, it } from "vitest";
import {
  account,
  CONTOSO_IBAN,
  FULL,
  GUARDED,
  iban,
  internalPayee,
  MINUTE,
  newAccount,
  OPEN,
  startPayees,
  startPayeesOnRedis,
} from "./fixtures.ts";

const of = (beneficiary_id, patch) => ({ ...GUARDED, beneficiary_id, ...patch });
const numberOf = (record) => record.destinations[0].account_number;

it("shows the old and new account before the code, and what was overwritten after it", async () => {
  const { update, redeem, stored, call } = await startPayees();
  const asked = await update(newAccount());
  expect(asked.data.summary).toBe(
    "update payee “Harbour Estates Ltd” (BEN-3303): REPLACE GBP via Faster Payments, ••••9911 at 200000 with ••••4321 at 200000. Fields set: accountNumber. Name check of the new account: the name matches.",
  );
  expect(asked.text).toContain(asked.data.summary);
  expect(numberOf(await stored("BEN-3303"))).toBe("55779911");

  const { text, data } = await redeem(update, newAccount());
  expect(text).toMatch(/^Payee updated\.\n\n“Harbour Estates Ltd” -- company, GB, active/);
  expect(text).toContain("| GBP | faster_payments | matched | 87654321 |");
  expect(text).toMatch(/••••9911.*old account's validation status/s);
  expect(asked.text + text).not.toContain("in progress");
  expect(data.previous).toEqual({ destination: "••••9911 at 200000", account_number: "••••9911" });
  expect(data.data).not.toHaveProperty("version");
  expect(numberOf(await stored("BEN-3303"))).toBe("87654321");

  const read = async () => (await call("get_beneficiary", of("BEN-3303", {}))).text;
  expect(await read()).toContain("status may date from before the change");
  await call("validate_beneficiary", of("BEN-3303", {}));
  expect(await read()).toMatch(/was changed through an assistant on \d+ \w{3} \d{4}\. Confirm/);
});

it("says when selectors add a destination", async () => {
  const { update, redeem, stored } = await startPayees();
  const patch = of("BEN-3303", {
    currency_code: "GBP",
    payment_rail: "chaps",
    ...account("87654321", { branchCode: "107999" }),
  });
  expect((await update(patch)).text).toContain(
    "ADD GBP via CHAPS, ••••4321 at 107999, beside GBP via Faster Payments, ••••9911 at 200000, which can still be paid",
  );
  expect((await redeem(update, patch)).data.previous).toEqual({});
  expect((await stored("BEN-3303")).destinations).toHaveLength(2);
});

describe("payments in progress", () => {
  async function withRentWaiting() {
    const started = await startPayees();
    const rent = { corporate_currency_account: "CCA-1001", beneficiary_reference: "BEN-3303", amount: "901.00" };
    const { idempotencyKey } = (await started.call("create_payment_instruction", rent)).data;
    await started.call("submit_payment_instruction", { ...rent, idempotency_key: idempotencyKey });
    return started;
  }
  const NAMED = /in progress, and may go to either.*: INS-\d+ \(901\.00 GBP, Approval Initiated\)\. Tell/;

  it("are named before the code, after it and on a replay", async () => {
    const { update, redeem } = await withRentWaiting();
    const results = [
      await update(newAccount()),
      await redeem(update, newAccount()),
      await redeem(update, newAccount()),
    ];
    for (const { text, data } of results) {
      expect(text).toMatch(NAMED);
      expect(data.warnings).toContainEqual(expect.stringMatching(NAMED));
    }
  });

  it("matter to a second destination in their currency, and not to a new company name", async () => {
    const { update } = await withRentWaiting();
    const chaps = { currency_code: "GBP", payment_rail: "chaps", ...account("87654321", { branchCode: "107999" }) };
    expect((await update(of("BEN-3303", chaps))).text).toMatch(NAMED);
    expect((await update(of("BEN-3303", { company: { name: "Harbour" } }))).text).not.toContain("in progress");
  });

  it.each(["/instructions", "/instructions/INS"])("are not ruled out when %s cannot be read", async (path) => {
    const { update, confirm, sim } = await startPayees();
    await sim.fault({ path, status: 403, times: null });
    expect((await confirm(update, newAccount())).text).toMatch(/^Payee updated.*could not all be checked/s);
  });
});

it("changes only the selected destination, and says that EUR is blocked", async () => {
  const { update, confirm, stored } = await startPayees();
  const patch = of("BEN-3301", { currency_code: "EUR", payment_rail: "sepa", ...iban("DE02120300000000202051") });
  const { text, data } = await confirm(update, patch, FULL);
  expect(text).toContain("EUR/SEPA payments to this payee are blocked");
  expect(data).toMatchObject({ message: "Success.", data: { version: 2 } });
  expect((await stored("BEN-3301")).destinations).toMatchObject([
    { account_number: "DE02120300000000202051", validationStatus: "not_validated" },
    { account_number: "DE89370400440532013000", validationStatus: "matched" },
  ]);
});

it("echoes an identity patch, and says when no code was needed", async () => {
  const { update } = await startPayees();
  const { text } = await update({
    ...OPEN,
    beneficiary_id: "BEN-4402",
    company: { name: "Dover Ltd", taxId: "GB123456" },
  });
  expect(text).toContain("- company.name now reads “Dover Ltd”\n- company.taxId: not confirmable");
  expect(text).toContain("No confirmation code was required");
  expect(text).not.toMatch(/GB123456|validation status/);
});

it("keeps old and new security answers out of every result", async () => {
  const { update, confirm, redeem, stored } = await startPayees();
  const patch = (securityAnswer) => of("BEN-3307", { e_transfer: { securityAnswer } });
  const results = [await confirm(update, patch("marmalade".repeat(3))), await update(patch("marmalade"))];
  results.push(await redeem(update, patch("marmalade"), FULL));
  expect(results.map(({ isError }) => isError)).toEqual([true, false, false]);
  expect(results[0].text).toMatch(/API error \(400\).*NOT changed/);
  expect(JSON.stringify(results)).not.toMatch(/marmalade|kingfisher|securityAnswer/);
  expect((await stored("BEN-3307")).destinations[0].securityAnswer).toBe("marmalade");
});

it("withholds a refusal that quotes a security answer of the wrong type", async () => {
  const { update, sim } = await startPayees();
  await sim.fault({ method: "PATCH", status: 400, body: { message: "['marmalade'] is not a string" } });
  const { text } = await update(of("BEN-3307", { e_transfer: { securityAnswer: ["marmalade"] } }));
  expect(text).toContain("withheld");
  expect(text).not.toContain("marmalade");
});

it("refuses a bad patch without asking Sokin", async () => {
  const { update, sim } = await startPayees();
  for (const [change, refusal] of [
    [{ beneficiary_id: "", display_name: "New" }, "display_name cannot be updated"],
    [
      { entity_type: "company", country_code: "FR", address: { city: "X" } },
      "entity_type, country_code, address cannot",
    ],
    [{ beneficiary_id: "" }, "beneficiary_id must not be empty"],
    [{ beneficiary_id: ".." }, "must not be blank, '.' or '..'"],
    [{ bank_account: { accountNumber: null } }, "bank_account must include at least one field"],
    [{ individual: { firstName: "A" }, company: { name: "B" } }, "individual OR company, not both"],
    [{ bank_account: null }, "supply at least one field to update"],
    [{ payment_rail: "chaps" }, "supply payment_rail and currency_code together"],
    [{ currency_code: "GBP" }, "supply payment_rail and currency_code together"],
    [{ currency_code: "GBP", payment_rail: "bank_account" }, "METHOD, not a rail"],
    [{ bank_account: { accountNumber: "11112222", account_number: "55779911" } }, "keys must be the camelCase names"],
    [{ otp_code: "12 456" }, "otp_code must be the 6-character code"],
  ] as const) {
    expect(await update({ ...newAccount(), ...change })).toMatchObject({
      isError: true,
      text: expect.stringContaining(refusal),
    });
  }
  expect(await sim.requests()).toEqual([]);
});

it("refuses a patch that does not fit the payee before any code is emailed", async () => {
  const { update, writes } = await startPayees();
  for (const [patch, refusal] of [
    [of("BEN-3303", { individual: { firstName: "A" } }), "individual would be IGNORED upstream"],
    [of("BEN-3303", { crypto: { walletAddress: "x" } }), "takes exactly one destination object: bank_account"],
    [of("BEN-3303", { currency_code: "EUR", payment_rail: "sepa", company: { name: "A" } }), "must select one of"],
    [of("BEN-3301", iban(CONTOSO_IBAN)), "destinations: EUR via sepa; EUR via swift"],
    [of("BEN-3309", { company: { name: "A" } }), "deleted"],
    [of("BEN-0", { company: { name: "A" } }), "No code was emailed"],
    [{ ...newAccount(), confirm_verified_payee_name: true }, "being shown a name mismatch"],
  ]) {
    expect(await update(patch)).toMatchObject({ isError: true, text: expect.stringContaining(refusal) });
  }
  expect(await writes()).toEqual([]);
});

it("keeps an internal payee's code apart", async () => {
  const { update, create, code } = await startPayees();
  await update(newAccount());
  const otp_code = await code();
  expect((await update(of("BEN-3308", { sokin_internal: { corporateReference: "CORP-7000" } }))).data.status).toBe(
    "otp_required",
  );
  expect((await create(internalPayee)).data.status).toBe("otp_resent");
  expect((await update({ ...newAccount(), otp_code })).text).toContain("Payee updated");
});

it("does not overwrite a colleague's edit, though a revalidation is no edit", async () => {
  const { update, redeem, call, signIn, code, stored } = await startPayees();
  const colleague = await signIn("colleague");
  await update(newAccount());
  const otp_code = await code();
  const edit = (args) => colleague.call("update_beneficiary", args);
  await edit(newAccount("11112222"));
  await redeem(edit, newAccount("11112222"));
  expect((await update({ ...newAccount(), otp_code })).text).toContain("changed after this code was requested");
  expect(numberOf(await stored("BEN-3303"))).toBe("11112222");

  await update(newAccount());
  await call("validate_beneficiary", of("BEN-3303", {}));
  expect((await redeem(update, newAccount())).text).toContain("Payee updated");
});

it.each([
  { method: "GET", status: 500 },
  { method: "GET", status: 404 },
  { method: "PATCH", status: 404, body: { message: "Beneficiary not found" } },
])("keeps the code through %j", async (fault) => {
  const { update, redeem, sim } = await startPayees();
  await update(newAccount());
  await sim.fault(fault);
  const { text } = await redeem(update, newAccount());
  expect(text).toContain("The payee was NOT changed. The code was not consumed.");
  expect(text).not.toMatch(/unknown/i);
  expect((await redeem(update, newAccount())).text).toContain("Payee updated");
});

it("restarts after a name mismatch", async () => {
  const { update, confirm, stored } = await startPayees();
  const patch = of("BEN-3304", iban(CONTOSO_IBAN));
  expect((await confirm(update, patch)).text).toMatch(/“Société Lumière SARL”.*“Contoso Handels GmbH”.*NOT changed/);
  await confirm(update, { ...patch, confirm_verified_payee_name: true });
  expect(numberOf(await stored("BEN-3304"))).toBe(CONTOSO_IBAN);
});

it("replays under the same code, and makes A to B to A to B as three changes", async () => {
  const { update, confirm, redeem, stored, writes } = await startPayees();
  await confirm(update, newAccount());
  expect((await redeem(update, newAccount())).data.replayed).toBe(true);
  expect(await writes()).toHaveLength(2);
  await confirm(update, newAccount("55779911"));
  await confirm(update, newAccount());
  expect(await stored("BEN-3303")).toMatchObject({ version: 4, destinations: [{ account_number: "87654321" }] });
});

it.each([
  ["after", newAccount(), { replayed: true }],
  ["before", newAccount(), { status: "otp_required" }],
  ["after", of("BEN-3303", { company: { taxId: "GB1" } }), { status: "otp_required" }],
])("settles a reply lost %s the commit by reading the payee", async (when, patch, settled) => {
  const { update, redeem, sim, advance, call } = await startPayeesOnRedis();
  await update(patch);
  await sim.fault({ method: "PATCH", when, status: 502 });
  expect((await redeem(update, patch)).text).toMatch(/whether the update was applied is UNKNOWN.*get_beneficiary/);
  expect((await update(patch)).text).toContain("already in flight");
  expect((await call("get_beneficiary", of("BEN-3303", {}))).text).toContain("may have been changed");
  await advance(10 * MINUTE);
  expect((await update(patch)).data).toMatchObject(settled);
});
