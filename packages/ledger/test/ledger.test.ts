import { readMoney } from "@fintech-mcp/money";
import { cursorSource, longWalks } from "@fintech-mcp/pagination";
import { expect, it } from "vitest";
import { ledger, PeriodTotals, periodFigures, readLedgers } from "../src/index.ts";

const entry = (date, amount, more = {}) => ({
  date,
  amount: readMoney(amount, "EUR"),
  direction: "out",
  treatment: "counted",
  ...more,
});

it("totals a period over two readings, from places that went through JSON", async () => {
  const rows = [entry("2026-04-01", "8"), entry("2026-03-31", "0.10"), entry("2026-03-01", "0.20")];
  const failures = [{ status: 429, retryAfterMs: 90_000 }];
  async function fetchPage(cursor = "0") {
    if (cursor === "2" && failures.length > 0) throw failures.pop();
    return { rows: [rows[cursor]], nextCursor: cursor === "2" ? null : `${Number(cursor) + 1}` };
  }
  const main = ledger({ name: "main", source: cursorSource({ fetchPage }), movementOf: (row) => row });
  const totals = new PeriodTotals("month");
  const period = { from: "2026-03-01", to: "2026-03-31" };
  const read = (places) =>
    readLedgers([main], { period, places, longWalk: longWalks({ deadline: Date.now() + 60_000 }) }, (each) =>
      totals.add(each),
    );

  const places = new Map();
  expect(await read(places)).toMatchObject({ reason: "rate_limit", retryAfterSeconds: 90 });
  expect(await read(new Map(JSON.parse(JSON.stringify([...places]))))).toBeUndefined();
  expect(periodFigures(totals, "month")).toMatchObject({ rowsInPeriod: 2, groups: [{ name: "2026-03", out: "0.30" }] });
});
