import { expect, it } from "vitest";
import { account, FULL, GUARDED, iban, newAccount, OPEN, payee, sepaPayee, startPayees, ukPayee } from "./fixtures.ts";

const OKAFOR = account("10000101", { branchCode: "20-00-00" });
const larch = { ...GUARDED, beneficiary_id: "BEN-3422" };
const statusIn = ({ data }) => data.data.destinations[0].validationStatus;

it("checks the new account's name before the email, and never shows the old account's pass", async () => {
  const { update, redeem, call, sim, stored } = await startPayees();
  const patch = { ...larch, ...OKAFOR };
  const asked = await update(patch);
  expect(asked.data.summary).toMatch(/with ••••0101 at 200000.*new account: NO MATCH/);
  expect(asked.data.warnings[0]).toContain("number that they already know");
  const sent = (await sim.get("requests")).map(({ method }) => method).filter((method) => method !== "GET");
  expect(sent).toEqual(["POST", "PATCH"]);

  const done = await redeem(update, patch);
  expect(done.text).toContain("does NOT fully match");
  expect(statusIn(done)).toBe("no_match");
  expect((await stored("BEN-3422")).destinations).toMatchObject([{ validationStatus: "matched" }]);
  expect(statusIn(await call("get_beneficiary", larch, FULL))).toBe("no_match");

  const holder = { ...GUARDED, sort_code: "200000", account_number: "10000101" };
  await call("validate_beneficiary", { ...holder, account_name: "J Okafor Ltd" });
  expect(statusIn(await call("get_beneficiary", larch))).toBe("no_match");
  await sim.post("banks", { holders: { "10000101": "Larch Packaging Ltd" } });
  await call("validate_beneficiary", larch);
  expect(statusIn(await call("get_beneficiary", larch))).toBe("matched");
  await sim.post("banks", { holders: { "10000101": "Larch Ltd" } });
  await call("validate_beneficiary", { ...holder, account_name: "Larch Packaging Ltd" });
  expect(statusIn(await call("get_beneficiary", larch))).toBe("close_match");
});

it("says when the name could not be checked", async () => {
  const { update, sim } = await startPayees();
  expect((await update({ ...newAccount(), beneficiary_id: "BEN-3305" })).data.summary).toContain("none exists");
  await sim.fault({ method: "POST", path: "/beneficiaries/validate", status: 403 });
  expect((await update(newAccount())).data.summary).toContain("could not be run, so the holder is NOT verified");
});

it("notices a change in the portal to a payee that it has only listed", async () => {
  const { call, sim } = await startPayees();
  await call("list_beneficiaries", OPEN);
  await sim.api("PATCH", "/beneficiaries/BEN-4402?corporateReference=CORP-9110", {
    bankAccount: { accountNumber: "10000101" },
  });
  expect(statusIn(await call("get_beneficiary", { ...OPEN, beneficiary_id: "BEN-4402" }))).toBe("not_validated");
});

it("tells apart two accounts that end alike", async () => {
  const { update } = await startPayees();
  const summary = async (patch) => (await update(patch)).data.summary;
  expect(await summary(newAccount("55009911"))).toContain(
    "••••9911 at 200000 (character 3 is 7) with ••••9911 at 200000 (character 3 is 0)",
  );
  const chaps = { currency_code: "GBP", payment_rail: "chaps", ...account("15779911", { branchCode: "200000" }) };
  expect(await summary({ ...newAccount(), ...chaps })).toMatch(/ADD .*character 1 is 1.*beside .*character 1 is 5/);
  const bic = { institution: { bic: "BARCGB22" } };
  expect(await summary({ ...newAccount(), bank_account: bic })).toMatch(/BIC not set.* with .*BIC BARCGB22/);
});

it("warns of a saved payee's account under any name, and of its name in any spelling", async () => {
  const { create } = await startPayees();
  const warned = async (draft) => (await create(draft)).text;
  expect(await warned(ukPayee("55779911", "Quayside Lettings"))).toContain("account already belongs to BEN-3303");
  expect(await warned(payee("EUR", "DE", "sepa", iban("GB29NWBK60161331926819")))).toContain("belongs to BEN-3302");
  expect(await warned(ukPayee("12345678", "Harbour Estates Limited"))).toContain("BEN-3303 (DIFFERENT account)");
  expect(await warned(ukPayee())).not.toContain("duplicate");
});

it("takes a sort code and an IBAN as people write them", async () => {
  const { create, redeem, confirm, stored } = await startPayees();
  await create({ ...ukPayee(), ...account("12345678", { branchCode: "20-00-00" }) });
  const made = [await redeem(create, ukPayee()), await confirm(create, sepaPayee("de02 1203 0000 0000 2020 51"))];
  expect(await Promise.all(made.map(({ data }) => stored(data.data.externalReference)))).toMatchObject([
    { destinations: [{ institution: { routing_code: "200000" } }] },
    { destinations: [{ account_number: "DE02120300000000202051" }] },
  ]);
});
