import { readMoney } from "@fintech-mcp/money";
import fc from "fast-check";
import { expect, it } from "vitest";
import { compareInvoices, compareReferences, DAY_MS, referenceKeys } from "../src/index.ts";

const RETYPED = [
  "INV 1041",
  "INV1041",
  "#INV-1041",
  "1041",
  "inv.no. 001041",
  "Invoice N° 1041",
  "Ref: INV/1041",
  "ＩＮＶ－１０４１",
];

it.each([
  ...RETYPED.map((retyped) => ["INV-1041", retyped, "same"]),
  ["0077120-XB", "00077120XB", "same"],
  ["2026-001", "2026/1", "same"],
  ["2026-001", "2026001", "same"],
  ["Müller Jan", "MULLERJAN", "same"],
  ["", " - ", "same"],
  ["5120", "5120-2", "similar"],
  ["5120", "PO5120A", "similar"],
  ["5120", "51202", "similar"],
  ["1-11", "11-1", "similar"],
  ["INV-41", "INV-42", "different"],
  ["INV-1041", "INV-1014", "different"],
  ["RENT JAN", "RENT FEB", "different"],
  ["030126", "130126", "different"],
  ["41", "141", "different"],
  ["INV", "REF", "different"],
  ["請求一", "請求二", "different"],
  ["INV-1", "", "different"],
])("reads %j and %j as %s", (one, other, likeness) => {
  expect([compareReferences(one, other), compareReferences(other, one)]).toEqual([likeness, likeness]);
});

it("gives references that are the same a key in common", () => {
  const reference = fc.array(fc.constantFrom("0", "1", "10", "-", "A", "INV"), { minLength: 1, maxLength: 5 });
  const spelt = reference.map((parts) => `${parts.join("")}1`);
  const shareAKey = (one, other) => referenceKeys(one).some((key) => referenceKeys(other).includes(key));
  fc.assert(
    fc.property(spelt, spelt, (one, other) => compareReferences(one, other) !== "same" || shareAKey(one, other)),
    { seed: 1, numRuns: 20_000 },
  );
});

const paid = (amount, reference, day, currency = "GBP") => ({
  received: readMoney(amount, currency),
  reference,
  at: day * DAY_MS,
});

it.each([
  [paid("100.0", "1041", 900), "same"],
  [paid("100", "1041-2", 900), "similar_reference"],
  [paid("100", null, 30), "one_reference"],
  [paid("100", null, 31), undefined],
  [paid("250", "1041", 21), "other_amount"],
  [paid("100", "1041", 21, "EUR"), "other_amount"],
  [paid("100.99", "1041", 900), "other_amount"],
  [paid("250", "1041", 22), "standing_reference"],
  [paid("100", "INV-1042", 0), undefined],
  [paid("250", null, 0), undefined],
])("compares payment %# with 100.00 GBP for INV-1041", (payment, likeness) => {
  expect(compareInvoices(payment, paid("100.00", "INV-1041", 0))).toBe(likeness);
});

it.each([
  ["1690-2", "500.00", "similar_reference"],
  [undefined, "500.00", "one_reference"],
  ["1690", "500.00", "other_amount"],
  ["1691", "500.00", undefined],
  ["1690-2", "499.99", undefined],
])("compares %s for %s GBP with 1690 for 500.00 GBP, after the rate has moved", (reference, sold, likeness) => {
  const first = { received: readMoney("584.99", "EUR"), sold: readMoney("500.00", "GBP"), reference: "1690", at: 0 };
  const second = { received: readMoney("584.81", "EUR"), sold: readMoney(sold, "GBP"), reference, at: DAY_MS };
  expect(compareInvoices(second, first)).toBe(likeness);
});
