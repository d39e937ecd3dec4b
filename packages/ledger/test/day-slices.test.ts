import { collect, cursorSource } from "@fintech-mcp/pagination";
import { expect, it } from "vitest";
import { addDays, isInPeriod, slicedByDay } from "../src/index.ts";

const YEAR = { from: "2026-01-01", to: "2026-12-31" };
const PAGE = 10;
/** Newest first, with two alike on every day. */
const rowsOf = (length) => Array.from({ length }, (_, at) => ({ day: addDays(YEAR.to, -7 * (at >> 1)) }));

/** A request's round is one more than that of the last request that was answered before it began. */
async function read(rows, { period = YEAR, filter = isInPeriod, change = (page) => page } = {}) {
  const seen = { requests: 0, rounds: 0 };
  const sourceOf = (days) =>
    cursorSource({
      async fetchPage(cursor = "0") {
        const [round, request] = [seen.rounds + 1, ++seen.requests];
        await new Promise(setImmediate);
        seen.rounds = Math.max(seen.rounds, round);
        const all = rows.filter(({ day }) => filter(day, days));
        const end = Number(cursor) + PAGE;
        const page = { rows: all.slice(end - PAGE, end), nextCursor: `${end}`, hasMore: end < all.length };
        return change({ ...page, total: all.length }, request);
      },
    });
  const source = slicedByDay({ period, sourceOf, dayOf: ({ day }) => day });
  return { ...(await collect(source, { maxPages: 100 })), ...seen };
}

it.each([YEAR, { to: YEAR.to }, { from: "1990-01-01" }])("reads ten pages of %j in two rounds", async (period) => {
  const rows = rowsOf(100);
  const found = await read(rows, { period });
  expect(found).toMatchObject({ complete: true, rows, rounds: 2 });
  expect(found.requests).toBeLessThanOrEqual(14);
});

it("gives every row once and in order, whatever the size and spread", async () => {
  for (let length = 0; length < 220; length += 7) {
    for (const spread of [1, 2, 30, 365]) {
      const rows = Array.from({ length }, (_, id) => ({
        id,
        day: addDays(YEAR.to, -Math.floor(spread * (id / length) ** 3)),
      }));
      const period = { ...YEAR, from: addDays(YEAR.to, 1 - spread) };
      expect(await read(rows, { period })).toMatchObject({ complete: true, rows });
    }
  }
});

it.each([
  ["ignores the days", { filter: () => true }],
  ["leaves out a slice's last day", { filter: (day, { from, to }) => day >= from && (day < to || to === YEAR.to) }],
  ["goes by another time zone", { filter: (day, days) => day === YEAR.to || isInPeriod(addDays(day, 1), days) }],
  ["fails once", { change: (page, request) => (request === 3 ? Promise.reject(new Error("busy")) : page) }],
])("reads page by page when the provider %s", async (_quirk, quirk) => {
  const rows = rowsOf(100);
  const found = await read(rows, quirk);
  expect(found).toMatchObject({ complete: true, rows, pages: 10 });
});

it.each([
  ["short", rowsOf(20), {}],
  ["very long", rowsOf(210), { period: {} }],
  ["oldest first", rowsOf(100).reverse(), {}],
  [
    "not counted",
    rowsOf(100).map((row, id) => ({ ...row, id })),
    { change: (page) => ({ ...page, total: undefined }) },
  ],
])("makes no further request for a list that is %s", async (_kind, rows, options) => {
  expect(await read(rows, options)).toMatchObject({ complete: true, rows, requests: rows.length / PAGE });
});
