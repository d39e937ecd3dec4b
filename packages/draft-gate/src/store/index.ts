export { fingerprint, keyedFingerprint } from "./fingerprint.ts";
export { createMemoryStore, type MemoryStoreOptions } from "./memory-store.ts";
export { decodeRecord, encodeRecord, type RecordType } from "./record-type.ts";
export { openRecords, type Records, type Step } from "./records.ts";
export type { RedisClient } from "./redis-client.ts";
export { storeErrorOf } from "./redis-errors.ts";
export { createRedisStore, type RedisStoreOptions } from "./redis-store.ts";
export { runScript } from "./run-script.ts";
export {
  type IndexChange,
  type KeyStore,
  type RecordChange,
  type Snapshot,
  type Store,
  StoreError,
  type StoreErrorCode,
  type Write,
} from "./store.ts";
export { type Transaction, transact } from "./transact.ts";
