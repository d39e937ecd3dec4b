import type { Cluster, Redis } from "ioredis";
import { LRUCache } from "lru-cache";

/** Records of one kind, as JSON. A store failure, or a record of another format version, throws. */
export interface Records<T> {
  get(id: string): Promise<T | undefined>;
  set(id: string, value: T, ttlMs: number): Promise<void>;
  delete(id: string): Promise<void>;
}

export type RecordsFactory = <T>(kind: string, version: number) => Records<T>;

interface TextStore {
  get(key: string): Promise<string | null | undefined>;
  set(key: string, text: string, ttlMs: number): Promise<unknown>;
  delete(key: string): Promise<unknown>;
}

export function redisRecords(redis: Redis | Cluster, keyPrefix: string): RecordsFactory {
  return versioned({
    get: (key) => redis.get(keyPrefix + key),
    set: (key, text, ttlMs) => redis.set(keyPrefix + key, text, "PX", Math.ceil(ttlMs)),
    delete: (key) => redis.del(keyPrefix + key),
  });
}

export function memoryRecords(): RecordsFactory {
  const cache = new LRUCache<string, string>({ maxSize: 64 * 2 ** 20, sizeCalculation: (text) => text.length + 200 });
  return versioned({
    get: async (key) => cache.get(key),
    set: async (key, text, ttlMs) => cache.set(key, text, { ttl: Math.ceil(ttlMs) }),
    delete: async (key) => cache.delete(key),
  });
}

function versioned(store: TextStore): RecordsFactory {
  return <T>(kind: string, version: number): Records<T> => ({
    async get(id) {
      const text = await store.get(`${kind}:${id}`);
      if (!text) return undefined;
      const record = JSON.parse(text) as { v: number; value: T };
      if (record.v !== version) throw new Error(`A ${kind} record has format version ${record.v}, not ${version}`);
      return record.value;
    },
    async set(id, value, ttlMs) {
      await store.set(`${kind}:${id}`, JSON.stringify({ v: version, value }), ttlMs);
    },
    async delete(id) {
      await store.delete(`${kind}:${id}`);
    },
  });
}
