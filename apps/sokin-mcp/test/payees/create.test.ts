import { describe, expect, it } from "vitest";
import {
  ANSWER,
  account,
  CONTOSO_IBAN,
  eTransferPayee,
  FULL,
  GUARDED,
  iban,
  internalPayee,
  MINUTE,
  OPEN,
  payee,
  sepaPayee,
  startPayees,
  startPayeesOnRedis,
  ukPayee,
} from "./fixtures.ts";

const local = (currency, country, rail, branchCode) =>
  payee(currency, country, rail, account("12345678", { branchCode }));
const wallet = (rail, walletAddress) => payee("USDC", "SG", rail, { crypto: { walletAddress }, address: undefined });
const EVERY_RAIL = [
  internalPayee,
  payee("JPY", "JP", "swift", account("7654321", { bic: "BOTKJPJT" })),
  sepaPayee(),
  ...["faster_payments", "bacs", "chaps"].map((rail) => local("GBP", "GB", rail, "200000")),
  ...["ach", "fedwire", "fednow"].map((rail) => local("USD", "US", rail, "110000000")),
  local("CAD", "CA", "eft", "000312345"),
  eTransferPayee(),
  payee("SGD", "SG", "fast_meps", account("12345678", { bic: "DBSSSGSG" })),
  local("AUD", "AU", "npp", "062000"),
  payee("AED", "AE", "fts_ipi", iban("AE070331234567890123456")),
  payee("BRL", "BR", "pix", { virtual_account: { accountIdentifier: "pix@example.com", identifierType: "email" } }),
  ...["base", "ethereum", "polygon"].map((rail) => wallet(rail, `0x${"ab".repeat(20)}`)),
  wallet("tron", `T${"a".repeat(33)}`),
  wallet("solana", "b".repeat(44)),
];

it.each(EVERY_RAIL)("creates a $payment_rail payee behind a code", async (draft) => {
  const { create, confirm, call, sim, stored } = await startPayees();
  // Only this corporate has bacs, which the dry run refuses for everyone.
  await sim.post("corporates/CORP-9110", { requiresOtp: true });
  const { text, data } = await confirm(create, { ...draft, ...OPEN });
  expect(text).toContain(`Destinations: ${draft.currency_code} via ${draft.payment_rail} (`);
  const beneficiary_id = data.data.externalReference;
  expect((await stored(beneficiary_id, OPEN)).destinations).toMatchObject([{ paymentRail: draft.payment_rail }]);
  const { accountNumber, email, accountIdentifier, corporateReference, walletAddress } =
    draft.bank_account ?? draft.e_transfer ?? draft.virtual_account ?? draft.sokin_internal ?? draft.crypto;
  expect((await call("get_beneficiary", { ...OPEN, beneficiary_id })).text).toContain(
    `| ${accountNumber ?? email ?? accountIdentifier ?? corporateReference ?? walletAddress} |`,
  );
});

describe("results", () => {
  it("says what a code authorises, then gives the new payee", async () => {
    const { create, redeem, payees, sim } = await startPayees();
    const asked = await create(ukPayee());
    const summary = "create payee “Acme Ltd” under CORP-8842: GBP via Faster Payments, ••••5678 at 200000.";
    expect(asked.data).toMatchObject({ status: "otp_required", expiresInSeconds: 600, summary });
    expect(asked.text).toContain(summary);
    expect(await payees("Acme Ltd")).toEqual([]);

    await sim.clearRequests();
    const { text, data } = await redeem(create, ukPayee());
    expect(await sim.requests()).toHaveLength(1);
    expect(text).toContain(
      "Payee created: “Acme Ltd” (reference BEN-9001, status active).\nDestinations: GBP via faster_payments (name verified).",
    );
    expect(data.data).toEqual({
      externalReference: "BEN-9001",
      displayName: "Acme Ltd",
      status: "active",
      destinations: [{ currencyCode: "GBP", paymentRail: "faster_payments", validationStatus: "matched" }],
      createdAt: expect.any(String),
    });
  });

  it("creates at once where no code is needed, and marks the payee as new", async () => {
    const { create, call, mail } = await startPayees();
    const { text, data } = await create({ ...sepaPayee(), ...OPEN }, FULL);
    expect(text).toContain("No confirmation code was required for this corporate.");
    expect(text).toContain("EUR/SEPA payments to this payee are blocked until validate_beneficiary");
    expect(data).toMatchObject({ message: "Success.", data: { version: 1 }, warnings: { length: 2 } });
    expect(await mail()).toEqual([]);
    const read = await call("get_beneficiary", { ...OPEN, beneficiary_id: data.data.externalReference });
    expect(read.text).toMatch(/created through an assistant on .*, with no confirmation code/);
  });

  it("reports an invalid draft without sending an email", async () => {
    const { create, mail } = await startPayees();
    const draft = { ...sepaPayee("DE00120300000000202051"), address: { city: "Bonn", postalCode: null } };
    const { text, data, isError } = await create(draft);
    expect([isError, data.status]).toEqual([false, "draft_invalid"]);
    expect(data.errors.map(({ field }) => field)).toEqual([
      "bankAccount.accountNumber",
      "address.addressLineOne",
      "address.postalCode",
    ]);
    expect(text).toMatch(/Nothing was created and no code email was sent.*- address.postalCode: “Field required.”/s);
    expect((await create(draft, FULL)).data.validation.data.results[0].isValid).toBe(false);
    expect((await create({ ...ukPayee(), payment_rail: "bacs" })).text).toMatch(/^API error \(400\).*NOT created/);
    expect(await mail()).toEqual([]);
  });

  it("warns of a payee with the same name, and when it cannot look", async () => {
    const { create, sim } = await startPayees();
    expect((await create(ukPayee("55779911", "harbour estates ltd"))).text).toContain("BEN-3303 (same account)");
    expect((await create(ukPayee("12345678", "Harbour Estates Ltd"))).data.warnings[1]).toContain("DIFFERENT account");
    await sim.fault({ method: "GET", path: "/beneficiaries", status: 500 });
    expect((await create(ukPayee())).text).toContain("already exists could not be checked");
  });

  it("never gives back the security answer", async () => {
    const { create, confirm, redeem, spoilCreate, stored } = await startPayees();
    const tooLong = eTransferPayee(ANSWER.repeat(3));
    const results = [await create(tooLong), await create(tooLong, FULL), await create(eTransferPayee(), FULL)];
    expect(results[0].data.errors).toEqual([{ field: "eTransfer.securityAnswer", message: "[withheld]" }]);
    const echo = { status: 400, body: { message: `${ANSWER.toUpperCase()} is too weak` } };
    await spoilCreate(echo);
    results.push(await redeem(create, eTransferPayee()));
    await spoilCreate(echo);
    results.push(await create(eTransferPayee()), await confirm(create, eTransferPayee(), FULL));
    expect((await stored("BEN-9001")).destinations[0].securityAnswer).toBe(ANSWER);
    expect(JSON.stringify(results).toLowerCase()).not.toContain(ANSWER);
  });
});

it("refuses a bad draft without asking Sokin", async () => {
  const { create, sim, signIn } = await startPayees();
  for (const [change, refusal] of [
    [{ display_name: " " }, "display_name must not be empty"],
    [{ currency_code: "" }, "currency_code must not be empty"],
    [{ payment_rail: "" }, "payment_rail must not be empty"],
    [{ display_name: "x".repeat(256) }, "at most 255"],
    [{ payment_rail: "sokin_internal" }, "'sokin_internal' is a payment METHOD, not a rail"],
    [{ payment_rail: "pix" }, "takes exactly one destination object: virtual_account (you supplied: bank_account)"],
    [{ crypto: { walletAddress: "x" } }, "(you supplied: bank_account, crypto)"],
    [{ bank_account: {} }, "(you supplied: none)"],
    [{ country_code: null }, "entity_type and country_code are required"],
    [{ company: { a: { b: { c: { d: 1 } } } } }, "at most 3 levels"],
    [{ company: { name: "x".repeat(4000) } }, "4000 characters"],
    [{ otp_code: "12345" }, "otp_code must be the 6-character code"],
    [{ otp_code: "ABC123" }, "don't match the draft that triggered the code"],
    [{ confirm_verified_payee_name: true }, "being shown a name mismatch"],
  ] as const) {
    expect(await create({ ...ukPayee(), ...change })).toMatchObject({
      isError: true,
      text: expect.stringContaining(refusal),
    });
  }
  expect(await (await signIn("limited")).call("create_beneficiary", ukPayee())).toMatchObject({
    isError: true,
    text: expect.stringMatching(/read-only/),
  });
  expect(await sim.requests()).toEqual([]);
});

it("refuses a foreign corporate as it does an unknown one", async () => {
  const { create, writes } = await startPayees();
  const foreign = await create({ ...ukPayee(), corporate_reference: "CORP-7000" });
  expect(foreign.text).toContain("not available");
  expect(await create({ ...ukPayee(), corporate_reference: "CORP-0" })).toEqual(foreign);
  expect(await writes()).toEqual([]);
});

describe("a name mismatch", () => {
  const draft = sepaPayee(CONTOSO_IBAN);
  const overridden = { ...draft, confirm_verified_payee_name: true };

  it("shows both names, and restarts with the flag and a fresh code", async () => {
    const { create, confirm, redeem, code, payees } = await startPayees();
    const { text } = await confirm(create, draft);
    expect(text).toMatch(/“Acme GmbH”.*“Contoso Handels GmbH”.*NOT created.*confirm_verified_payee_name=true/);
    const spent = await code();
    for (const args of [draft, overridden])
      expect((await redeem(create, args)).text).toContain("don't match the draft");
    expect((await create(overridden)).data.status).toBe("otp_required");
    expect((await create({ ...overridden, otp_code: spent })).text).toContain("already rejected or used");
    expect((await redeem(create, overridden)).text).toContain("Payee created");
    expect(await payees("Acme GmbH")).toHaveLength(1);
  });

  it("can be overridden only by the user who saw it, for that account, for thirty minutes", async () => {
    const { create, call, signIn, advance } = await startPayeesOnRedis();
    const check = { ...GUARDED, bic: "COBADEFF", account_name: "Acme GmbH" };
    await call("validate_beneficiary", { ...check, iban: "DE66 1000 0000 0000 0001 01" });
    await call("validate_beneficiary", { ...check, iban: "DE02120300000000202051" });
    await call("validate_beneficiary", {
      ...GUARDED,
      sort_code: "20-00-00",
      account_number: "10000101",
      account_name: "Okafor",
    });
    expect((await create(overridden)).data.status).toBe("otp_required");
    expect((await create({ ...ukPayee("10000101"), confirm_verified_payee_name: true })).isError).toBe(false);
    const refused = [
      await create({ ...sepaPayee(), confirm_verified_payee_name: true }),
      await (await signIn("colleague")).call("create_beneficiary", overridden),
    ];
    await advance(30 * MINUTE);
    for (const { text } of [...refused, await create(overridden)])
      expect(text).toContain("being shown a name mismatch");
  });
});
