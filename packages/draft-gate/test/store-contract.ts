import { expect, it } from "vitest";
import { type RecordType, transact } from "../src/store/index.ts";
import type { TestStore } from "./stores.ts";

export const COUNTER: RecordType<number> = { name: "counter", version: 1 };

export const increment = (tx) => {
  const next = (tx.get(COUNTER, "n") ?? 0) + 1;
  tx.put(COUNTER, "n", next);
  return next;
};

export function storeContract(open: () => TestStore) {
  it("gives each of 50 racing writers its own turn", async () => {
    const { store } = open();
    const turns = await Promise.all(Array.from({ length: 50 }, () => transact(store, "p", increment)));
    expect(turns.sort((a, b) => a - b)).toEqual(Array.from({ length: 50 }, (_, at) => at + 1));
  });

  it("changes nothing when a record that was only read has changed", async () => {
    const { store } = open();
    await transact(store, "p", increment);
    const records = [
      { key: "other", expected: null, value: "1" },
      { key: "counter:n", expected: null },
    ];
    const indexes = [{ index: "i", member: "m", until: Infinity }];
    expect(await store.write("p", { records, indexes, replicated: false })).toBe(false);
    expect((await store.read("p", ["other"])).values).toEqual([null]);
    expect(await store.members("p", "i", 5)).toEqual({ members: [], total: 0 });
  });

  it("gives each of many readers at once its own answer", async () => {
    const { store } = open();
    const names = Array.from({ length: 400 }, (_, at) => String(at));
    for (const partition of ["p", "q"]) {
      const records = names.map((key) => ({ key, expected: null, value: partition + key }));
      const indexes = names.map((member, at) => ({ index: `i${at % 3}`, member, until: 9e12 + at }));
      await store.write(partition, { records, indexes: partition === "p" ? indexes : [], replicated: false });
    }
    const reads = names.map((key, at) => [at % 2 ? "p" : "q", at % 5 ? [key, "absent", "0"] : []] as const);
    const [snapshots, listings] = await Promise.all([
      Promise.all(reads.map(([partition, keys]) => store.read(partition, [...keys]))),
      Promise.all([
        store.members("p", "i0", 2),
        store.members("q", "i0", 2),
        store.members("p", "i1", 0),
        store.members("p", "i2", 1),
      ]),
    ]);
    expect(snapshots.map(({ values }) => values)).toEqual(
      reads.map(([partition, keys]) => keys.map((key) => (key === "absent" ? null : partition + key))),
    );
    expect(listings).toEqual([
      { members: ["399", "396"], total: 134 },
      { members: [], total: 0 },
      { members: [], total: 133 },
      { members: ["398"], total: 133 },
    ]);
  });

  it("follows one record to another, and deletes", async () => {
    const { store } = open();
    await transact(store, "p", (tx) => {
      tx.put(COUNTER, "pointer", 7);
      tx.put(COUNTER, "7", 42);
    });
    const take = (tx) => {
      const id = tx.get(COUNTER, "pointer").toFixed();
      const value = tx.get(COUNTER, id);
      tx.delete(COUNTER, id);
      return value;
    };
    expect(await transact(store, "p", take)).toBe(42);
    expect(await transact(store, "p", take)).toBeUndefined();
  });

  it("keeps partitions apart, whatever their names hold", async () => {
    const { store } = open();
    for (const partition of ["", "}", "a}:b", "a"]) expect(await transact(store, partition, increment)).toBe(1);
  });

  it("fails closed on a record of another version", async () => {
    const { store } = open();
    await transact(store, "p", (tx) => tx.put({ ...COUNTER, version: 2 }, "n", 1));
    await expect(transact(store, "p", increment)).rejects.toMatchObject({ code: "unknown_version" });
  });

  it("upgrades an older record step by step, and stores the new format only when it is written", async () => {
    const { store } = open();
    const third = { ...COUNTER, version: 3, upgrades: { 1: (n) => ({ n }), 2: ({ n }) => ({ counts: [n] }) } };
    await transact(store, "p", (tx) => {
      tx.put(COUNTER, "n", 7);
      tx.put({ ...COUNTER, version: 2 }, "m", { n: 8 });
    });
    const both = (tx) => [tx.get(third, "n"), tx.get(third, "m")];
    expect(await transact(store, "p", both)).toEqual([{ counts: [7] }, { counts: [8] }]);
    expect(await transact(store, "p", increment)).toBe(8);

    await transact(store, "p", (tx) => tx.put(third, "n", tx.get(third, "n")));
    expect(await transact(store, "p", (tx) => tx.get(third, "n"))).toEqual({ counts: [8] });
    await expect(transact(store, "p", increment)).rejects.toMatchObject({ code: "unknown_version" });
  });

  it.each([
    ["an older record with no upgrades", 1, undefined],
    ["an older record with a step missing", 1, { 1: (n) => n }],
    ["a newer record, whatever steps there are", 4, { 3: (n) => n, 4: (n) => n }],
  ])("refuses %s", async (_name, version, upgrades) => {
    const { store } = open();
    await transact(store, "p", (tx) => tx.put({ ...COUNTER, version }, "n", 1));
    await expect(transact(store, "p", (tx) => tx.get({ ...COUNTER, version: 3, upgrades }, "n"))).rejects.toMatchObject(
      {
        code: "unknown_version",
        message: `A counter record has format ${version}, and this program reads format 3.`,
      },
    );
  });

  it("tells its own time", async () => {
    const { store, advance } = open();
    const before = await transact(store, "p", (tx) => tx.now);
    await advance(86_400_000);
    expect((await transact(store, "p", (tx) => tx.now)) - before).toBeGreaterThanOrEqual(86_400_000);
  });

  it("drops a record after its TTL, unless it was rewritten without one", async () => {
    const { store, advance } = open();
    await transact(store, "p", (tx) => tx.put(COUNTER, "kept", 1, 20));
    await transact(store, "p", (tx) => {
      tx.put(COUNTER, "kept", 2);
      tx.put(COUNTER, "dropped", 1, 30);
    });
    await advance(30);
    const both = () => transact(store, "p", (tx) => [tx.get(COUNTER, "kept"), tx.get(COUNTER, "dropped")]);
    await expect.poll(both, { timeout: 30_000 }).toEqual([2, undefined]);
  });

  it("lists index members until their time", async () => {
    const { store, advance } = open();
    await transact(store, "p", (tx) => {
      tx.index("i", "soon", tx.now + 600_000);
      tx.index("i", "always", Infinity);
      tx.index("i", "later", tx.now + 6_000_000);
    });
    expect(await store.members("p", "i", 2)).toEqual({ members: ["always", "later"], total: 3 });
    await advance(600_000);
    await transact(store, "p", (tx) => tx.index("i", "always", 0));
    expect(await store.members("p", "i", 5)).toEqual({ members: ["later"], total: 1 });
  });
}
