import type { KeyStore, Records, RecordType } from "@fintech-mcp/draft-gate/store";
import { createMemoryStore, createRedisStore, openRecords } from "@fintech-mcp/draft-gate/store";
import type { Cluster, Redis } from "ioredis";

export type { Records };

export type RecordsFactory = <T>(kind: string, version: number, upgrades?: RecordType<T>["upgrades"]) => Records<T>;

export interface Storage {
  redis?: Redis | Cluster | undefined;
  keyPrefix: string;
}

/** Without Redis each call makes a memory of its own, so that large records cannot push out another kind. */
export function keyStore({ redis, keyPrefix }: Storage, maxMegabytes = 16): KeyStore {
  return redis
    ? createRedisStore({ redis, prefix: keyPrefix })
    : createMemoryStore({ maxSize: maxMegabytes * 2 ** 20 });
}

export function createRecords(storage: Storage): RecordsFactory {
  const store = keyStore(storage, 64);
  return (name, version, upgrades) => openRecords(store, { name, version, upgrades });
}
