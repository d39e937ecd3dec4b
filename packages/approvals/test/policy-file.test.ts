import { expect, it } from "vitest";
import { parsePolicy, policyFor, policySetting } from "../src/policy/policy-file.ts";

const of = (policy) => JSON.stringify({ customers: { "C-1": policy } });

it("finds a customer in any case, and gives the others the entry for everyone", () => {
  const { file } = parsePolicy('{"customers": {"c-1": {"payees": ["b-1"]}, "*": {"approvalAbove": {}}}}', true);
  expect(policyFor(file, " C-1").payees).toEqual(["B-1"]);
  expect(policyFor(file, "C-2").approvalAbove).toEqual({});
});

it.each([
  ["", "is not valid JSON"],
  ["{}", "customers: must be an object"],
  ['{"customers": {}}', "names nobody"],
  ['{"customers": {"a": {}, "A": {}}}', "customers.A: names a customer twice"],
  ['{"customers": {"a": {"limits": {}}, "a": {}}}', '"a" is given twice'],
  ['{"customers": {"CORP-*": {}}}', "must be one customer's id"],
  [of({ limit: {} }), 'customers.C-1: Unrecognized key: "limit"'],
  [of({ limits: { GBP: { daily: "1" } } }), 'limits.GBP: Unrecognized key: "daily"'],
  [of({ limits: { gbp: { day: "1" } } }), "limits.gbp: is not a currency code"],
  [of({ limits: { GBP: { day: 2000 } } }), "limits.GBP.day: must be an amount in quotes"],
  [of({ limits: { GBP: { day: "2,000" } } }), "limits.GBP.day: must be an amount"],
  [of({ approvalAbove: { GBP: "2.125" } }), "approvalAbove.GBP: an amount in GBP has at most 2"],
  [of({ approvalAbove: { EUR: "2.000" } }), "approvalAbove.EUR: an amount in EUR has at most 2"],
  [of({ approvalAbove: null }), "customers.C-1.approvalAbove"],
])("names the mistake in %s", (text, mistake) => {
  expect(parsePolicy(text, true).mistakes.join()).toContain(mistake);
});

it("refuses a named customer where the provider names none, since it would never apply", () => {
  expect(parsePolicy(of({}), false).mistakes).toEqual([expect.stringContaining('customers.C-1: must be "*"')]);
});

it("names a file that cannot be read", () => {
  expect(policySetting(true).safeParse("no-such-policy.json").error.issues[0].message).toBe("cannot be read (ENOENT)");
});
