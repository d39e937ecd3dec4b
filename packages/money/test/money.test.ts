import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as m from "../src/index.ts";

fc.configureGlobal({ seed: 4217, numRuns: 300 });
const currency = fc.constantFrom("JPY", "GBP", "KWD", "USDC", "DAI");
const units = fc.oneof(fc.bigInt(-99_999n, 99_999n), fc.bigInt(-(10n ** 30n), 10n ** 30n));
const gbp = (text) => m.parseMoney(text, "GBP");
const refusal = (code) => expect.objectContaining({ name: "MoneyError", code });

describe("parseMoney", () => {
  it("reads back whatever toDecimal wrote", () => {
    fc.assert(
      fc.property(units, currency, (count, code) => {
        expect(m.toMinorUnits(m.parseMoney(m.toDecimal(m.fromMinorUnits(count, code)), code))).toBe(count);
      }),
    );
  });

  it.each([
    ["100.00", "JPY", "100"],
    ["1.5", "KWD", "1.500"],
    ["7", "MGA", "7.00"],
    ["-0", "GBP", "0.00"],
    ["9007199254740993", "JPY", "9007199254740993"],
  ])("takes %s %s as %s", (text, code, decimal) => {
    expect(m.toDecimal(m.parseMoney(text, code))).toBe(decimal);
  });

  it.each(["", "-", ".5", "5.", "-.5", "1,250", "1e3", " 1", "1\n", "+1", "1.2.3", "0x10", "١٢", "NaN", null, 5])(
    "refuses %j",
    (text) => expect(() => gbp(text)).toThrow(refusal("invalid_amount")),
  );

  it.each([
    ["100.50", "JPY", "too_many_decimals"],
    ["1.000", "JPY", "too_many_decimals"],
    ["1.250", "GBP", "too_many_decimals"],
    ["9".repeat(65), "GBP", "too_large"],
    ["1", "ZZZ", "unknown_currency"],
    ["1", "constructor", "unknown_currency"],
    ["1", "<b>", "invalid_currency"],
  ])("refuses %s %s as %s", (text, code, reason) => {
    expect(() => m.parseMoney(text, code)).toThrow(refusal(reason));
  });
});

describe("readMoney", () => {
  it("recovers the amount from its JSON number", () => {
    fc.assert(
      fc.property(fc.bigInt(-(2n ** 52n), 2n ** 52n), currency, (count, code) => {
        const amount = m.fromMinorUnits(count, code);
        expect(m.readMoney(JSON.parse(JSON.stringify(m.toNumber(amount))), code)).toEqual(amount);
      }),
    );
  });

  it.each([
    ["12.5000", "gbp", "12.50 GBP"],
    ["0.0125", "GBP", "0.0125 GBP"],
    ["0E-8", "GBP", "0.00 GBP"],
    ["1.25E+3", "JPY", "1,250 JPY"],
    [1.5e-7, "BTC", "0.00000015 BTC"],
    [250.5, "DAI", "250.500000000000000000 DAI"],
    [-0, "USD", "0.00 USD"],
  ])("reads %j %s as %s", (value, code, text) => {
    expect(m.formatMoney(m.readMoney(value, code))).toBe(text);
  });

  it.each([
    [0.1 + 0.2, "unsafe_number"],
    [1e21, "unsafe_number"],
    [2 ** 53 / 100, "unsafe_number"],
    [1e300, "too_large"],
    [1e-30, "too_many_decimals"],
    [Number.NaN, "invalid_amount"],
    [Number.POSITIVE_INFINITY, "invalid_amount"],
    [null, "invalid_amount"],
  ])("refuses %j as %s", (value, reason) => {
    expect(() => m.readMoney(value, "GBP")).toThrow(refusal(reason));
  });
});

describe("arithmetic", () => {
  it("agrees with integer arithmetic across scales", () => {
    const reported = fc.tuple(fc.bigInt(-(10n ** 20n), 10n ** 20n), fc.integer({ min: 0, max: 8 }));
    const read = ([count, places]) => m.readMoney(`${count}e-${places}`, "GBP");
    const exact = ([count, places]) => count * 10n ** BigInt(8 - places);
    fc.assert(
      fc.property(fc.array(reported, { minLength: 2 }), (rows) => {
        const total = rows.reduce((soFar, row) => soFar + exact(row), 0n);
        const [a, b] = rows;
        expect(m.compare(m.sum(rows.map(read), "GBP"), read([total, 8]))).toBe(0);
        expect(m.subtract(read(a), read(b)).units < 0n).toBe(exact(a) < exact(b));
        expect(m.compare(read(a), read(b))).toBe(Math.sign(Number(exact(a) - exact(b))));
      }),
    );
  });

  it("keeps currencies apart", () => {
    const yen = m.parseMoney("5", "JPY");
    for (const combine of [m.add, m.subtract, m.compare, (a, b) => m.average([a, b])]) {
      expect(() => combine(gbp("1"), yen)).toThrow(refusal("currency_mismatch"));
    }
    expect(() => m.sum([m.parseMoney("1", "EUR")], "GBP")).toThrow(refusal("currency_mismatch"));
    expect(m.totalsByCurrency([yen, gbp("1"), yen]).map(m.toDecimal)).toEqual(["1.00", "10"]);
  });

  it.each([
    [["0.02", "0.03"], "0.02"],
    [["0.03", "0.04"], "0.04"],
    [["-0.03", "-0.04"], "-0.04"],
    [["1", "1", "0"], "0.67"],
  ])("averages %j to %s", (amounts, mean) => {
    expect(m.toDecimal(m.average(amounts.map(gbp)))).toBe(mean);
  });

  it("has no average of nothing", () => expect(() => m.average([])).toThrow(refusal("no_amounts")));
});

describe("output", () => {
  it("groups digits as Intl does", () => {
    const intl = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" });
    fc.assert(
      fc.property(units, (count) => {
        const amount = m.fromMinorUnits(count, "USD");
        expect(m.formatMoney(amount, { symbol: "$" })).toBe(intl.format(m.toDecimal(amount)));
      }),
    );
  });

  it("refuses to lose a digit", () => {
    expect(() => m.toMinorUnits(m.readMoney("0.005", "GBP"))).toThrow(refusal("too_many_decimals"));
    expect(() => m.toNumber(gbp("90071992547409.93"))).toThrow(refusal("unsafe_number"));
    expect(() => m.toNumber(m.parseMoney("1.000000000000000001", "DAI"))).toThrow(refusal("unsafe_number"));
    expect(() => m.fromMinorUnits(2 ** 53, "USD")).toThrow(refusal("unsafe_number"));
    expect(() => m.fromMinorUnits(1.5, "USD")).toThrow(refusal("invalid_amount"));
  });
});
