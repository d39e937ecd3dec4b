import { Redis } from "ioredis";
import { freePort } from "./ports.ts";
import { DURABLE, type RedisServer, startRedis } from "./redis-server.ts";
import { until } from "./until.ts";

export interface RedisSet {
  /** The nodes that hold data. */
  nodes: RedisServer[];
  /** The settings that point a server at this set. */
  environment: Record<string, string>;
  stop(): Promise<void>;
}

/** Sends one command on a connection of its own. */
export async function ask<Reply = string>(
  node: RedisServer,
  name: string,
  ...args: (string | number)[]
): Promise<Reply> {
  const redis = new Redis(node.url, { retryStrategy: null, commandTimeout: 10_000, protocol: 2 }).on("error", () => {});
  try {
    return (await redis.call(name, ...args)) as Reply;
  } finally {
    redis.disconnect();
  }
}

async function stopAll(servers: RedisServer[]): Promise<void> {
  await Promise.all(servers.map((server) => server.stop()));
}

const SLOT_RANGES = [
  [0, 5460],
  [5461, 10_922],
  [10_923, 16_383],
];

/** A Cluster of three durable primaries on loopback. */
export async function startCluster(): Promise<RedisSet> {
  const nodes: RedisServer[] = [];
  for (const slots of SLOT_RANGES) {
    const busPort = await freePort();
    const node = await startRedis([...DURABLE, "--cluster-enabled", "yes", "--cluster-port", String(busPort)]);
    await ask(node, "CLUSTER", "ADDSLOTSRANGE", ...slots);
    for (const other of nodes) await ask(other, "CLUSTER", "MEET", "127.0.0.1", node.port, busPort);
    nodes.push(node);
  }
  for (const node of nodes) {
    await until("the Cluster is up", async () => (await ask(node, "CLUSTER", "INFO")).includes("cluster_state:ok"));
  }
  const environment = { REDIS_URL: nodes.map(({ url }) => url).join(), REDIS_CLUSTER: "true" };
  return { nodes, environment, stop: () => stopAll(nodes) };
}

export interface SentinelSet extends RedisSet {
  primary(): Promise<RedisServer>;
  /** Waits until the replica is in step and Sentinel could promote it. */
  settle(): Promise<void>;
  /** Kills the primary, waits for the replica's promotion, and brings the old primary back as its replica. */
  failOver(): Promise<void>;
}

const SET_NAME = "main";
/** Until `failOver`, so that a busy machine or a restart starts no failover of its own. */
const PATIENT_MS = 600_000;
// Sentinel's own periods, in milliseconds. At their defaults each failover would take over ten seconds.
const QUICK_SENTINEL = ["INFO-PERIOD", 200, "PING-PERIOD", 100, "PUBLISH-PERIOD", 200, "TILT-PERIOD", 500];

/** A durable primary, its replica and one Sentinel on loopback. */
export async function startSentinelSet(): Promise<SentinelSet> {
  const settings = [...DURABLE, "--repl-diskless-sync-delay", "0"];
  const first = await startRedis(settings);
  const nodes = [first, await startRedis(settings)];
  await ask(nodes[1] as RedisServer, "REPLICAOF", "127.0.0.1", first.port);
  const sentinel = await startRedis(
    ["--sentinel"],
    `sentinel monitor ${SET_NAME} 127.0.0.1 ${first.port} 1
     sentinel down-after-milliseconds ${SET_NAME} ${PATIENT_MS}
     sentinel failover-timeout ${SET_NAME} 3000`,
  );
  await ask(sentinel, "SENTINEL", "DEBUG", ...QUICK_SENTINEL);

  async function primary(): Promise<RedisServer> {
    const [, port] = await ask<string[]>(sentinel, "SENTINEL", "GET-MASTER-ADDR-BY-NAME", SET_NAME);
    return nodes.find((node) => node.port === Number(port)) as RedisServer;
  }

  const downAfter = (ms: number): Promise<string> =>
    ask(sentinel, "SENTINEL", "SET", SET_NAME, "down-after-milliseconds", ms);

  async function settle(): Promise<void> {
    await until("the replica is in step", async () => {
      const seen = (await ask<string[][]>(sentinel, "SENTINEL", "REPLICAS", SET_NAME)).join();
      const replication = await ask(await primary(), "INFO", "replication");
      return /flags,slave,link.*master-link-status,ok/.test(seen) && replication.includes("state=online");
    });
  }

  await settle();
  return {
    nodes,
    environment: { REDIS_URL: sentinel.url, REDIS_SENTINEL_NAME: SET_NAME },
    primary,
    settle,
    async failOver() {
      const old = await primary();
      await old.kill();
      await downAfter(500);
      await until("the replica is promoted", async () => (await primary()) !== old);
      await downAfter(PATIENT_MS);
      await old.restart();
      // Sentinel gives the same order, and closes the node's connections as it does.
      await until("it is a replica", async () => ask(old, "REPLICAOF", "127.0.0.1", (await primary()).port));
      await settle();
    },
    stop: () => stopAll([sentinel, ...nodes]),
  };
}
