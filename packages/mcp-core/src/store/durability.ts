import type { Cluster, Redis } from "ioredis";
import type { Logger } from "pino";
import { UsageError } from "../app/usage-error.ts";
import { primariesOf } from "./connect-redis.ts";

/** Without any one of these, Redis can forget a record that it has acknowledged, and with it that a payment was sent. */
const REQUIRED = {
  "maxmemory-policy": "noeviction",
  appendonly: "yes",
  appendfsync: "always",
  "no-appendfsync-on-rewrite": "no",
};
const RECHECK_MS = 5000;

export interface Durability {
  /** False while a primary is known to be able to lose records, as after a failover to a node set up otherwise. */
  holds(): boolean;
  close(): void;
}

/** Refuses a Redis that can lose records, then keeps checking. `vouched` stands in for a `CONFIG` that is hidden. */
export async function requireDurability(redis: Redis | Cluster, vouched: boolean, log: Logger): Promise<Durability> {
  let problems = await findProblems(redis, vouched).catch(() => ["it did not answer when asked for its settings"]);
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

async function findProblems(redis: Redis | Cluster, vouched: boolean): Promise<string[]> {
  const checks = primariesOf(redis).flatMap((primary) =>
    Object.entries(REQUIRED).map(async ([name, wanted]) => {
      const node = redis.isCluster ? `${primary.options.host}:${primary.options.port}: ` : "";
      const actual = await readSetting(primary, name);
      if (actual !== undefined) return actual === wanted ? [] : [`${node}${name} is ${actual}, and must be ${wanted}`];
      return vouched ? [] : [`${node}CONFIG is hidden; if the service is durable, set REDIS_ASSUME_DURABLE=true`];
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
