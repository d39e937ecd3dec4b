import { randomUUID } from "node:crypto";
import { gather } from "./gather.ts";
import type { RedisClient } from "./redis-client.ts";
import { storeErrorOf } from "./redis-errors.ts";
import { MEMBERS, PUSH, READ, RECEIPT_TTL_MS, WRITE } from "./redis-scripts.ts";
import { runScript } from "./run-script.ts";
import { type KeyStore, type RecordChange, type Snapshot, type Store, StoreError } from "./store.ts";

export interface RedisStoreOptions {
  /** Give it a `commandTimeout`, or a step waits for as long as Redis is away. */
  redis: RedisClient;
  /** Starts every key, for example `"billing:gate:"`. */
  prefix: string;
  /** How long replicas get to confirm a write that asks for it. Defaults to 1,000. */
  replicationTimeoutMs?: number;
  /** For tests across processes only: a key holding milliseconds to add to Redis's clock. */
  clockOffsetKey?: string;
}

/**
 * A store on one Redis, a Sentinel set or a Cluster. It is as durable as that Redis, which should run with
 * `maxmemory-policy noeviction` and `appendfsync always`.
 *
 * @example
 * const store = createRedisStore({ redis: new Redis(url, { commandTimeout: 2000 }), prefix: "billing:" });
 */
export function createRedisStore(options: RedisStoreOptions): Store & KeyStore {
  const { redis, prefix, replicationTimeoutMs = 1000, clockOffsetKey } = options;

  const keyOf = (partition: string, key: string): string => `${prefix}{p.${encodeURIComponent(partition)}}:${key}`;

  async function run<Reply>(script: string, keys: string[], args: (string | number)[]): Promise<Reply> {
    const offsetMs = clockOffsetKey ? ((await redis.get(clockOffsetKey).catch(fail)) ?? 0) : 0;
    return runScript(redis, script, keys, [offsetMs, ...args]);
  }

  // WAIT vouches only for writes made on its own connection, and the client reconnects and resends unseen. So touch
  // the receipt, which also proves that this primary has the write, and check that one connection carried it all.
  async function awaitReplicas(receipt: string, replicas: number): Promise<void> {
    const replies = await redis
      .pipeline()
      .client("INFO")
      .pexpire(receipt, RECEIPT_TTL_MS)
      .wait(replicas, replicationTimeoutMs)
      .client("INFO")
      .exec()
      .catch(() => null);
    const [before, touched, confirmed, after] = (replies ?? []).map(([, reply]) => reply);
    if (touched === 1 && Number(confirmed) >= replicas && before && connectionOf(before) === connectionOf(after))
      return;
    const denied = replies
      ?.map(([error]) => error && storeErrorOf(error))
      .find((error) => error?.code === "no_permission");
    throw denied ?? new StoreError("not_replicated", `The write was not confirmed by ${replicas} Redis replica(s).`);
  }

  const readRecords = gather<string[], Snapshot>(async (partition, lists) => {
    const qualified = [""].concat(...lists).map((key) => keyOf(partition, key));
    const [now, ...values] = await run<[number, ...(string | null)[]]>(READ, qualified, []);
    return lists.map((keys) => ({ now, values: values.splice(0, keys.length) }));
  });

  const readIndex = gather<{ index: string; limit: number }, [total: number, members: string[]]>((partition, asked) =>
    run(
      MEMBERS,
      asked.map(({ index }) => keyOf(partition, `#index:${index}`)),
      asked.map(({ limit }) => limit),
    ),
  );

  return {
    read: (partition, keys) => readRecords(partition, [...keys], Math.max(keys.length, 1)),

    async write(partition, { records, indexes, replicated }) {
      const receipt = keyOf(partition, `#receipt:${randomUUID()}`);
      const [outcome, replicas = 0] = await run<["written" | "conflict", number?]>(
        WRITE,
        [
          receipt,
          ...records.map(({ key }) => keyOf(partition, key)),
          ...indexes.map(({ index }) => keyOf(partition, `#index:${index}`)),
        ],
        [
          records.length,
          replicated ? "replicated" : "local",
          ...records.flatMap(recordArguments),
          ...indexes.flatMap(({ member, until }) => [member, until === Infinity ? "+inf" : until]),
        ],
      );
      if (replicas > 0) await awaitReplicas(receipt, replicas);
      return outcome === "written";
    },

    async members(partition, index, limit) {
      const [total, members] = await readIndex(partition, { index, limit }, 1 + limit);
      return { members, total };
    },

    get: (key) => redis.get(prefix + key).catch(fail),
    set: (key, value, ttlMs) => redis.set(prefix + key, value, "PX", ttlMs).catch(fail),
    delete: (key) => redis.del(prefix + key).catch(fail),
    // No other key is sure to be on the same Cluster node, and with no receipt to store a full Redis still deletes.
    async swap(change) {
      const key = prefix + change.key;
      return (await run<[string]>(WRITE, [key, key], [1, "lone", ...recordArguments(change)]))[0] === "written";
    },
    push: (key, entry, max, ttlMs) => run(PUSH, [prefix + key], [entry, max, ttlMs]),
    list: (key) => redis.lrange(prefix + key, 0, -1).catch(fail),
    unlist: (key, entry) => redis.lrem(prefix + key, 1, entry).catch(fail),
  };
}

const fail = (cause: unknown): Promise<never> => Promise.reject(storeErrorOf(cause));

function recordArguments({ expected, value, ttlMs }: RecordChange): (string | number)[] {
  const action = value === undefined ? "keep" : value === null ? "delete" : "set";
  return [expected ?? "", action, value ?? "", ttlMs ?? ""];
}

/** The `id` and `addr` fields that open a CLIENT INFO reply. */
function connectionOf(clientInfo: unknown): string {
  return String(clientInfo).split(" ", 2).join(" ");
}
