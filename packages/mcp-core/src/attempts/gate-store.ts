import { createDraftGate } from "@fintech-mcp/draft-gate";
import { createMemoryStore, createRedisStore, type Store, StoreError } from "@fintech-mcp/draft-gate/store";
import type { Runtime } from "../app/runtime.ts";

export const MAX_LISTED = 1000;

const needsRedis = (): Promise<never> => Promise.reject(new StoreError("unavailable", "REDIS_URL is not set."));

/**
 * Makes the store for a process's gates, so call it once: Redis where there is one, or memory in the sandbox only.
 * There, tests move every replica's clock by putting milliseconds in the Redis key `<keyPrefix>clock-offset`.
 * Its attempts with an unknown outcome are counted in the metrics.
 */
export function gateStore(runtime: Pick<Runtime, "mode" | "redis" | "keyPrefix" | "metrics">): Store {
  const store = openStore(runtime);
  runtime.metrics.watchUnresolved(async () => (await createDraftGate({ store }).listUnknown(MAX_LISTED)).total);
  return store;
}

function openStore({ mode, redis, keyPrefix }: Pick<Runtime, "mode" | "redis" | "keyPrefix">): Store {
  if (redis) {
    const clockOffsetKey = mode === "sandbox" ? `${keyPrefix}clock-offset` : undefined;
    return createRedisStore({ redis, prefix: `${keyPrefix}gate:`, clockOffsetKey });
  }
  return mode === "live" ? { read: needsRedis, write: needsRedis, members: needsRedis } : createMemoryStore();
}
