import { randomUUID } from "node:crypto";
import { everyRedis } from "@fintech-mcp/test-support/every-redis";
import { createMemoryStore, createRedisStore, type Store } from "../src/store/index.ts";

export interface TestStore {
  store: Store;
  advance(ms: number): Promise<unknown>;
}

function memoryTestStore(): TestStore {
  let now = Date.UTC(2030, 0, 1);
  return { store: createMemoryStore({ now: () => now }), advance: async (ms) => (now += ms) };
}

export function redisTestStore(redis): TestStore {
  const prefix = `${randomUUID()}:`;
  const clockOffsetKey = `${prefix}clock`;
  return {
    store: createRedisStore({ redis, prefix, clockOffsetKey }),
    advance: (ms) => redis.incrby(clockOffsetKey, ms),
  };
}

/** Each store, by name, for `describe.each`. */
export function everyStore(): [string, () => TestStore][] {
  const onRedis = everyRedis().map(([name, client]) => [name, () => redisTestStore(client())]);
  return [["memory", memoryTestStore], ...onRedis];
}
