import { toDecimal } from "@fintech-mcp/money";
import { expect, it } from "vitest";
import { merchantName } from "../src/summary/merchant-name.ts";
import { findSubscriptions } from "../src/summary/subscriptions.ts";

it.each([
  ["SQ *Copper Kettle #02", "COPPER KETTLE"],
  ["Card payment to copper  kettle 12/05", "COPPER KETTLE"],
  ["PAYPAL *PAPERWORKS", "PAPERWORKS"],
  ["CLOUDHARBOR*INV7310", "CLOUDHARBOR"],
  ["www.streamloom.com 7310", "STREAMLOOM"],
  ["Studio 54", "STUDIO 54"],
  ["365 Retail", "365 RETAIL"],
  ["Post Office", "POST OFFICE"],
  ["ﾋｶﾘ ﾏｰﾄ 0042", "ヒカリ マート"],
  ["PAYPAL *", "PAYPAL *"],
])("names the merchant of %s", (descriptor, name) => {
  expect(merchantName(descriptor)).toBe(name);
});

/** Each charge is `MM-DD`, then its amount if that is not 9.99. */
it.each([
  ["month ends", "01-31, 02-29, 03-31, 04-30", ["monthly 4 9.99"]],
  ["a weekly charge that slips a day", "01-01, 01-08, 01-16, 01-22", ["weekly 4 9.99"]],
  ["quarters", "01-01, 04-01, 07-01", ["every ~91d 3 9.99"]],
  ["a missed month", "01-05, 02-05, 03-05, 05-05", ["recurring 4 9.99"]],
  ["a price rise, averaged half to even", "01-05 10.00, 02-05 10.00, 03-05 11.01, 04-05 11.01", ["monthly 4 10.50"]],
  ["a membership among purchases", "01-05, 01-09 54.10, 02-05, 02-06 3.20, 03-05", ["monthly 3 9.99"]],
  ["two charges", "01-05, 02-05", []],
  ["irregular charges", "01-05, 01-19, 04-02", []],
  ["the weekly shopping", "01-01 82.10, 01-08 35.00, 01-15 120.45", []],
  ["a daily coffee", "01-01, 01-02, 01-03, 01-04", []],
  ["card checks of zero", "01-05 0, 02-05 0, 03-05 0", []],
])("finds the subscriptions in %s", (_name, series, expected) => {
  const charges = series.split(", ").map((charge) => {
    const [day, amount = "9.99"] = charge.split(" ");
    return { merchant: "SHOP", currency: "EUR", amount, day: `2024-${day}` };
  });
  const found = findSubscriptions(charges.reverse());
  expect(found.map((plan) => `${plan.cadence} ${plan.occurrences} ${toDecimal(plan.average)}`)).toEqual(expected);
});

it("does not make one subscription of charges in different currencies", () => {
  const charges = ["EUR", "USD", "EUR"].map((currency, n) => ({
    merchant: "SHOP",
    currency,
    amount: "5",
    day: `2024-0${n + 1}-05`,
  }));
  expect(findSubscriptions(charges)).toEqual([]);
});
