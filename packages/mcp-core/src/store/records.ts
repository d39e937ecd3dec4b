import { storeErrorOf } from "@fintech-mcp/draft-gate/store";
import type { Cluster, Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import { decodeRecord, encodeRecord } from "./record-format.ts";

/** Records of one kind, as JSON. A store failure, or a record of another format version, throws. */
export interface Records<T> {
  get(id: string): Promise<T | undefined>;
  /** Redis never evicts, so give a `cap` to any record of some size that a user can make at will. */
  set(id: string, value: T, ttlMs: number, cap?: Cap): Promise<void>;
  delete(id: string): Promise<void>;
}

/** Keeps only an owner's newest `max` records of a kind. */
interface Cap {
  owner: string;
  max: number;
}

export type RecordsFactory = <T>(kind: string, version: number) => Records<T>;

interface TextStore {
  get(key: string): Promise<string | null | undefined>;
  set(key: string, text: string, ttlMs: number): Promise<unknown>;
  delete(key: string): Promise<unknown>;
  /** Atomically puts `id` at the head of a list, and returns the ids that this pushes past `max`. */
  enlist(key: string, id: string, max: number, ttlMs: number): Promise<string[]>;
}

/** KEYS: a list. ARGV: an id, the list's length at most, its lifetime. Returns the ids that were dropped. */
const ENLIST = `
redis.call('LPUSH', KEYS[1], ARGV[1])
local dropped = redis.call('LRANGE', KEYS[1], ARGV[2], -1)
redis.call('LTRIM', KEYS[1], 0, ARGV[2] - 1)
redis.call('PEXPIRE', KEYS[1], ARGV[3])
return dropped`;

export function redisRecords(redis: Redis | Cluster, keyPrefix: string): RecordsFactory {
  return versioned({
    get: (key) => redis.get(keyPrefix + key),
    set: (key, text, ttlMs) =>
      redis.set(keyPrefix + key, text, "PX", Math.ceil(ttlMs)).catch((error) => Promise.reject(storeErrorOf(error))),
    delete: (key) => redis.del(keyPrefix + key),
    enlist: (key, id, max, ttlMs) =>
      redis.eval(ENLIST, 1, keyPrefix + key, id, max, Math.ceil(ttlMs)) as Promise<string[]>,
  });
}

export function memoryRecords(): RecordsFactory {
  const cache = new LRUCache<string, string>({ maxSize: 64 * 2 ** 20, sizeCalculation: (text) => text.length + 200 });
  return versioned({
    get: async (key) => cache.get(key),
    set: async (key, text, ttlMs) => cache.set(key, text, { ttl: Math.ceil(ttlMs) }),
    delete: async (key) => cache.delete(key),
    async enlist(key, id, max, ttlMs) {
      const ids: string[] = [id, ...JSON.parse(cache.get(key) ?? "[]")];
      cache.set(key, JSON.stringify(ids.slice(0, max)), { ttl: Math.ceil(ttlMs) });
      return ids.slice(max);
    },
  });
}

function versioned(store: TextStore): RecordsFactory {
  return <T>(kind: string, version: number): Records<T> => ({
    async get(id) {
      const text = await store.get(`${kind}:${id}`);
      return text ? decodeRecord<T>(kind, version, text) : undefined;
    },
    async set(id, value, ttlMs, cap) {
      await store.set(`${kind}:${id}`, encodeRecord(version, value), ttlMs);
      if (!cap) return;
      const dropped = await store.enlist(`${kind}-of:v1:${cap.owner}`, id, cap.max, ttlMs);
      await Promise.all(dropped.map((oldest) => store.delete(`${kind}:${oldest}`)));
    },
    async delete(id) {
      await store.delete(`${kind}:${id}`);
    },
  });
}
