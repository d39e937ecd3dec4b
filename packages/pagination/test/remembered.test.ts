import fc from "fast-check";
import { expect, it } from "vitest";
import { catchUp, ListLostError, memoryTable, RememberedList } from "../src/index.ts";

const FORMAT = {
  idOf: ({ id }) => id,
  changedAt: ({ updated }) => updated,
  merge: (kept, seen) => (seen.updated > kept.updated ? seen : kept),
  entriesOf: ({ id }) => [["all", id]],
  pack: ({ id, created, updated }) => [id, created, updated],
  unpack: ([id, created, updated]) => ({ id, created, updated }),
};
const ORDERS = {
  "newest created first": (a, b) => b.created - a.created,
  "oldest created first": (a, b) => a.created - b.created,
  "newest updated first": (a, b) => b.updated - a.updated,
  "oldest updated first": (a, b) => a.updated - b.updated,
  scattered: (a, b) => ((a.created * 7919) % 101) - ((b.created * 7919) % 101),
};
const PAGE = 5;

function provider({ order = "newest created first", totals = true, repeats = 0 } = {}) {
  const rows = [];
  let time = 0;
  const state = {
    rows,
    requests: 0,
    beforePage: (_cursor): unknown => undefined,
    add(count = 1) {
      for (let made = 0; made < count; made++) rows.push({ id: `row-${++time}`, created: time, updated: time });
    },
    touch(at) {
      if (rows.length > 0) rows[at % rows.length] = { ...rows[at % rows.length], updated: ++time };
    },
    async fetchPage(cursor) {
      state.requests++;
      await state.beforePage(cursor);
      const start = Number(cursor ?? 0);
      const hasMore = start + PAGE < rows.length;
      return {
        rows: rows.toSorted(ORDERS[order]).slice(start, start + PAGE),
        hasMore,
        nextCursor: hasMore ? `${start + PAGE - repeats}` : null,
        total: totals ? rows.length : undefined,
      };
    },
  };
  return state;
}

function reader(source, list = new RememberedList(memoryTable(), FORMAT)) {
  return async () => {
    const kept = list.open();
    const options = { fetchPage: source.fetchPage, isRefusal: (error) => error.message === "refused", viewer: "one" };
    const proved = await catchUp(kept, { ...options, deadline: Date.now() + 60_000 });
    return { proved, ids: await kept.keys({ term: "all" }) };
  };
}
const idsOf = ({ rows }) => rows.map(({ id }) => id).sort();

it("holds every row whenever it says so, in any order, with repeats, with or without a total", async () => {
  const shape = fc.record({ order: fc.constantFrom(...Object.keys(ORDERS)), totals: fc.boolean(), repeats: fc.nat(2) });
  const steps = fc.array(fc.record({ added: fc.nat(14), touched: fc.array(fc.nat(99), { maxLength: 8 }) }));
  const property = fc.asyncProperty(shape, steps, async (settings, changes) => {
    const source = provider(settings);
    const read = reader(source);
    for (const { added, touched } of changes) {
      source.add(added);
      for (const at of touched) source.touch(at);
      expect(await read()).toEqual({ proved: true, ids: idsOf(source) });
    }
  });
  await fc.assert(property, { seed: 16, numRuns: 150 });
});

it("misses no earlier row when one changes and another is made in the middle of a read", async () => {
  const shape = fc.record({ order: fc.constantFrom(...Object.keys(ORDERS)), totals: fc.boolean() });
  const property = fc.asyncProperty(shape, fc.nat(5), fc.nat(29), async (settings, page, at) => {
    const source = provider(settings);
    source.add(30);
    const before = idsOf(source);
    source.beforePage = () => {
      if (source.requests !== page + 1) return;
      source.touch(at);
      source.add();
    };
    const read = reader(source);
    const first = await read();
    const { proved, ids } = first.proved ? first : await read();
    expect([proved, before.filter((id) => !ids.includes(id))]).toEqual([true, []]);
  });
  await fc.assert(property, { seed: 16, numRuns: 300 });
});

it.each(Object.keys(ORDERS).slice(0, 4))("needs one request for a new row in a list that is %s", async (order) => {
  const source = provider({ order });
  source.add(202);
  const read = reader(source);
  await read();
  source.add();
  source.requests = 0;
  expect([await read(), source.requests]).toEqual([{ proved: true, ids: idsOf(source) }, 1]);
});

it("goes on from where a failure stopped it, and starts again if that cursor is refused", async () => {
  for (const [refusals, requests] of [
    [0, 11],
    [1, 22],
  ]) {
    const source = provider();
    source.add(100);
    const read = reader(source);
    source.beforePage = (cursor) => cursor === "50" && Promise.reject(new Error("down"));
    await expect(read()).rejects.toThrow("down");
    let left = refusals;
    source.beforePage = (cursor) => cursor === "50" && left-- > 0 && Promise.reject(new Error("refused"));
    source.requests = 0;
    expect([await read(), source.requests]).toEqual([{ proved: true, ids: idsOf(source) }, requests]);
  }
});

it("proves nothing from pages that fall short of their total", async () => {
  const source = provider();
  source.add(12);
  const read = reader({ fetchPage: async (cursor) => ({ ...(await source.fetchPage(cursor)), total: 13 }) });
  expect([(await read()).proved, (await read()).proved]).toEqual([false, false]);
});

it("does not let a row that left the list stand in for a new one", async () => {
  const source = provider({ order: "scattered" });
  source.add(40);
  const read = reader(source);
  await read();
  source.rows.pop();
  await read();
  source.add();
  expect((await read()).ids).toEqual(expect.arrayContaining(idsOf(source)));
});

it("shares a walk between calls", async () => {
  const source = provider();
  source.add(200);
  const read = reader(source);
  const results = await Promise.all(Array.from({ length: 20 }, read));
  expect(results.every(({ proved }) => proved)).toBe(true);
  expect(source.requests).toBeLessThanOrEqual(40 + 2 * 20);
});

it("refuses to answer from a table that was emptied during the use", async () => {
  let table = memoryTable();
  const swappable = {
    read: (...all) => table.read(...all),
    write: (...all) => table.write(...all),
    lease: table.lease,
  };
  const source = provider();
  source.add(20);
  source.beforePage = (cursor) => {
    if (cursor === "10") table = memoryTable();
  };
  await expect(reader(source, new RememberedList(swappable, FORMAT))()).rejects.toThrow(ListLostError);
});
