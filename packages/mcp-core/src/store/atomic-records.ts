import { openRecords, type RecordType, type Step } from "@fintech-mcp/draft-gate/store";
import { keyStore, type Storage } from "./records.ts";

/** Records that carry their own expiry, and read as absent once it has passed. */
export interface AtomicRecords<T extends { expiresAt: number }> {
  get(id: string): Promise<T | undefined>;
  /** Runs `step` again whenever another writer got in first. */
  update<Result>(id: string, step: (current?: T) => Step<T, Result> | Promise<Step<T, Result>>): Promise<Result>;
}

export function atomicRecords<T extends { expiresAt: number }>(
  storage: Storage,
  name: string,
  version: number,
  upgrades?: RecordType<T>["upgrades"],
): AtomicRecords<T> {
  const records = openRecords<T>(keyStore(storage), { name, version, upgrades });
  const leftMs = ({ expiresAt }: T): number => expiresAt - Date.now();
  const unexpired = (value?: T): T | undefined => (value && leftMs(value) > 0 ? value : undefined);
  return {
    get: async (id) => unexpired(await records.get(id)),
    update: (id, step) => records.update(id, (value) => step(unexpired(value)), leftMs),
  };
}
