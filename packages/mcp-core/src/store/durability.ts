import { randomUUID } from "node:crypto";
import { createRedisStore, type StoreError } from "@fintech-mcp/draft-gate/store";
import type { Cluster, Redis } from "ioredis";
import type { Logger } from "pino";
import { UsageError } from "../process/usage-error.ts";
import { primariesOf } from "./connect-redis.ts";

/** Without any one of these, Redis can forget a record that it has acknowledged, and with it that a payment was sent. */
const REQUIRED = {
  "maxmemory-policy": "noeviction",
  appendonly: "yes",
  appendfsync: "always",
  "no-appendfsync-on-rewrite": "no",
};
const RECHECK_MS = 5000;
const TRIAL_LIFE_MS = 1000;
const MAX_TRIAL_PARTITIONS = 1000;

export interface Durability {
  /** False while a primary is known to be able to lose records, as after a failover to a node set up otherwise. */
  holds(): boolean;
  close(): void;
}

/**
 * Refuses a Redis that can lose records or that will not take a payment's write, then keeps checking its settings.
 * `vouched` stands in for a `CONFIG` that is hidden.
 */
export async function requireDurability(
  redis: Redis | Cluster,
  keyPrefix: string,
  vouched: boolean,
  log: Logger,
): Promise<Durability> {
  let problems = await findProblems(redis, vouched).catch(() => ["it did not answer when asked for its settings"]);
  for (const primary of primariesOf(redis)) {
    const error = await tryWrite(primary, keyPrefix);
    // A replica that is away comes back by itself, and must not keep a restarted server from serving reads.
    if (error?.code === "not_replicated") log.warn({ problem: error.message }, "payments wait for a Redis replica");
    else if (error) problems.push(`${nodeLabel(redis, primary)}a trial write failed. ${error.message}`);
  }
  if (problems.length > 0) {
    throw new UsageError(
      `REDIS_URL: write tools need a Redis that never loses a record. Fix this, or set READ_ONLY=true:\n  ${problems.join("\n  ")}`,
    );
  }
  async function recheck(): Promise<void> {
    // A Redis that is away takes no write either, so the last verdict can stand.
    const found = await findProblems(redis, vouched).catch(() => problems);
    if (found.length > problems.length) log.error({ problems: found }, "write tools are off until Redis is durable");
    problems = found;
  }
  const timer = setInterval(recheck, RECHECK_MS).unref();
  redis.on("ready", recheck);
  return { holds: () => problems.length === 0, close: () => clearInterval(timer) };
}

/** Makes the write that comes before every payment, on keys of its own that expire. */
async function tryWrite(primary: Redis, keyPrefix: string): Promise<StoreError | undefined> {
  const store = createRedisStore({ redis: primary, prefix: `${keyPrefix}gate:` });
  for (let tried = 1; ; tried++) {
    const partition = `trial-${randomUUID()}`;
    try {
      const { now } = await store.read(partition, ["trial"]);
      await store.write(partition, {
        records: [{ key: "trial", expected: null, value: '{"version":1}', ttlMs: TRIAL_LIFE_MS }],
        indexes: [{ index: "trial", member: "trial", until: now + TRIAL_LIFE_MS }],
        replicated: true,
      });
      return undefined;
    } catch (error) {
      // Each node of a Cluster has its own users, so look for a partition that this one holds.
      const isElsewhere = ((error as StoreError).cause as Error | undefined)?.message.startsWith("MOVED ");
      if (!isElsewhere || tried === MAX_TRIAL_PARTITIONS) return error as StoreError;
    }
  }
}

function nodeLabel(redis: Redis | Cluster, { options }: Redis): string {
  return redis.isCluster ? `${options.host}:${options.port}: ` : "";
}

async function findProblems(redis: Redis | Cluster, vouched: boolean): Promise<string[]> {
  const checks = primariesOf(redis).flatMap((primary) =>
    Object.entries(REQUIRED).map(async ([name, wanted]) => {
      const node = nodeLabel(redis, primary);
      const actual = await readSetting(primary, name);
      if (actual !== undefined) return actual === wanted ? [] : [`${node}${name} is ${actual}, and must be ${wanted}`];
      return vouched
        ? []
        : [`${node}CONFIG is hidden; allow +config|get or, if the service is durable, set REDIS_ASSUME_DURABLE=true`];
    }),
  );
  return [...new Set((await Promise.all(checks)).flat())];
}

async function readSetting(primary: Redis, name: string): Promise<string | undefined> {
  try {
    return ((await primary.config("GET", name)) as string[])[1];
  } catch (error) {
    if (/^(ERR|NOPERM) /.test((error as Error).message)) return undefined;
    throw error;
  }
}
