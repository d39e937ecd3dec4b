import { describe, expect, it } from "vitest";
import { collect, cursorSource, decodePosition, encodePosition, longWalks, walk } from "../src/index.ts";

const day = (number) => new Date(Date.UTC(2026, 0, 1 + number)).toISOString();
const since = day(30).slice(0, 10);
const filter = (row) => row.created >= since;
const ROWS = Array.from({ length: 40 }, (_, id) => ({
  id,
  created: day(id),
  updated: day(id + (id % 7 === 0 ? 45 : 0)),
}));
const WANTED = ROWS.filter(filter).map(({ id }) => id);
const idsOf = (rows) => rows.map(({ id }) => id).sort((a, b) => a - b);
const oldestBy = (time) => ROWS.toSorted((a, b) => a[time].localeCompare(b[time]));
const withOldRowAt = (index) => ROWS.slice(1).reverse().toSpliced(index, 0, ROWS[0]);
const keyOf = (row) => row.id;
const newestFirstBy = [(row) => row.created, (row) => row.updated];

/** Five rows a page, each page beginning `overlap` rows before the last one ended. */
function list(rows, { overlap = 0, total = undefined, ...options } = {}) {
  return cursorSource({
    ...options,
    async fetchPage(cursor = "0") {
      const end = Number(cursor) + 5;
      return { rows: rows.slice(end - 5, end), nextCursor: end < rows.length ? `${end - overlap}` : null, total };
    },
  });
}

/** Goes on through a client's token whenever `maxPages` is reached. */
async function read(source, maxPages, options = {}) {
  const rows = [];
  for (let resume; ; ) {
    const result = await collect(source, { maxPages, resume, ...options });
    rows.push(...result.rows);
    if (!result.resume) return { ...result, ids: idsOf(rows) };
    resume = decodePosition(encodePosition(result.resume, "q"), "q");
  }
}

describe.each([
  ["newest first by creation", oldestBy("created").reverse()],
  ["oldest first by creation", oldestBy("created")],
  ["newest first by update", oldestBy("updated").reverse()],
  ["oldest first by update", oldestBy("updated")],
  ["with one old row second", withOldRowAt(1)],
  ["with one old row at the end of a page", withOldRowAt(4)],
])("a list %s", (_, rows) => {
  const cases = [undefined, 40].flatMap((total) => [1, 99].map((maxPages) => ({ total, maxPages })));

  it.each(cases)(
    "gives each wanted row once, promised order or not, repeats or not: %j",
    async ({ total, maxPages }) => {
      for (const promise of [{}, { newestFirstBy }]) {
        for (const overlap of [0, 2]) {
          const result = await read(list(rows, { keyOf, total, overlap, ...promise }), maxPages, { since, filter });
          expect(result).toMatchObject({ complete: true, ids: WANTED });
        }
      }
    },
  );

  it.each(cases)("is not complete when rows without keys repeat: %j", async ({ total, maxPages }) => {
    expect(await read(list(rows, { total }), maxPages, { since, filter })).toMatchObject({
      complete: true,
      ids: WANTED,
    });
    expect(await read(list(rows, { total, overlap: 1 }), maxPages)).toMatchObject({
      complete: false,
      reason: total ? "count_mismatch" : "shifted",
    });
  });
});

it("ends early only where the order was promised", async () => {
  const pagesOf = async (options) => (await read(list(ROWS.toReversed(), { keyOf, ...options }), 99, { since })).pages;
  expect([await pagesOf({}), await pagesOf({ newestFirstBy })]).toEqual([8, 3]);
});

it("remembers a broken promise when it is resumed", async () => {
  const rows = [ROWS[39], ROWS[0], ...ROWS.slice(1, 38).reverse(), ROWS[38]];
  expect((await read(list(rows, { keyOf, newestFirstBy }), 1, { since, filter })).ids).toEqual(WANTED);
});

it("proves nothing from a page of rows that all have one old time", async () => {
  const rows = ROWS.map((row) => (row.id < 10 ? { ...ROWS[0], id: row.id } : row));
  expect((await read(list(rows, { keyOf, newestFirstBy }), 99, { since, filter })).ids).toEqual(WANTED);
});

it("believes twins on one page, and on two only when the provider's count vouches for them", async () => {
  const twins = (index, total) => read(list(ROWS.toSpliced(index, 0, ROWS[index]), { total }), 99);
  const results = [await twins(1, undefined), await twins(4, 41), await twins(4, undefined)];
  expect(results.map(({ complete }) => complete)).toEqual([true, true, false]);
});

it("does not take a new row's place in the count for a repeat's", async () => {
  const pages = { a: { rows: [1, 2], nextCursor: "b", total: 3 }, b: { rows: [2, 3], hasMore: false, total: 4 } };
  expect((await read(cursorSource({ fetchPage: async (at = "a") => pages[at] }), 99)).reason).toBe("shifted");
});

it("notices a distant repeat after a wait by its key, and after a resume by the count", async () => {
  const source = list([...ROWS, ROWS[0]], { keyOf, total: 40 });
  expect((await read(source, 1)).reason).toBe("count_mismatch");

  const failures = [{ status: 429 }];
  const limited = {
    ...source,
    read: (at) => (at && failures.length ? Promise.reject(failures.pop()) : source.read(at)),
  };
  const rows = [];
  const longWalk = longWalks({ deadline: Infinity, clock: { now: () => 0, sleep: async () => {} } });
  expect(await longWalk((bounds) => walk(limited, bounds, (row) => rows.push(row)))).toBeUndefined();
  expect([rows, failures]).toEqual([ROWS, []]);
});

it("goes on from a token of the first release", async () => {
  const resume = decodePosition("WyJJdnhxdU8wQVZEME8iLCI1IiwwLG51bGwsNSxudWxsXQ", "q");
  expect(await collect(list(ROWS), { maxPages: 99, resume })).toMatchObject({ complete: true, rows: ROWS.slice(5) });
});
