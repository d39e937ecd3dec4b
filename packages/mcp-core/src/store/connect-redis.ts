import type { EventEmitter } from "node:events";
import { storeErrorOf } from "@fintech-mcp/draft-gate/store";
import type { Cluster, Redis, RedisOptions } from "ioredis";
import type { Logger } from "pino";
import { UsageError } from "../process/usage-error.ts";
import { type Address, addressOf, redisTls } from "./redis-tls.ts";
import { lastingStoreProblem } from "./store-problem.ts";

type RedisSettings = { REDIS_CLUSTER: boolean; REDIS_SENTINEL_NAME?: string; REDIS_SENTINEL_PASSWORD?: string };

const retryDelayMs = (attempt: number): number => Math.min(attempt * 50, 500);

const FAIL_FAST = {
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
  connectTimeout: 1500,
  commandTimeout: 1500,
  // Drops a silent connection before its commands time out, so that a request's later commands do not wait as well.
  socketTimeout: 1400,
} satisfies RedisOptions;

/**
 * Connects to one Redis, a Sentinel set or a Cluster, and from then on reconnects by itself. While Redis is away,
 * commands fail at once: none is queued, and none is sent twice.
 */
export async function connectRedis(urls: string[], settings: RedisSettings, log: Logger): Promise<Redis | Cluster> {
  const redis = await createClient(urls, settings);
  let problem: string | undefined;
  const onError = ({ message }: Error): void => {
    if (message !== problem) log.warn({ problem: message }, "Redis is not available");
    problem = message;
  };
  redis.on("error", onError);
  redis.on("node error", onError);
  redis.on("ready", () => {
    if (problem) log.info("Redis is back");
    problem = undefined;
  });
  try {
    // With Sentinel, or a Cluster that announces nodes which cannot be reached, `connect` would go on trying for ever.
    const failed = new Promise((_resolve, reject) =>
      (redis as EventEmitter).once("error", reject).once("close", reject),
    );
    await Promise.race([redis.connect(), failed]);
    await pingPrimaries(redis);
  } catch {
    redis.disconnect();
    throw new UsageError(`REDIS_URL: cannot connect to Redis (${problem ?? "no answer"})`);
  }
  return redis;
}

/** Every node that takes writes. Throws when a Cluster has lost them all. */
export function primariesOf(redis: Redis | Cluster): Redis[] {
  const primaries = "nodes" in redis ? redis.nodes("master") : [redis];
  if (primaries.length === 0) throw new Error("The Redis Cluster has no primary");
  return primaries;
}

async function pingPrimaries(redis: Redis | Cluster): Promise<void> {
  await Promise.all(primariesOf(redis).map((primary) => primary.ping()));
}

/** Says why a primary would take no write, if one would not. It writes nothing. */
export async function whyNotReady(redis: Redis | Cluster): Promise<string | undefined> {
  // A script with this first line declares that it may write, so a full Redis refuses to start it.
  const tryScript = (primary: Redis): Promise<string | undefined> =>
    primary.eval("#!lua\nreturn 1", 0).then(
      () => undefined,
      (error) => lastingStoreProblem(storeErrorOf(error)),
    );
  try {
    const [problems] = await Promise.all([Promise.all(primariesOf(redis).map(tryScript)), pingPrimaries(redis)]);
    return problems.find(Boolean);
  } catch {
    return "Redis is not available";
  }
}

/** A write to a socket costs more than most commands do, so the commands of one turn of the event loop share one. */
function writingOncePerTurn(Base: typeof Redis): typeof Redis {
  return class extends Base {
    override sendCommand(...args: Parameters<Redis["sendCommand"]>): unknown {
      const { stream } = this;
      if (this.status === "ready" && !stream.writableCorked) {
        stream.cork();
        setImmediate(() => stream.uncork());
      }
      return super.sendCommand(...args);
    }
  };
}

async function createClient(urls: string[], settings: RedisSettings): Promise<Redis | Cluster> {
  const { default: ioredis } = await import("ioredis");
  const Client = writingOncePerTurn(ioredis);
  const nodes = urls.map((url) => new URL(url));
  const first = nodes[0] as URL;
  const addresses = (defaultPort: number): Address[] =>
    nodes.map(({ hostname, port }) => ({ host: hostname.replace(/^\[|\]$/g, ""), port: Number(port || defaultPort) }));
  const tls = first.protocol === "rediss:" ? redisTls(addresses(0)) : undefined;
  const login = { username: decodeURIComponent(first.username), password: decodeURIComponent(first.password) };
  const unqueued = { lazyConnect: true, enableOfflineQueue: false };

  if (settings.REDIS_CLUSTER) {
    const withTls = (node: Address): Address & RedisOptions => ({ ...node, tls: tls?.forNode(node.host) });
    return new ioredis.Cluster(addresses(6379).map(withTls), {
      ...unqueued,
      natMap: tls && ((key) => withTls(addressOf(key))),
      redisOptions: { ...FAIL_FAST, ...login, tls: tls && {} },
      clusterRetryStrategy: retryDelayMs,
      clusterNodeRetryStrategy: retryDelayMs,
      retryDelayOnFailover: 0,
      retryDelayOnClusterDown: 0,
      slotsRefreshInterval: 2000,
      // A certificate names the host, so it must not be swapped for its address.
      dnsLookup: (hostname, found) => found(null, hostname),
    });
  }
  const options = {
    ...FAIL_FAST,
    ...unqueued,
    retryStrategy: retryDelayMs,
    // A primary that was demoted keeps its connections, and says this to every write.
    reconnectOnError: ({ message }: Error) => message.includes("READONLY"),
  };
  if (!settings.REDIS_SENTINEL_NAME) {
    return new Client(first.href, { ...options, tls: tls?.forNode((addresses(0)[0] as Address).host) });
  }
  return new Client({
    ...options,
    ...login,
    db: Number(first.pathname.slice(1)),
    name: settings.REDIS_SENTINEL_NAME,
    sentinels: addresses(26_379),
    sentinelPassword: settings.REDIS_SENTINEL_PASSWORD,
    sentinelTLS: tls?.forSentinels,
    tls: tls && {},
    // What this returns for the primary becomes the options of its TLS connection.
    natMap: tls && ((key) => ({ ...tls.forNode(addressOf(key).host), ...addressOf(key) })),
    enableTLSForSentinelMode: tls !== undefined,
    sentinelRetryStrategy: retryDelayMs,
    sentinelCommandTimeout: 1000,
    failoverDetector: true,
  });
}
