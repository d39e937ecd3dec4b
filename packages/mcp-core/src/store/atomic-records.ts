import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Runtime } from "../app/runtime.ts";
import { decodeRecord, encodeRecord } from "./record-format.ts";

const MAX_ATTEMPTS = 50;

/**
 * KEYS: the record. ARGV: what was read, the new text, and its life in milliseconds; '' stands for no record.
 * Returns 'swapped' or 'conflict'.
 */
const SWAP = `
if (redis.call('GET', KEYS[1]) or '') ~= ARGV[1] then return 'conflict' end
if ARGV[2] == '' then redis.call('DEL', KEYS[1]) else redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3]) end
return 'swapped'`;

/** A step's answer, and the record to leave: absent for no change, `null` to delete. */
export interface Step<T, Result> {
  result: Result;
  write?: T | null;
}

/** Records that expire, each changed by compare-and-swap on its one key, which Redis Cluster allows. */
export interface AtomicRecords<T extends { expiresAt: number }> {
  get(id: string): Promise<T | undefined>;
  /** Runs `step` again whenever another writer got in first. */
  update<Result>(id: string, step: (current?: T) => Step<T, Result> | Promise<Step<T, Result>>): Promise<Result>;
}

interface Texts {
  read(key: string): Promise<string>;
  swap(key: string, expected: string, text: string, lifeMs: number): Promise<boolean>;
}

export function atomicRecords<T extends { expiresAt: number }>(
  { redis, keyPrefix }: Pick<Runtime, "redis" | "keyPrefix">,
  kind: string,
  version: number,
): AtomicRecords<T> {
  const texts = redis ? redisTexts(redis) : memoryTexts();
  const keyOf = (id: string): string => `${keyPrefix}${kind}:${id}`;

  function parse(text: string): T | undefined {
    if (!text) return undefined;
    const value = decodeRecord<T>(kind, version, text);
    return value.expiresAt > Date.now() ? value : undefined;
  }

  return {
    get: async (id) => parse(await texts.read(keyOf(id))),
    async update(id, step) {
      for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
        const before = await texts.read(keyOf(id));
        const { result, write } = await step(parse(before));
        if (write === undefined) return result;
        const after = write ? encodeRecord(version, write) : "";
        const lifeMs = Math.max(Math.ceil((write?.expiresAt ?? 0) - Date.now()), 1);
        if (await texts.swap(keyOf(id), before, after, lifeMs)) return result;
        await sleep(Math.random() * 2 * attempt);
      }
      throw new Error(`A ${kind} record kept changing`);
    },
  };
}

function redisTexts(redis: NonNullable<Runtime["redis"]>): Texts {
  return {
    read: async (key) => (await redis.get(key)) ?? "",
    swap: async (key, ...values) => (await redis.eval(SWAP, 1, key, ...values)) === "swapped",
  };
}

function memoryTexts(): Texts {
  const cache = new LRUCache<string, string>({ maxSize: 16 * 2 ** 20, sizeCalculation: (text) => text.length });
  return {
    read: async (key) => cache.get(key) ?? "",
    async swap(key, expected, text, ttl) {
      if ((cache.get(key) ?? "") !== expected) return false;
      if (text) cache.set(key, text, { ttl });
      else cache.delete(key);
      return true;
    },
  };
}
