import { expect, it } from "vitest";
import { money } from "../src/index.ts";

it.each([
  ["90071992547409931.07", "GBP", "90,071,992,547,409,931.07 GBP"],
  [1250.5, "GBP", "1,250.50 GBP"],
  ["189753.00", "JPY", "189,753 JPY"],
  ["0.125", "GBP", "0.125 GBP"],
  ["1250", null, "1,250.00"],
  ["n/a", "GBP", "n/a GBP"],
])("shows %s %s with no digit lost", (value, currency, shown) => {
  expect(money(value, currency)).toBe(shown);
});
