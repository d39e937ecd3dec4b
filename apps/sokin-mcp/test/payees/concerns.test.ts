import { createMemoryStore, openRecords } from "@fintech-mcp/draft-gate/store";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { payeeConcerns, shownNameChecks } from "../../src/payees/concerns.ts";
import { createPayeeWatch } from "../../src/payees/payee-watch.ts";

const corporate = "CORP-1";
const uk = (account_number, validationStatus = "matched", more = {}) => ({
  currencyCode: "GBP",
  paymentRail: "faster_payments",
  validationStatus,
  account_number,
  institution: { routing_code: "200000" },
  ...more,
});
const payeeWith = (...destinations) => ({
  externalReference: "BEN-1",
  displayName: "Alder Ltd",
  status: "active",
  destinations,
});

function replica(secrets: [string, ...string[]] = ["one"], store = createMemoryStore()) {
  const records = (name, version) => openRecords<never>(store, { name, version });
  const context = { payeeWatch: createPayeeWatch({ records, secrets, log: console as never }) };
  const concerns = (destinations, paidAt?) => {
    vi.advanceTimersByTime(1000);
    const payee = payeeWith(...destinations);
    return payeeConcerns(context, { corporate, payee, currency: "GBP", lastPaidAt: async () => paidAt });
  };
  return {
    store,
    records,
    concerns,
    codes: async (destinations, paidAt?) => (await concerns(destinations, paidAt)).map(({ code }) => code),
    shown: async (each) => (await shownNameChecks(context, { corporate, payee: payeeWith(each) }))(each),
    check(account, name, status) {
      vi.advanceTimersByTime(1000);
      return context.payeeWatch.recordCheck("user", { corporate, account, name }, status);
    },
  };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => void vi.useRealTimers());

it("sees no change in a first sight, a revalidation, another rail or another currency", async () => {
  const { codes } = replica();
  expect(await codes([uk("11115678", "not_validated")])).toEqual([]);
  expect(await codes([uk("11115678")])).toEqual([]);
  const others = [uk("11115678", "matched", { paymentRail: "chaps" }), uk("2", "no_match", { currencyCode: "EUR" })];
  expect(await codes([...others, uk("11115678")])).toEqual([]);
});

it("holds after a change until a payment follows it, with facts that change only with the account", async () => {
  const { concerns, codes, shown } = replica();
  await concerns([uk("11115678")]);
  const first = await concerns([uk("22225678")], Date.now());
  expect(first).toMatchObject([{ code: "bank_details_changed", message: expect.stringContaining("already know") }]);
  expect(JSON.stringify(first)).not.toContain("22225678");
  expect(await concerns([uk("22225678")])).toEqual(first);
  expect(await shown(uk("22225678"))).toBe("not_validated");
  expect(await codes([uk("22225678")], Date.now())).toEqual([]);
  expect((await concerns([uk("33335678")]))[0]?.facts).not.toEqual(first[0]?.facts);
});

it("goes by the latest verdict on this name at this account", async () => {
  const { codes, check, shown } = replica();
  const account = uk("11115678");
  await check(account, "ALDER LIMITED", "no_match");
  expect(await codes([account])).toEqual(["name_mismatch"]);
  expect(await shown(account)).toBe("no_match");
  await check(account, "Someone Else", "matched");
  await check(account, "Alder Ltd", "check_not_possible");
  expect(await codes([account])).toEqual(["name_mismatch"]);
  await check(account, "Alder Ltd", "matched");
  expect(await codes([account])).toEqual([]);
  expect(await codes([uk("11115678", "close_match")])).toEqual(["name_mismatch"]);
  expect(await codes([uk("99990000", "close_match")])).toEqual(["bank_details_changed"]);
});

it.each<[[string, ...string[]]]>([[["two", "one"]], [["two"]]])("survives a rotation to %j", async (secrets) => {
  const old = replica();
  await old.concerns([uk("11115678")]);
  await old.check(uk("22220000"), "Alder Ltd", "no_match");
  const held = await old.concerns([uk("22220000")]);
  const rotated = replica(secrets, old.store);
  expect(held).toHaveLength(2);
  expect(await rotated.concerns([uk("22220000")])).toEqual(held);
  expect(await replica(["three"], old.store).codes([uk("33331111")], Date.now())).toEqual(["bank_details_changed"]);
});

it.each([
  [true, ["bank_details_changed"], "not_validated"],
  [false, [], "matched"],
])("reads the released record of an update, with statusIsStale %s", async (statusIsStale, expected, status) => {
  const { records, codes, shown } = replica();
  const change = { id: "c1", kind: "updated", at: new Date().toISOString(), confirmed: true, statusIsStale };
  await records("payee-change", 1).set("BEN-1", change as never, 60_000);
  expect(await codes([uk("11115678")])).toEqual(expected);
  expect(await shown(uk("11115678"))).toBe(status);
});
