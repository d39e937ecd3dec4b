import { DAY_MS } from "@fintech-mcp/ledger";
import { LRUCache } from "lru-cache";
import type { KnownKeys } from "../auth/api-keys.ts";
import { createRecords, type Storage } from "../store/records.ts";

const KNOWN_MS = 30 * DAY_MS;

/** In Redis, so that a key is known after a restart and on every replica. A failed write only leaves it less known. */
export function openKnownKeys(storage: Storage): KnownKeys {
  const stored = createRecords(storage)<true>("known-key", 1);
  const noted = new LRUCache<string, true>({ max: 10_000, ttl: DAY_MS });
  return {
    has: async (userId) => noted.has(userId) || Boolean(await stored.get(userId).catch(() => false)),
    add(userId) {
      if (noted.has(userId)) return;
      noted.set(userId, true);
      stored.set(userId, true, KNOWN_MS).catch(() => {});
    },
    async delete(userId) {
      noted.delete(userId);
      await stored.delete(userId).catch(() => {});
    },
  };
}
