import type { Store } from "./store.ts";

export interface MemoryStoreOptions {
  /** Epoch milliseconds. Defaults to `Date.now`. */
  now?: () => number;
}

/** A store for one process, for tests and demos. It forgets everything on exit, so it must not guard real money. */
export function createMemoryStore({ now = Date.now }: MemoryStoreOptions = {}): Store {
  const records = new Map<string, { value: string; until: number }>();
  const indexes = new Map<string, Map<string, number>>();
  let writesUntilSweep = 0;

  const qualify = (partition: string, key: string): string => `${partition.length}:${partition}:${key}`;

  function current(key: string): string | null {
    const record = records.get(key);
    return record && record.until > now() ? record.value : null;
  }

  // Sweeping once per as many writes as there are records keeps the cost of a write constant.
  function sweep(): void {
    const time = now();
    for (const [key, { until }] of records) if (until <= time) records.delete(key);
    for (const key of indexes.keys()) if (liveEntries(key).length === 0) indexes.delete(key);
    writesUntilSweep = records.size + 1000;
  }

  function liveEntries(key: string): [member: string, until: number][] {
    const entries = indexes.get(key) ?? new Map<string, number>();
    const time = now();
    for (const [member, until] of entries) if (until <= time) entries.delete(member);
    return [...entries];
  }

  return {
    async read(partition, keys) {
      return { now: now(), values: keys.map((key) => current(qualify(partition, key))) };
    },

    async write(partition, write) {
      if (write.records.some(({ key, expected }) => current(qualify(partition, key)) !== expected)) return false;
      for (const { key, value, ttlMs = Infinity } of write.records) {
        if (value === null) records.delete(qualify(partition, key));
        else if (value !== undefined) records.set(qualify(partition, key), { value, until: now() + ttlMs });
      }
      for (const { index, member, until } of write.indexes) {
        const key = qualify(partition, index);
        const entries = indexes.get(key) ?? new Map<string, number>();
        if (until > now()) indexes.set(key, entries.set(member, until));
        else entries.delete(member);
      }
      if (--writesUntilSweep < 0) sweep();
      return true;
    },

    async members(partition, index, limit) {
      const entries = liveEntries(qualify(partition, index));
      if (limit > 0) entries.sort(([, a], [, b]) => Number(b > a) - Number(b < a));
      return { members: entries.slice(0, limit).map(([member]) => member), total: entries.length };
    },
  };
}
