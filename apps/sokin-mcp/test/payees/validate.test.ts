import { expect, it } from "vitest";
import { CONTOSO_IBAN, FULL, GUARDED, startPayees } from "./fixtures.ts";

const byIban = (iban, account_name) => ({ iban, bic: "cobadeff", account_name });
const byAccount = (account_number, account_name) => ({ sort_code: "20-00-00", account_number, account_name });

async function start() {
  const sandbox = await startPayees();
  const validate = (args, options = {}) => sandbox.call("validate_beneficiary", { ...GUARDED, ...args }, options);
  return { ...sandbox, validate };
}

it.each([
  [byIban("de66 1000 0000 0000 0001 01", "Contoso Handels GmbH"), "matched", true, "All checks passed."],
  [byIban(CONTOSO_IBAN, "Contoso GmbH"), "close_match", true, "Close match only"],
  [byIban(CONTOSO_IBAN, "Acme GmbH"), "no_match", false, "NOT verified"],
  [byIban("DE55100000000000000202", "Acme GmbH"), "check_not_possible", true, "NOT a pass"],
  [byIban("DE67100000000000000101", "Acme GmbH"), "invalid", false, "NOT verified"],
  [byAccount("10000101", "J Okafor Ltd"), "matched", true, "All checks passed."],
  [byAccount("10000101", "Acme Ltd"), "no_match", false, "NOT verified"],
  [byAccount("123", "Acme Ltd"), "invalid", false, "NOT verified"],
  [{ beneficiary_id: "BEN-3305" }, "not_validated", true, "NOT a pass"],
])("gives %j the verdict %s", async (args, worstStatus, isValid, headline) => {
  const { validate } = await start();
  const { text, data } = await validate(args);
  expect(text.startsWith(headline)).toBe(true);
  expect(data.data).toMatchObject({ isValid, worstStatus, verified: worstStatus === "matched" });
  expect(data.message).toBeUndefined();
});

it("shows both names on a close match, and the verdict in full mode too", async () => {
  const { validate } = await start();
  const { text, data } = await validate(byAccount("10000101", "Jane Okafor"), FULL);
  expect(text).toContain("|  |  | COP | close_match | “J Okafor Ltd” | “Name is a close match” |");
  expect(text).toContain("Name supplied: “Jane Okafor”.");
  expect(data).toMatchObject({
    message: "Success.",
    data: { verified: false, results: [{ actualName: "J Okafor Ltd" }] },
  });
});

it("is no pass where Confirmation of Payee is off", async () => {
  const { validate, sim } = await start();
  await sim.post("banks", { confirmationOfPayee: false });
  expect((await validate(byAccount("12345678", "Acme Ltd"))).data.data.worstStatus).toBe("not_validated");
});

it("saves an existing payee's statuses, and leads with the worst", async () => {
  const { validate, stored, sim } = await start();
  await sim.post("banks", { holders: { DE89370400440532013000: "Someone Else" } });
  const { text } = await validate({ beneficiary_id: "BEN-3301" });
  expect(text).toMatch(/^Worst of 2 checks: NOT verified/);
  expect(text).toContain("Name supplied: “Fabrikam GmbH”.");
  expect((await stored("BEN-3301")).destinations.map((each) => each.validationStatus)).toEqual([
    "no_match",
    "no_match",
  ]);
});

it.each([
  ["auto@example.com", true, /enrolled: yes.*Registered name: “Sample Recipient”.*: not required.*="true"/s],
  ["pat@example.com", false, /enrolled: no.*answer: required.*="false".*securityAnswer \| string \| yes/s],
  ["unknown@example.com", undefined, /enrolled: unknown.*answer: required.*="unknown"/s],
])("probes %s", async (email, enrolled, shown) => {
  const { validate } = await start();
  const { text, data } = await validate({ email });
  expect(text).toMatch(shown);
  expect(data.data.autodepositEnrolled).toBe(enrolled);
  expect(data.data).toMatchObject({ verified: false, securityQaRequired: !enrolled });
});

const check = (validationType, status, paymentRail = "a") => ({ validationType, status, paymentRail });

it.each([
  [[check("COP", "matched"), check("DDR", "matched", "b")], false, "All checks passed. DDR confirms auto-deposit"],
  [[check("FORMAT", "matched"), check("VOP", "matched")], true, "All checks passed."],
  [[check("FORMAT", "matched")], false, "NOT a pass"],
  [[check("COP", "matched"), check("COP", "brand_new")], false, "Worst of 2 checks: NOT a pass"],
  [[], false, "NOT a pass"],
])("reads %j as verified: %s", async (results, verified, headline) => {
  const { validate, sim } = await start();
  await sim.fault({ status: 200, body: { data: { isValid: true, results } } });
  const { text, data } = await validate({ beneficiary_id: "BEN-3301" });
  expect(text).toContain(headline);
  expect(data.data.verified).toBe(verified);
});

it("gives no verdict for a reply that has none", async () => {
  const { validate, sim } = await start();
  await sim.fault({ status: 200, body: { data: {} } });
  expect((await validate({ email: "a@example.com" })).text).toMatch(/^API error \(502\).*result is unknown; do not/);
});

it("takes exactly one complete mode, without asking Sokin", async () => {
  const { validate, sim } = await start();
  for (const [args, refusal] of [
    [{}, "exactly one verification mode"],
    [{ account_name: "A" }, "exactly one verification mode"],
    [{ email: "a@example.com", account_name: "A" }, "exactly one verification mode"],
    [{ ...byIban(CONTOSO_IBAN, "A"), sort_code: "200000" }, "exactly one verification mode"],
    [{ iban: CONTOSO_IBAN, account_name: "A" }, "needs all of iban, bic and account_name"],
    [{ sort_code: "200000" }, "needs all of sort_code, account_number and account_name"],
  ] as const) {
    expect(await validate(args)).toMatchObject({ isError: true, text: expect.stringContaining(refusal) });
  }
  expect(await sim.requests()).toEqual([]);
});
