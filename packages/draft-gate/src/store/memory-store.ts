import { LRUCache } from "lru-cache";
import type { KeyStore, RecordChange, Store } from "./store.ts";

const RECORD_OVERHEAD = 200;

export interface MemoryStoreOptions {
  /** Epoch milliseconds. Defaults to `Date.now`. */
  now?: () => number;
  /** Past this many characters, the least recently used records are forgotten. Never set it for a gate. */
  maxSize?: number;
}

/** A store for one process, for tests and demos. It forgets everything on exit, so it must not guard real money. */
export function createMemoryStore(options: MemoryStoreOptions = {}): Store & KeyStore {
  const { now = Date.now, maxSize = Number.MAX_SAFE_INTEGER } = options;
  const records = new LRUCache<string, { value: string; until: number }>({
    maxSize,
    sizeCalculation: ({ value }, key) => key.length + value.length + RECORD_OVERHEAD,
  });
  const indexes = new Map<string, Map<string, number>>();
  let writesUntilSweep = 0;

  const qualify = (partition: string, key: string): string => `${partition.length}:${partition}:${key}`;

  function current(key: string): string | null {
    const record = records.get(key);
    return record && record.until > now() ? record.value : null;
  }

  function put(key: string, value: string | null | undefined, ttlMs = Infinity): void {
    if (value === null) records.delete(key);
    else if (value !== undefined) records.set(key, { value, until: now() + ttlMs });
    if (--writesUntilSweep < 0) sweep();
  }

  function swap(changes: RecordChange[], keyOf: (key: string) => string): boolean {
    if (changes.some(({ key, expected }) => current(keyOf(key)) !== expected)) return false;
    for (const { key, value, ttlMs } of changes) put(keyOf(key), value, ttlMs);
    return true;
  }

  const lone = (key: string): string => `:${key}`;
  const listAt = (key: string): string[] => JSON.parse(current(lone(key)) ?? "[]");

  // Sweeping once per as many writes as there are records keeps the cost of a write constant.
  function sweep(): void {
    const time = now();
    for (const [key, { until }] of [...records]) if (until <= time) records.delete(key);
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
      if (!swap(write.records, (key) => qualify(partition, key))) return false;
      for (const { index, member, until } of write.indexes) {
        const key = qualify(partition, index);
        const entries = indexes.get(key) ?? new Map<string, number>();
        if (until > now()) indexes.set(key, entries.set(member, until));
        else entries.delete(member);
      }
      return true;
    },

    async members(partition, index, limit) {
      const entries = liveEntries(qualify(partition, index));
      if (limit > 0) entries.sort(([, a], [, b]) => Number(b > a) - Number(b < a));
      return { members: entries.slice(0, limit).map(([member]) => member), total: entries.length };
    },

    get: async (key) => current(lone(key)),
    set: async (key, value, ttlMs) => put(lone(key), value, ttlMs),
    delete: async (key) => put(lone(key), null),
    swap: async (change) => swap([change], lone),
    async push(key, entry, max, ttlMs) {
      const entries = [entry, ...listAt(key)];
      put(lone(key), JSON.stringify(entries.slice(0, max)), ttlMs);
      return entries.slice(max);
    },
    list: async (key) => listAt(key),
    async unlist(key, entry) {
      const leftMs = (records.get(lone(key))?.until ?? 0) - now();
      put(lone(key), JSON.stringify(listAt(key).filter((other) => other !== entry)), leftMs);
    },
  };
}
