import fc from "fast-check";
import { expect, it } from "vitest";
import { fromMinorUnits, KEPT_APART, PeriodTotals } from "../src/index.ts";

const movement = fc.record({
  date: fc.constantFrom("2025-12-31", "2026-01-01", "2026-01-31", "2026-02-01"),
  amount: fc.tuple(fc.bigInt(0n, 10n ** 18n), fc.constantFrom("EUR", "JPY")).map((args) => fromMinorUnits(...args)),
  direction: fc.constantFrom("in", "out"),
  treatment: fc.oneof(fc.constant("counted"), fc.constantFrom(...KEPT_APART)),
  type: fc.constantFrom("fee", "deposit", null),
  counterparty: fc.constantFrom("A", "B", "C", "__proto__", ""),
});

const spend = (counterparty, cents, more = {}) => ({
  date: "2026-01-01",
  amount: fromMinorUnits(cents, "EUR"),
  direction: "out",
  treatment: "counted",
  counterparty,
  ...more,
});

function totalled(groupBy, rows, saved) {
  const totals = new PeriodTotals(groupBy, saved);
  for (const row of rows) totals.add(row);
  return totals;
}

it("equals a plain sum, wherever it is saved and restored", () => {
  const groupBy = fc.constantFrom("month", "counterparty", "type");
  const units = (amounts) => amounts.reduce((total, amount) => total + amount.units, 0n);
  fc.assert(
    fc.property(fc.array(movement, { size: "medium" }), groupBy, fc.nat(50), (rows, by, cut) => {
      const saved = JSON.parse(JSON.stringify(totalled(by, rows.slice(0, cut)).save()));
      const { totals, groups, others, apart } = totalled(by, rows.slice(cut), saved).summary(2);
      expect([...totals, ...apart].reduce((count, flow) => count + flow.count, 0)).toBe(rows.length);
      for (const { treatment = "counted", currency, ...flow } of [...totals, ...apart]) {
        const own = rows.filter((row) => row.treatment === treatment && row.amount.currency === currency);
        const side = (direction) => units(own.filter((row) => row.direction === direction).map((row) => row.amount));
        expect([flow.in.units, flow.out.units, flow.net.units]).toEqual([
          side("in"),
          side("out"),
          side("in") - side("out"),
        ]);
      }
      for (const total of totals) {
        const parts = [...groups, ...others].filter((flow) => flow.currency === total.currency);
        expect(units(parts.map((part) => part.out))).toBe(total.out.units);
        expect(parts.length).toBeLessThanOrEqual(3);
      }
    }),
    { seed: 2026 },
  );
});

it("shows the largest names, or the latest months in order", () => {
  const rows = [
    spend("A", 1, { date: "2026-03-09" }),
    spend(" ", 9, { date: "2026-02-28" }),
    spend("B", 2),
    spend("B ", 3),
  ];
  const names = (by) =>
    totalled(by, rows)
      .summary(2)
      .groups.map((group) => group.name);
  expect(names("counterparty")).toEqual([null, "B"]);
  expect(names("month")).toEqual(["2026-02", "2026-03"]);
});

it("never guesses a direction", () => {
  const { totals, apart } = totalled("month", [spend("A", 5, { direction: undefined }), spend("A", -7)]).summary(5);
  expect(totals).toEqual([]);
  expect(apart).toMatchObject([{ treatment: "unknown", undirected: { units: 12n }, out: { units: 0n }, count: 2 }]);
});

it("stays bounded and exact with a new name on every row, and stops claiming a ranking", () => {
  const totals = totalled(
    "counterparty",
    Array.from({ length: 50_000 }, (_, index) => spend(`Shop ${index}`, 3)),
  );
  expect(totals.save().length).toBeLessThanOrEqual(5001);
  expect(totals.summary(10)).toMatchObject({ ranked: false, totals: [{ out: { units: 150_000n }, count: 50_000 }] });
});
