import { createDraftGate } from "@fintech-mcp/draft-gate";
import { createMemoryStore, createRedisStore, type Store, StoreError } from "@fintech-mcp/draft-gate/store";
import type { Runtime } from "../app/runtime.ts";
import type { Call } from "../tool/call.ts";

export const MAX_LISTED = 1000;
const HEARTBEAT_MS = 200;

/** `heartbeatMs` is set where the store can lose its data while this process goes on. */
export type GateStore = Store & { heartbeatMs?: number };

/** What the write path needs in a tool's context. */
export interface GateContext {
  call: Call;
  store: GateStore;
}

/** An app's `start`, for tools that take a {@link GateContext}. */
export function startGate(runtime: Runtime): (call: Call) => GateContext {
  const store = gateStore(runtime);
  return (call) => ({ call, store });
}

const stores = new WeakMap<object, GateStore>();

const needsRedis = (): Promise<never> => Promise.reject(new StoreError("unavailable", "REDIS_URL is not set."));

/**
 * The one store of a runtime's gates: Redis where there is one, or memory in the sandbox only.
 * There, tests move every replica's clock by putting milliseconds in the Redis key `<keyPrefix>clock-offset`.
 * Its attempts with an unknown outcome are counted in the metrics.
 */
export function gateStore(runtime: Pick<Runtime, "mode" | "redis" | "keyPrefix" | "metrics">): GateStore {
  const known = stores.get(runtime);
  if (known) return known;
  const store = openStore(runtime);
  stores.set(runtime, store);
  runtime.metrics.watchUnresolved(async () => (await createDraftGate({ store }).listUnknown(MAX_LISTED)).total);
  return store;
}

function openStore({ mode, redis, keyPrefix }: Pick<Runtime, "mode" | "redis" | "keyPrefix">): GateStore {
  if (redis) {
    const clockOffsetKey = mode === "sandbox" ? `${keyPrefix}clock-offset` : undefined;
    return { ...createRedisStore({ redis, prefix: `${keyPrefix}gate:`, clockOffsetKey }), heartbeatMs: HEARTBEAT_MS };
  }
  return mode === "live" ? { read: needsRedis, write: needsRedis, members: needsRedis } : createMemoryStore();
}
