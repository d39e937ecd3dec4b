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

/** How a record's version is stored with it. Each place keeps its envelope, so that replicas of two releases agree. */
const ENVELOPES = {
  partitioned: (version: number, value: unknown) => ({ version, value }),
  lone: (v: number, value: unknown) => ({ v, value }),
  listed: (v: number, value: unknown) => ({ v, ...(value as object) }),
};
type Envelope = keyof typeof ENVELOPES;

export function encodeRecord<Value>({ version }: RecordType<Value>, value: Value, envelope: Envelope): string {
  return JSON.stringify(ENVELOPES[envelope](version, value));
}

/** Refuses a newer record, and an older one that no steps lead from, so that neither is ever misread. */
export function decodeRecord<Value>(type: RecordType<Value>, text: string, envelope: Envelope): Value {
  const record = JSON.parse(text);
  const stored: number = record.v ?? record.version;
  if (envelope === "listed") delete record.v;
  let value: unknown = envelope === "listed" ? record : record.value;
  for (let version = stored; version !== type.version; version++) {
    const upgrade = version < type.version ? type.upgrades?.[version] : undefined;
    if (!upgrade) {
      const message = `A ${type.name} record has format ${stored}, and this program reads format ${type.version}.`;
      throw new StoreError("unknown_version", message);
    }
    value = upgrade(value as never);
  }
  return value as Value;
}
