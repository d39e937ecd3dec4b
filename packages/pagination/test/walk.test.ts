import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import {
  collect,
  cursorSource,
  decodePosition,
  describePage,
  encodePosition,
  numberedSource,
  walk,
} from "../src/index.ts";

fc.configureGlobal({ seed: 8288, numRuns: 300 });
const range = (length) => Array.from({ length }, (_, index) => index);
const keyOf = (row) => row;
const maxPages = 10_000;

function byCursor(list, size, options = { keyOf }) {
  return cursorSource({
    ...options,
    async fetchPage(cursor) {
      const start = cursor === undefined ? 0 : list.indexOf(Number(cursor)) + 1;
      const rows = list.slice(start, start + size);
      return { rows, nextCursor: start + size < list.length ? String(rows.at(-1)) : null, total: list.length };
    },
  });
}

function byNumber(list, size) {
  return numberedSource({
    keyOf,
    fetchPage: async (page) => ({
      rows: list.slice((page - 1) * size, page * size),
      totalPages: Math.ceil(list.length / size),
      total: list.length,
    }),
  });
}

const withoutKeys = (list, size) => byCursor(list, size, {});
const scripted = (pages, options = {}) => cursorSource({ ...options, fetchPage: async (at = "first") => pages[at] });
const small = (max) => fc.integer({ min: 1, max });

describe.each([
  ["cursors", byCursor],
  ["cursors without keys", withoutKeys],
  ["page numbers", byNumber],
])("over %s", (_, makeSource) => {
  it("gives every match once, however the walk is cut and resumed", async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(60), small(9), small(7), small(3), small(5), async (length, size, limit, cap, nth) => {
        const filter = (row) => row % nth === 0;
        const found = [];
        let result = {};
        for (let call = 0; call <= length + 1 && !result.complete; call++) {
          const resume = result.resume && decodePosition(encodePosition(result.resume, "q"), "q");
          result = await collect(makeSource(range(length), size), { maxPages: cap, limit, filter, resume });
          expect(result.rows.length).toBeLessThanOrEqual(limit);
          found.push(...result.rows);
        }
        expect(result.complete).toBe(true);
        expect(found).toEqual(range(length).filter(filter));
      }),
    );
  });

  it("never repeats a row, or misses one and claims completeness, while rows arrive", async () => {
    await fc.assert(
      fc.asyncProperty(small(40), small(6), small(9), fc.array(fc.nat(8)), async (length, size, limit, arrivals) => {
        const list = range(length);
        const pending = [...arrivals];
        const arrive = () => range(pending.pop() ?? 0).forEach(() => void list.unshift(list.length));
        const found = [];
        let result = {};
        do {
          result = await collect(makeSource(list, size), { maxPages, limit, resume: result.resume, onPage: arrive });
          found.push(...result.rows);
          arrive();
        } while (result.resume);
        expect(new Set(found).size).toBe(found.length);
        if (result.complete) expect(found.filter((row) => row < length)).toEqual(range(length));
        else expect([makeSource, result.reason]).toEqual([withoutKeys, "shifted"]);
      }),
    );
  });

  it("ends complete at `until` without reading on", async () => {
    const result = await collect(makeSource(range(100), 10), { maxPages, until: (row) => row >= 15 });
    expect(result).toMatchObject({ complete: true, rows: range(15), pages: 2 });
  });
});

describe("a list that changes", () => {
  it("drops the rows that new ones push onto the next page", async () => {
    const list = range(30);
    const result = await collect(byNumber(list, 10), { maxPages, onPage: () => void list.unshift(list.length) });
    expect(result).toMatchObject({ complete: true, rows: range(30) });
  });

  it.each([25, 2100])("finds its place again after %i new rows", async (count) => {
    const list = range(30);
    const { resume } = await collect(byNumber(list, 10), { maxPages, limit: 13 });
    list.unshift(...range(count).map((row) => row + 100));
    expect(await collect(byNumber(list, 10), { maxPages, resume })).toMatchObject({
      complete: true,
      rows: range(30).slice(13),
    });
  });

  it.each([
    [
      "goes back for the rows that a removal pulled up",
      (list) => list.splice(0, 3),
      { complete: true, rows: range(30) },
    ],
    ["reads rows added at the end", (list) => list.push(30), { complete: true, rows: range(31) }],
    ["reports a removal that took its place", (list) => list.splice(9, 1), { reason: "shifted", rows: range(10) }],
  ])("%s", async (_, change, expected) => {
    const list = range(30);
    const onPage = ({ pages }) => void (pages === 1 && change(list));
    expect(await collect(byNumber(list, 10), { maxPages, onPage })).toMatchObject(expected);
  });

  it("reports that the row to resume after is gone", async () => {
    const { resume } = await collect(byCursor(range(30), 10), { maxPages, limit: 3 });
    const result = await collect(byCursor(range(30).slice(5), 10), { maxPages, resume });
    expect(result).toMatchObject({ reason: "shifted", rows: [] });
  });
});

describe("a provider whose paging is broken", () => {
  const stuck = { rows: [1, 2], nextCursor: "b" };
  it.each([
    ["ignores the cursor", { first: stuck, b: stuck }, {}, "cursor_loop", [1, 2]],
    ["loops", { first: stuck, b: { rows: [2, 3], nextCursor: "c" }, c: stuck }, { keyOf }, "cursor_loop", [1, 2, 3]],
    ["says nothing of the end", { first: { rows: [1] } }, {}, "truncated", [1]],
    ["has more but no cursor", { first: { rows: [1], hasMore: true, nextCursor: null } }, {}, "truncated", [1]],
    ["ends short of its total", { first: { rows: [1], hasMore: false, total: 2 } }, {}, "count_mismatch", [1]],
    ["runs past its total", { first: { ...stuck, total: 1 } }, {}, "count_mismatch", [1, 2]],
  ])("is not believed when it %s", async (_, pages, options, reason, rows) => {
    const result = await collect(scripted(pages, options), { maxPages });
    expect(result).toMatchObject({ complete: false, reason, rows });
    expect(result.resume).toBeUndefined();
  });

  it("is followed through an empty page", async () => {
    const source = scripted({ first: { rows: [], nextCursor: "b" }, b: { rows: [1], hasMore: false } });
    expect(await collect(source, { maxPages })).toMatchObject({ complete: true, rows: [1] });
  });
});

describe("bounds", () => {
  const thenCalling = (later) =>
    cursorSource({ fetchPage: async (cursor, signal) => (cursor ? later(signal) : { rows: [1], nextCursor: "b" }) });

  it("leaves a hung request at the deadline, and aborts it", async () => {
    vi.useFakeTimers();
    const hang = vi.fn(() => new Promise(() => {}));
    const walking = collect(thenCalling(hang), { maxPages, deadline: Date.now() + 1000 });
    await vi.advanceTimersByTimeAsync(1000);
    vi.useRealTimers();
    expect(await walking).toMatchObject({ reason: "deadline", rows: [1], resume: { page: "b" } });
    expect(hang.mock.calls[0][0].aborted).toBe(true);
  });

  it("stops when cancelled in the middle of a request", async () => {
    const caller = new AbortController();
    const source = thenCalling((signal) => {
      caller.abort();
      signal.throwIfAborted();
    });
    expect(await collect(source, { maxPages, signal: caller.signal })).toMatchObject({ reason: "aborted", rows: [1] });
  });

  it("pauses for the errors it is told to, and throws the rest", async () => {
    const error = new Error("busy");
    const source = thenCalling(() => Promise.reject(error));
    expect(await collect(source, { maxPages, interruptOn: () => true })).toMatchObject({
      reason: "interrupted",
      error,
    });
    await expect(collect(source, { maxPages })).rejects.toBe(error);
  });

  it("says whether a further match was seen, without another request", async () => {
    const source = byCursor(range(20), 10);
    expect(await collect(source, { maxPages, limit: 9 })).toMatchObject({ moreMatches: true, pages: 1 });
    expect(await collect(source, { maxPages, limit: 10 })).toMatchObject({ moreMatches: false, pages: 1 });
    expect(await collect(source, { maxPages, limit: 20 })).toMatchObject({ complete: true });
  });

  it("streams 50,000 rows", async () => {
    let total = 0;
    const result = await walk(byNumber(range(50_000), 200), { maxPages }, (row) => {
      total += row;
    });
    expect(result).toMatchObject({ complete: true, pages: 250, scanned: 50_000 });
    expect(total).toBe((49_999 * 50_000) / 2);
  });
});

it("refuses a token that is damaged or from another query", async () => {
  const { resume } = await collect(byCursor(range(9), 5), { maxPages, limit: 2 });
  const token = encodePosition(resume, ["cards", "frozen"]);
  expect(decodePosition(token, ["cards", "active"])).toBeUndefined();
  for (const bad of ["", "e30", token.slice(0, -2), `${token}A`, "A".repeat(5000)]) {
    expect(decodePosition(bad, ["cards", "frozen"])).toBeUndefined();
  }
});

it("describes an empty list as one page", () => {
  expect(describePage({ page: 1, pageSize: 20, total: 0 })).toEqual({ totalPages: 1, hasMore: false });
  expect(describePage({ page: 1, pageSize: 20, total: 21 })).toEqual({ totalPages: 2, hasMore: true });
});
