import { decodeRecord, encodeRecord, type RecordType } from "./record-type.ts";
import { type IndexChange, type RecordChange, type Store, StoreError } from "./store.ts";

/** A consistent view of the store, and the changes to make to it. */
export interface Transaction {
  /** The store's time, in epoch milliseconds. */
  readonly now: number;
  /** A fresh copy of the record, as changed so far by this transaction. */
  get<Value>(type: RecordType<Value>, id: string): Value | undefined;
  /** Without `ttlMs` the record is kept for ever, even if it had a TTL before. */
  put<Value>(type: RecordType<Value>, id: string, value: Value, ttlMs?: number): void;
  delete(type: RecordType<unknown>, id: string): void;
  /** Lists `member` until that time. `Infinity` keeps it and 0 removes it. */
  index(index: string, member: string, until: number): void;
  /** Makes the transaction reject unless the store's replicas confirm its write. */
  requireReplication(): void;
}

// A round is lost only to a writer that succeeded, so this bounds the writers racing for one record.
const MAX_ROUNDS = 128;

/**
 * Runs one atomic read-decide-write step and returns what `decide` returned.
 *
 * `decide` must be pure, because it runs several times: to learn which records it wants (they read as absent until
 * fetched, and that run is discarded), and again whenever another writer gets in first. Records that it asks for in the
 * same run are fetched in one round trip. A caller that knows which they will be can ask for them in `foresee`, which
 * then stands in for the first run.
 *
 * @example
 * const COUNTER: RecordType<number> = { name: "counter", version: 1 };
 * const count = await transact(store, userId, (tx) => {
 *   const next = (tx.get(COUNTER, "logins") ?? 0) + 1;
 *   tx.put(COUNTER, "logins", next);
 *   return next;
 * });
 */
export async function transact<Result>(
  store: Store,
  partition: string,
  decide: (tx: Transaction) => Result,
  foresee?: (tx: Transaction) => unknown,
): Promise<Result> {
  const keys: string[] = [];
  let snapshot = { now: 0, values: [] as (string | null)[] };
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const run = new Run(snapshot.now, keys, snapshot.values);
    const isComplete = (): boolean => round > 0 && run.unfetched.length === 0;
    try {
      if (round === 0) (foresee ?? decide)(run);
      else {
        const result = decide(run);
        if (isComplete() && (await run.commit(store, partition))) return result;
      }
    } catch (error) {
      if (isComplete()) throw error;
    }
    keys.push(...run.unfetched);
    snapshot = await store.read(partition, keys);
  }
  throw new StoreError("contended", `Other writers won ${MAX_ROUNDS} rounds in a row.`);
}

class Run implements Transaction {
  readonly now: number;
  readonly unfetched: string[] = [];
  readonly #records: Map<string, RecordChange>;
  readonly #indexes: IndexChange[] = [];
  #replicated = false;

  constructor(now: number, keys: string[], values: (string | null)[]) {
    this.now = now;
    this.#records = new Map(keys.map((key, at) => [key, { key, expected: values[at] ?? null }]));
  }

  get<Value>(type: RecordType<Value>, id: string): Value | undefined {
    const { expected, value = expected } = this.#record(type, id);
    return value === null ? undefined : decodeRecord(type, value, "partitioned");
  }

  put<Value>(type: RecordType<Value>, id: string, value: Value, ttlMs?: number): void {
    const record = this.#record(type, id);
    record.value = encodeRecord(type, value, "partitioned");
    record.ttlMs = ttlMs === undefined ? undefined : Math.max(1, Math.ceil(ttlMs));
  }

  delete(type: RecordType<unknown>, id: string): void {
    this.#record(type, id).value = null;
  }

  index(index: string, member: string, until: number): void {
    this.#indexes.push({ index, member, until });
  }

  requireReplication(): void {
    this.#replicated = true;
  }

  async commit(store: Store, partition: string): Promise<boolean> {
    const records = [...this.#records.values()];
    if (this.#indexes.length === 0 && records.every(({ value }) => value === undefined)) return true;
    return store.write(partition, { records, indexes: this.#indexes, replicated: this.#replicated });
  }

  #record(type: RecordType<unknown>, id: string): RecordChange {
    const key = `${type.name}:${id}`;
    let record = this.#records.get(key);
    if (!record) {
      record = { key, expected: null };
      this.#records.set(key, record);
      this.unfetched.push(key);
    }
    return record;
  }
}
