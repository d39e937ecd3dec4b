/** Records read at one instant, in the order asked for, with the store's time in epoch milliseconds. */
export interface Snapshot {
  now: number;
  values: (string | null)[];
}

/** One record that a write depends on. */
export interface RecordChange {
  key: string;
  /** What was read. The write is refused if the record now holds anything else. */
  expected: string | null;
  /** The new value, `null` to delete, or absent to leave the record as it is. */
  value?: string | null;
  /** Only cleans up: decide expiry by comparing timestamps. Without it the record is kept for ever. */
  ttlMs?: number;
}

/** Lists `member` in `index` until the store's time reaches `until`. `Infinity` keeps it and 0 removes it. */
export interface IndexChange {
  index: string;
  member: string;
  until: number;
}

/** Applied whole or not at all. */
export interface Write {
  records: RecordChange[];
  indexes: IndexChange[];
  /** Resolve only once the store's replicas hold the write too. */
  replicated: boolean;
}

/**
 * What a gate needs from storage. Everything in one call belongs to one `partition` (a Redis Cluster hash tag), and
 * partitions share nothing. A method that rejects does so with a {@link StoreError}; a rejected write may have applied.
 */
export interface Store {
  read(partition: string, keys: string[]): Promise<Snapshot>;
  /** Resolves to false, having changed nothing, when a record no longer holds its expected value. */
  write(partition: string, write: Write): Promise<boolean>;
  /** Up to `limit` current members of an index, longest-lived first, and how many there are in all. */
  members(partition: string, index: string, limit: number): Promise<{ members: string[]; total: number }>;
}

/** Keys that stand alone, in no partition. It fails as a {@link Store} does. */
export interface KeyStore {
  get(key: string): Promise<string | null>;
  set(key: string, value: string, ttlMs: number): Promise<unknown>;
  delete(key: string): Promise<unknown>;
  /** `Store.write` for one key. It keeps no receipt, so a client that resends it is told of a conflict. */
  swap(change: RecordChange): Promise<boolean>;
  /** Puts `entry` at the head of a list, renews the list's life, and returns the entries that this pushes past `max`. */
  push(key: string, entry: string, max: number, ttlMs: number): Promise<string[]>;
  list(key: string): Promise<string[]>;
  unlist(key: string, entry: string): Promise<unknown>;
}

export type StoreErrorCode =
  "unavailable" | "full" | "no_permission" | "not_replicated" | "contended" | "unknown_version";

/** The store could not be trusted for this step, so whatever depended on the step must not happen. */
export class StoreError extends Error {
  override readonly name = "StoreError";
  readonly code: StoreErrorCode;

  constructor(code: StoreErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
