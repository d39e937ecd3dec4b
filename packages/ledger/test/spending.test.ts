import { toDecimal } from "@fintech-mcp/money";
import fc from "fast-check";
import { expect, it } from "vitest";
import { addDays, findSubscriptions, merchantOf } from "../src/index.ts";

const named = (entry) => Object.values(merchantOf(entry) ?? {}).join(" / ");

it.each([
  ["SQ *Copper Kettle #02", "COPPER KETTLE"],
  ["Card payment to copper  kettle 12/05", "COPPER KETTLE"],
  ["PAYPAL *PAPERWORKS", "PAPERWORKS"],
  ["CRV*SQ *Copper Kettle", "COPPER KETTLE"],
  ["ZTL*Birch Bakery", "BIRCH BAKERY"],
  ["Zettle_*Birch Bakery", "BIRCH BAKERY"],
  ["PADDLE.NET* INKPAD", "INKPAD"],
  ["Birch Bakery via Mollie", "BIRCH BAKERY"],
  ["CITYCAB *Pass", "CITYCAB / PASS"],
  ["FS *Notes24", "NOTES24"],
  ["DHL*Express", "DHL / EXPRESS"],
  ["QRS*88213377", "QRS"],
  ["CLOUDHARBOR*INV7310", "CLOUDHARBOR"],
  ["www.streamloom.com 7310", "STREAMLOOM"],
  ["STREAMLOOM.COM/BILL", "STREAMLOOM"],
  ["Streamloom K7Q2ZD", "STREAMLOOM"],
  ["Streamloom-4F2A91", "STREAMLOOM"],
  ["STREAMLOOM20240105", "STREAMLOOM"],
  ["Streamloom Ref: 99A1B2", "STREAMLOOM"],
  ["Streamloom - March 2024", "STREAMLOOM"],
  ["Studio 54", "STUDIO 54"],
  ["365 Retail", "365 RETAIL"],
  ["Alder B2B", "ALDER B2B"],
  ["Post Office", "POST OFFICE"],
  ["Square Pizza", "SQUARE PIZZA"],
  ["Refund Advisers", "REFUND ADVISERS"],
  ["ﾋｶﾘ ﾏｰﾄ 0042", "ヒカリ マート"],
  ["PAYPAL *", "PAYPAL *"],
  [" ", ""],
])("names the merchant of %s", (counterparty, name) => {
  expect(named({ counterparty })).toBe(name);
});

it.each([
  ["PayPal Europe S.a.r.l. et Cie S.C.A", "1040012345678/PP.4821.PP/. Inkpad, Ihr Einkauf bei Inkpad", "INKPAD"],
  ["PayPal (Europe) S.a.r.l.", "PP.4821.PP . , Ihr Einkauf bei Inkpad", "INKPAD"],
  ["PayPal", "PAYPAL *INKPAD 4029357733", "INKPAD"],
  ["Klarna Bank AB", "Purchase at Birch Bakery", "BIRCH BAKERY"],
  ["PayPal Europe S.a.r.l.", "1040012345678", "PAYPAL"],
  ["Alder Freight", "Purchase at Birch Bakery", "ALDER FREIGHT"],
  ["", "Birch Bakery 0042", "BIRCH BAKERY"],
])("looks behind %s with the text %s", (counterparty, description, name) => {
  expect(named({ counterparty, description })).toBe(name);
});

it("gives a refund the name of its shop", () => {
  expect(named({ counterparty: "Refund from SQ *Birch Bakery", reverses: true })).toBe("BIRCH BAKERY");
});

/** Each charge is `MM-DD`, then its amount if that is not 9.99, then its text. A negative amount is a refund. */
function chargesIn(series: string) {
  return series.split(", ").map((charge) => {
    const [day, amount = "9.99", ...text] = charge.split(" ");
    const { name, product } = merchantOf({ counterparty: text.join(" ") || "SHOP" });
    const refund = amount.startsWith("-");
    return { merchant: name, product, currency: "EUR", amount: amount.replace("-", ""), day: `2024-${day}`, refund };
  });
}

const describePlan = ({ merchant, product, cadence, occurrences, average, opening, priceChanges }) =>
  [
    merchant !== "SHOP" && merchant,
    product,
    `${cadence} ${occurrences} ${toDecimal(average)}`,
    opening && `after ${toDecimal(opening)}`,
    ...priceChanges.map(({ day, from, to }) => `${toDecimal(from)}>${toDecimal(to)}@${day.slice(5)}`),
  ]
    .filter(Boolean)
    .join(" ");

it.each([
  ["month ends", "01-31, 02-29, 03-31, 04-30", ["monthly 4 9.99"]],
  ["a weekly charge that slips a day", "01-01, 01-08, 01-16, 01-22", ["weekly 4 9.99"]],
  ["quarters", "01-01, 04-01, 07-01", ["every ~91d 3 9.99"]],
  ["a missed month", "01-05, 02-05, 03-05, 05-05", ["recurring 4 9.99"]],
  ["a price rise", "01-05 10, 02-05 10, 03-05 11.01, 04-05 11.01", ["monthly 4 10.50 10.00>11.01@03-05"]],
  ["a rise in the latest charge", "01-05 5, 02-05 5, 03-05 5, 04-05 13", ["monthly 4 7.00 5.00>13.00@04-05"]],
  ["a weekly price cut", "01-01 8, 01-08 8, 01-15 6, 01-22 6", ["weekly 4 7.00 8.00>6.00@01-15"]],
  [
    "two rises",
    "01-05 5, 02-05 5, 03-05 6, 04-05 6, 05-05 7, 06-05 7",
    ["monthly 6 6.00 5.00>6.00@03-05 6.00>7.00@05-05"],
  ],
  ["one dearer month", "01-05 5, 02-05 5, 03-05 10, 04-05 5, 05-05 5", ["monthly 5 6.00"]],
  ["part of a first month", "01-22 4.20, 02-01 15, 03-01 15, 04-01 15", ["monthly 4 15.00 after 4.20"]],
  ["a trial", "01-09 1, 02-09 30.20, 03-09 29.80, 04-09 30", ["monthly 4 30.00 after 1.00"]],
  [
    "a rise in a converted price",
    "01-09 9.10, 02-09 9.20, 03-09 9.15, 04-09 12.10, 05-09 12.25",
    ["monthly 5 10.36 9.15>12.10@04-09"],
  ],
  ["a metered bill", "01-12 41, 02-12 47, 03-12 43, 04-12 49", ["monthly 4 45.00"]],
  ["a membership among purchases", "01-05, 01-09 54.10, 02-05, 02-06 3.20, 03-05", ["monthly 3 9.99"]],
  ["a purchase after a membership", "01-05, 02-05, 03-05, 04-05, 04-09 54.10", ["monthly 4 9.99"]],
  [
    "two products with one text, of which one goes up",
    "01-05 3, 01-05 10, 02-05 3, 02-05 10, 03-05 3, 03-05 10, 04-05 3, 04-05 12",
    ["monthly 4 10.50 10.00>12.00@04-05", "monthly 4 3.00"],
  ],
  [
    "two near prices half a month apart",
    "01-02 11, 01-17 11.50, 02-02 11, 02-17 11.50, 03-02 11, 03-17 11.50",
    ["monthly 3 11.50", "monthly 3 11.00"],
  ],
  ["two seats at one price", "01-02, 01-08, 02-02, 02-08, 03-02, 03-08", ["monthly 3 9.99", "monthly 3 9.99"]],
  [
    "two named products at one price",
    "01-02 5 SHOP*A, 01-02 5 SHOP*B, 02-02 5 SHOP*A, 02-02 5 SHOP*B, 03-02 5 SHOP*A, 03-02 5 SHOP*B",
    ["A monthly 3 5.00", "B monthly 3 5.00"],
  ],
  ["codes of letters", "01-02 5 INKPAD QWXZ, 02-02 5 INKPAD HJKA, 03-02 5 INKPAD PLMB", ["INKPAD monthly 3 5.00"]],
  [
    "one code of letters",
    "01-02 5 INKPAD Q1X2Z, 02-02 5 INKPAD HJKAW, 03-02 5 INKPAD P7M8B",
    ["INKPAD monthly 3 5.00"],
  ],
  ["codes in a product's place", "01-02 5 SHOP*QWXZ, 02-02 5 SHOP*HJKA, 03-02 5 SHOP*PLMB", ["monthly 3 5.00"]],
  ["a double charge that was reversed", "01-05, 02-05, 02-06, 02-07 -9.99, 03-05", ["monthly 3 9.99"]],
  ["charges that all came back", "01-05, 01-05 -9.99, 02-05, 02-06 -9.99, 03-05, 03-06 -9.99", []],
  ["two charges", "01-05, 02-05", []],
  ["irregular charges", "01-05, 01-19, 04-02", []],
  ["the weekly shopping", "01-01 62.10, 01-08 65.00, 01-15 60.45, 01-22 66.80", []],
  ["shopping every fourth Saturday", "01-06 141, 02-03 155, 03-02 146, 03-30 160", []],
  ["a daily coffee", "01-01, 01-02, 01-03, 01-04", []],
  ["card checks of zero", "01-05 0, 02-05 0, 03-05 0", []],
])("finds the subscriptions in %s", (_name, series, expected) => {
  for (const charges of [chargesIn(series), chargesIn(series).reverse()]) {
    expect(findSubscriptions(charges).map(describePlan).sort()).toEqual(expected.toSorted());
  }
});

it("does not make one subscription of charges in different currencies", () => {
  const charges = chargesIn("01-05, 02-05, 03-05").map((charge, n) => ({ ...charge, currency: n ? "EUR" : "USD" }));
  expect(findSubscriptions(charges)).toEqual([]);
});

it("takes no weekly shop for a subscription", () => {
  const baskets = fc.uniqueArray(fc.noBias(fc.integer({ min: 7000, max: 9500 })), {
    minLength: 6,
    maxLength: 52,
    size: "max",
  });
  const finds = (cents: number[]) =>
    findSubscriptions(
      cents.map((amount, week) => ({
        merchant: "SHOP",
        currency: "JPY",
        amount: `${amount}`,
        day: addDays("2024-01-06", week * 7),
      })),
    );
  fc.assert(
    fc.property(baskets, (cents) => finds(cents).length === 0),
    { seed: 7, numRuns: 300, endOnFailure: true },
  );
});
