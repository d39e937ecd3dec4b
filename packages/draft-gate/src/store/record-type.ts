import { StoreError } from "./store.ts";

/**
 * A family of JSON records. When their format changes, raise `version` and add the step to `upgrades`.
 *
 * @example
 * const NOTE: RecordType<{ text: string }> = { name: "note", version: 2, upgrades: { 1: (text: string) => ({ text }) } };
 */
export interface RecordType<Value> {
  readonly name: string;
  readonly version: number;
  /** Pure steps, keyed by the version that each upgrades from. They run on every read, and a read stores nothing. */
  readonly upgrades?: Readonly<Record<number, (old: never) => unknown>>;
  /** Never set. It carries the record's type. */
  readonly value?: Value;
}

export function encodeRecord<Value>({ version }: RecordType<Value>, value: Value): string {
  return JSON.stringify({ version, value });
}

/** Refuses a newer record, and an older one that no steps lead from, so that neither is ever misread. */
export function decodeRecord<Value>(type: RecordType<Value>, text: string): Value {
  const stored = JSON.parse(text) as { version: number; value: unknown };
  let { version, value } = stored;
  for (; version !== type.version; version++) {
    const upgrade = version < type.version ? type.upgrades?.[version] : undefined;
    if (!upgrade) {
      const message = `A ${type.name} record has format ${stored.version}, and this program reads format ${type.version}.`;
      throw new StoreError("unknown_version", message);
    }
    value = upgrade(value as never);
  }
  return value as Value;
}
