import { setTimeout as sleep } from "node:timers/promises";
import { decodeRecord, encodeRecord, type RecordType } from "./record-type.ts";
import { type KeyStore, StoreError } from "./store.ts";

const MAX_ROUNDS = 50;

/** A step's answer, and the record to leave: absent for no change, `null` to delete. */
export interface Step<Value, Result> {
  result: Result;
  write?: Value | null;
}

/** Records of one type that each stand alone and expire. Every method rejects with a `StoreError` if the store fails. */
export interface Records<Value> {
  get(id: string): Promise<Value | undefined>;
  /** Redis never evicts, so `cap` any record of some size that a user can make at will: only their newest are kept. */
  set(id: string, value: Value, ttlMs: number, cap?: { owner: string; max: number }): Promise<void>;
  delete(id: string): Promise<void>;
  /** Runs `step` again whenever another writer got in first. */
  update<Result>(
    id: string,
    step: (current?: Value) => Step<Value, Result> | Promise<Step<Value, Result>>,
    ttlMsOf: (value: Value) => number,
  ): Promise<Result>;
}

/** For records that need no transaction with others. On Redis a read is one `GET`. */
export function openRecords<Value>(store: KeyStore, type: RecordType<Value>): Records<Value> {
  const keyOf = (id: string): string => `${type.name}:${id}`;
  const decode = (text: string | null): Value | undefined => (text ? decodeRecord(type, text, "lone") : undefined);
  const whole = (ttlMs: number): number => Math.max(1, Math.ceil(ttlMs));
  const remove = async (id: string): Promise<void> => void (await store.delete(keyOf(id)));
  return {
    get: async (id) => decode(await store.get(keyOf(id))),
    async set(id, value, ttlMs, cap) {
      await store.set(keyOf(id), encodeRecord(type, value, "lone"), whole(ttlMs));
      if (!cap) return;
      await Promise.all((await store.push(`${type.name}-of:v1:${cap.owner}`, id, cap.max, whole(ttlMs))).map(remove));
    },
    delete: remove,
    async update(id, step, ttlMsOf) {
      for (let round = 1; round <= MAX_ROUNDS; round++) {
        const expected = await store.get(keyOf(id));
        const { result, write } = await step(decode(expected));
        if (write === undefined) return result;
        const value = write === null ? null : encodeRecord(type, write, "lone");
        const ttlMs = write === null ? undefined : whole(ttlMsOf(write));
        if (await store.swap({ key: keyOf(id), expected, value, ttlMs })) return result;
        await sleep(Math.random() * 2 * round);
      }
      throw new StoreError("contended", `A ${type.name} record kept changing.`);
    },
  };
}
