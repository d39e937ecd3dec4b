import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { freePort } from "@fintech-mcp/test-support/ports";
import { startRedis } from "@fintech-mcp/test-support/redis-server";
import { ask } from "@fintech-mcp/test-support/redis-sets";
import { until } from "@fintech-mcp/test-support/until";
import { Cluster, Redis } from "ioredis";
import { expect, inject, it, onTestFinished } from "vitest";
import { createRedisStore, transact } from "../src/store/index.ts";
import { accepted, openGate } from "./gate-fixture.ts";
import { COUNTER, increment } from "./store-contract.ts";
import { redisTestStore } from "./stores.ts";

function closing<Client extends Redis | Cluster>(redis: Client): Client {
  redis.on("error", () => {});
  onTestFinished(() => redis.disconnect());
  return redis;
}

async function startNode(settings: string[]) {
  const node = await startRedis(["--repl-diskless-sync-delay", "0", ...settings]);
  onTestFinished(node.stop);
  return node;
}

async function startPair() {
  const primary = await startNode([]);
  const replica = await startNode(["--replicaof", "127.0.0.1", String(primary.port)]);
  return { primary, replica, redis: closing(new Redis(primary.url)) };
}

async function startClusterPair() {
  const busPort = await freePort();
  const primary = await startNode(["--cluster-enabled", "yes", "--cluster-port", String(busPort)]);
  const replica = await startNode(["--cluster-enabled", "yes", "--cluster-port", String(await freePort())]);
  await ask(primary, "CLUSTER", "ADDSLOTSRANGE", 0, 16_383);
  await ask(replica, "CLUSTER", "MEET", "127.0.0.1", primary.port, busPort);
  await until("it replicates", async () => ask(replica, "CLUSTER", "REPLICATE", await ask(primary, "CLUSTER", "MYID")));
  await until("the Cluster is up", async () => (await ask(primary, "CLUSTER", "INFO")).includes("cluster_state:ok"));
  return { primary, replica, redis: closing(new Cluster([primary.url])) };
}

it("applies a write once when the client sends it twice", async () => {
  const redis = closing(new Redis(inject("redisUrl")));
  const store = createRedisStore({ redis, prefix: `${randomUUID()}:` });
  await transact(store, "p", increment);
  const evalsha = redis.evalsha.bind(redis);
  redis.evalsha = (...args) => evalsha(...args).then(() => evalsha(...args));
  expect(await transact(store, "p", increment)).toBe(2);
  expect(await transact(store, "p", (tx) => tx.get(COUNTER, "n"))).toBe(2);
});

it("gives every record of a draft a lifetime until something is sent, and none after", async () => {
  const redis = closing(new Redis((await startNode([])).url));
  const { prepare, submit } = openGate(redisTestStore(redis));
  async function lasting() {
    const keys = await redis.keys("*");
    const lifetimes = await Promise.all(keys.map((key) => redis.pttl(key)));
    return keys
      .filter((_, at) => lifetimes[at] === -1)
      .map((key) => /}:(.+?):/.exec(key)[1])
      .sort();
  }
  const key = await prepare({ tags: ["t"] });
  await submit(key, { send: async () => ({ result: "rejected" }) });
  expect(await lasting()).toEqual(["beginning"]);
  await submit(key);
  expect(await lasting()).toEqual(["beginning", "draft", "identity", "reference"]);
});

it.each([
  ["a primary", startPair],
  ["a Cluster node", startClusterPair],
])("sends only what the replica of %s has confirmed", async (_name, start) => {
  const { primary, replica, redis } = await start();
  await until("the replica is online", async () =>
    (await ask(primary, "INFO", "replication")).includes("state=online"),
  );
  const open = (replicationTimeoutMs) =>
    openGate({ store: createRedisStore({ redis, prefix: "", replicationTimeoutMs }) });
  const patient = open(60_000);
  expect((await patient.submit(await patient.prepare({ identity: 1 }), { send: accepted("R1") })).outcome).toBe(
    "submitted",
  );

  const { prepare, submit, sent } = open(100);
  // A stopped replica stays connected, and confirms nothing.
  const pid = Number(/process_id:(\d+)/.exec(await ask(replica, "INFO", "server"))[1]);
  process.kill(pid, "SIGSTOP");
  await expect(submit(await prepare({ identity: 2 }))).rejects.toMatchObject({ code: "not_replicated" });

  await replica.kill();
  await until("the replica is gone", async () =>
    (await ask(primary, "INFO", "replication")).includes("connected_slaves:0"),
  );
  await expect(submit(await prepare({ identity: 3 }))).rejects.toMatchObject({ code: "not_replicated" });
  expect(sent).toEqual([]);
});

async function outcomeOn(redis) {
  const { prepare, submit } = openGate({ store: createRedisStore({ redis, prefix: "", replicationTimeoutMs: 100 }) });
  return (await submit(await prepare())).outcome;
}

it("goes on sending after a backup, which is no lost replica", async () => {
  const node = await startNode([]);
  // The command with which redis-cli --rdb asks for its copy.
  const backup = connect(node.port, "127.0.0.1");
  backup.write("SYNC\r\n");
  await once(backup, "data");
  backup.destroy();
  await until("the backup has ended", async () =>
    (await ask(node, "INFO", "replication")).includes("connected_slaves:0"),
  );
  expect(await outcomeOn(closing(new Redis(node.url)))).toBe("submitted");
});

it("sends from a replica that was promoted, while the old primary is still down", async () => {
  const { primary, replica } = await startPair();
  await until("it is in step", async () => (await ask(replica, "INFO", "replication")).includes("link_status:up"));
  await primary.kill();
  await ask(replica, "REPLICAOF", "NO", "ONE");
  expect(await outcomeOn(closing(new Redis(replica.url)))).toBe("submitted");
});

it("sends again once an operator has told a primary to forget its lost replica", async () => {
  const { primary, replica, redis } = await startPair();
  await until("it is in step", async () => (await ask(replica, "INFO", "replication")).includes("link_status:up"));
  await replica.kill();
  await until("the replica is gone", async () =>
    (await ask(primary, "INFO", "replication")).includes("connected_slaves:0"),
  );
  await ask(primary, "CONFIG", "RESETSTAT");
  expect(await outcomeOn(redis)).toBe("submitted");
});

it("sends the reads of one tick as one command, up to 500 keys, and fails them together", async () => {
  const node = await startNode([]);
  const redis = closing(new Redis(node.url));
  const store = createRedisStore({ redis, prefix: "t:" });
  const readMany = (count) => Array.from({ length: count }, (_, at) => store.read("p", [String(at)]));
  await store.read("p", []);
  await redis.config("RESETSTAT");
  await Promise.all(readMany(501));
  expect(await redis.info("commandstats")).toContain("cmdstat_evalsha:calls=2,");

  redis.disconnect();
  const failures = await Promise.all(readMany(2).map((read) => read.catch(({ code }) => code)));
  expect(failures).toEqual(["unavailable", "unavailable"]);
});
