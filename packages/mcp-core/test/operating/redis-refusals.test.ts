import { readFile } from "node:fs/promises";
import { transact } from "@fintech-mcp/draft-gate/store";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { DURABLE } from "@fintech-mcp/test-support/redis-server";
import { ask, startCluster } from "@fintech-mcp/test-support/redis-sets";
import { until } from "@fintech-mcp/test-support/until";
import { describe, expect, it } from "vitest";
import { gateStore } from "../../src/attempts/index.ts";
import { doctor } from "../../src/cli/doctor.ts";
import { serve } from "../../src/http/serve.ts";
import { defineTool, MOVES_MONEY, READS } from "../../src/index.ts";
import { app as fixture } from "../fixture-app.ts";
import { callTool, initialize, liveSettings, ownRedis, sandbox } from "./set-up.ts";

const keeping = (name, annotations, keep) =>
  defineTool({
    name,
    title: name,
    description: "Keeps a record.",
    annotations,
    input: {},
    run: (_args, context) => keep(context).then(() => ({ text: "Kept." })),
  });
const app = {
  ...fixture,
  tools: [
    keeping("note", READS, ({ records }) => records("note", 1).set("a", 1, 60_000, { owner: "ann", max: 1 })),
    keeping("send", MOVES_MONEY, ({ store }) =>
      transact(store, "ann", (tx) => {
        tx.put({ name: "attempt", version: 1 }, "a", 1);
        tx.index("attempts", "a", Infinity);
        tx.requireReplication();
      }),
    ),
  ],
  probes: {},
  start(runtime) {
    const context = { records: runtime.records, store: gateStore(runtime) };
    return () => context;
  },
};

const serveLive = async (settings) => forTest(serve(app, { mode: "live", environment: await liveSettings(settings) }));
const textOf = async (server, name) =>
  (await callTool(server, name, {}, { authorization: "Bearer key-owner" })).message.result.content[0].text;
const asUser = (url) => url.replaceAll("redis://", "redis://mcp:PASSWORD@");
const MANAGED = ["ACL", "SETUSER", "mcp", "on", ">PASSWORD", "~*", "&*", "+@all", "-@dangerous"] as const;

async function diagnose(settings) {
  const lines = [];
  const environment = await liveSettings({ ...settings, PROVIDER_TOKEN: "key-owner" });
  const passed = await doctor(app, { mode: "live", environment }, (line) => lines.push(line));
  return { passed, said: lines.join("\n") };
}

describe("a Redis user with few permissions", () => {
  it.each([
    [[], "INFO"],
    [["+info", "-zadd"], "ZADD"],
    [["+info", "-@scripting"], "EVALSHA"],
    [["+info", "resetkeys", "~other:*"], "EVALSHA, or for its keys"],
  ])("with %j fails doctor and start-up, which name %s", async (rules, missing) => {
    const redis = await ownRedis();
    await ask(redis, ...MANAGED, ...rules);
    const settings = { REDIS_URL: asUser(redis.url), REDIS_ASSUME_DURABLE: "true" };
    const cause = `lacks permission for ${missing}`;
    expect(await diagnose(settings)).toEqual({ passed: false, said: expect.stringContaining(cause) });
    await expect(serveLive(settings)).rejects.toThrow(cause);
  });

  it("is tried on every primary of a Cluster", async () => {
    const { nodes, environment } = await forTest(startCluster());
    for (const node of nodes) await ask(node, ...MANAGED, "+config|get", node === nodes[1] ? "-info" : "+info");
    const { said } = await diagnose({ ...environment, REDIS_URL: asUser(environment.REDIS_URL) });
    expect(said.split("\n").slice(1)).toEqual([expect.stringMatching(`:${nodes[1].port}: .* permission for INFO`)]);
  });

  it("works, with a replica, under the line in the docs, and names a permission that is taken away later", async () => {
    const manual = await readFile(new URL("../../../../docs/operating.md", import.meta.url), "utf8");
    const line = /^ACL SETUSER .*/m.exec(manual)[0].replace("sokin-mcp", app.name);
    const redis = await ownRedis([...DURABLE, "--repl-diskless-sync-delay", "0"]);
    await ownRedis(["--replicaof", "127.0.0.1", String(redis.port)]);
    await until("the replica is online", async () =>
      (await ask(redis, "INFO", "replication")).includes("state=online"),
    );
    await ask(redis, ...line.split(" "));
    const settings = { REDIS_URL: asUser(redis.url) };
    expect(await diagnose(settings)).toMatchObject({ passed: true });
    const server = await serveLive(settings);
    await until("the replica confirms", async () => (await textOf(server, "send")) === "Kept.");
    expect(await textOf(server, "note")).toBe("Kept.");
    expect((await fetch(`${server.url}/readyz`)).status).toBe(200);

    await ask(redis, "ACL", "SETUSER", "mcp", "-wait");
    expect(await textOf(server, "send")).toContain("lacks permission for WAIT");
  });
});

it("tells a client that connects that Redis is full", async () => {
  const redis = await ownRedis();
  const server = await sandbox({ REDIS_URL: redis.url });
  await ask(redis, "CONFIG", "SET", "maxmemory", "1");
  const { status, message } = await initialize(server);
  expect([status, message.error.message]).toEqual([503, expect.stringContaining("Redis is full")]);
});

it("names a full Redis in readiness, in tools and in doctor, until there is room", async () => {
  const redis = await ownRedis();
  const server = await serveLive({ REDIS_URL: redis.url });
  await ask(redis, "CONFIG", "SET", "maxmemory", "1");
  const ready = await fetch(`${server.url}/readyz`);
  expect([ready.status, await ready.text()]).toEqual([503, expect.stringContaining("Redis is full")]);
  expect(await textOf(server, "note")).toMatch(/Redis is full.*operator\.$/);
  expect(await textOf(server, "send")).toMatch(/Redis is full.*Whether it took effect is unknown/);
  expect((await diagnose({ REDIS_URL: redis.url })).said).toMatch(/^FAIL.*Redis is full/s);

  await ask(redis, "CONFIG", "SET", "maxmemory", "0");
  expect([(await fetch(`${server.url}/readyz`)).status, await textOf(server, "send")]).toEqual([200, "Kept."]);
});
