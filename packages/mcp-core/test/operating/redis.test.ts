import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { freePort } from "@fintech-mcp/test-support/ports";
import { DURABLE } from "@fintech-mcp/test-support/redis-server";
import { ask, startCluster, startSentinelSet } from "@fintech-mcp/test-support/redis-sets";
import { until } from "@fintech-mcp/test-support/until";
import { generate } from "selfsigned";
import { describe, expect, it, onTestFinished } from "vitest";
import { openRuntime } from "../../src/app/runtime.ts";
import { readSettings } from "../../src/app/settings.ts";
import { doctor } from "../../src/cli/doctor.ts";
import { serve } from "../../src/http/serve.ts";
import { simulatorControls } from "../../src/testing/index.ts";
import { app } from "../fixture-app.ts";
import { callTool, initialize, liveSettings, ownRedis, readiness, runCli, sandbox } from "./set-up.ts";

const serveLive = async (settings, served = app) =>
  forTest(serve(served, { mode: "live", environment: await liveSettings(settings) }));
const recovers = (server) => until("it serves again", async () => (await initialize(server)).status === 200);

describe("durability", () => {
  it("refuses to start on a Redis that can lose records, unless nothing can write", async () => {
    const { url } = await ownRedis(["--maxmemory-policy", "allkeys-lru", "--no-appendfsync-on-rewrite", "yes"]);
    await expect(serveLive({ REDIS_URL: url, REDIS_ASSUME_DURABLE: "true" })).rejects.toThrow(
      /maxmemory-policy is allkeys-lru.*appendonly is no.*appendfsync is everysec.*on-rewrite is yes/s,
    );
    const optIn = { ...app, tools: app.tools.map((tool) => (tool.writes ? { ...tool, scope: "secrets" } : tool)) };
    await expect(serveLive({ REDIS_URL: url }, optIn)).rejects.toThrow("appendfsync");
    expect(await readiness(await serveLive({ REDIS_URL: url, READ_ONLY: "true" }))).toBe(200);

    const lines = [];
    const environment = await liveSettings({ REDIS_URL: url, PROVIDER_TOKEN: "key-owner" });
    expect(await doctor(app, { mode: "live", environment }, (line) => lines.push(line))).toBe(false);
    expect(lines.join()).toMatch(/^FAIL.*appendfsync is everysec/s);
  });

  it("needs the operator's word where CONFIG is hidden", async () => {
    const { url } = await ownRedis([...DURABLE, "--rename-command", "CONFIG", ""]);
    await expect(serveLive({ REDIS_URL: url })).rejects.toThrow("REDIS_ASSUME_DURABLE=true");
    expect(await readiness(await serveLive({ REDIS_URL: url, REDIS_ASSUME_DURABLE: "true" }))).toBe(200);
  });

  it("turns write tools off when Redis comes back less durable", async () => {
    const redis = await ownRedis();
    const server = await serveLive({ REDIS_URL: redis.url });
    const pay = async () => (await callTool(server, "pay", {}, { authorization: "Bearer key-owner" })).message.result;
    const payments = () => simulatorControls(server.providerUrl).send("GET", "payments");
    await ask(redis, "CONFIG", "SET", "appendfsync", "no");
    await ask(redis, "CLIENT", "KILL", "TYPE", "normal");
    await until("writes are refused", async () => (await pay()).isError);
    const before = await payments();
    expect((await pay()).content[0].text).toContain("cannot keep records safely");
    expect(await payments()).toEqual(before);
  });
});

describe("an outage", () => {
  it("fails requests and readiness, and ends with no restart", async () => {
    const redis = await ownRedis();
    const server = await sandbox({ REDIS_URL: redis.url });
    await redis.kill();
    expect(await initialize(server)).toMatchObject({ status: 503, headers: { "retry-after": "2" } });
    expect([await readiness(server), (await fetch(`${server.url}/healthz`)).status]).toEqual([503, 200]);
    await redis.restart();
    await recovers(server);
    expect(await readiness(server)).toBe(200);
  });

  it("waits for a hung Redis once, and never sends later what it refused", async () => {
    const redis = await ownRedis();
    const runtime = await forTest(
      openRuntime(app, { mode: "sandbox", environment: { REDIS_URL: redis.url, LOG_LEVEL: "silent" } }, "command"),
    );
    redis.freeze();
    await expect(runtime.redis.get("a")).rejects.toThrow();
    await expect(runtime.redis.set("b", "1")).rejects.toThrow("Stream isn't writeable");
    redis.thaw();
    await until("it reconnects", () => runtime.redis.ping());
    expect(await runtime.redis.get("b")).toBeNull();
  });
});

describe("topologies", () => {
  it("follows a Sentinel failover", async () => {
    const set = await forTest(startSentinelSet());
    const server = await sandbox(set.environment);
    expect((await initialize(server)).status).toBe(200);
    const sessionsOn = (node) => ask(node, "LLEN", "fixture-mcp:sandbox:sessions:sandbox-owner");
    // Storing a session does not wait for the replica.
    await until("the replica has the session", () => sessionsOn(set.nodes[1]));
    await set.failOver();
    await recovers(server);
    expect(await sessionsOn(await set.primary())).toBeGreaterThan(1);
  });

  it("checks every primary of a Cluster, and outlasts the loss of one", async () => {
    const { nodes, environment } = await forTest(startCluster());
    await ask(nodes[2], "CONFIG", "SET", "appendfsync", "everysec");
    await expect(serveLive(environment)).rejects.toThrow(`:${nodes[2].port}: appendfsync is everysec`);

    const server = await sandbox(environment);
    expect((await initialize(server)).status).toBe(200);
    await nodes[1].kill();
    expect(await readiness(server)).toBe(503);
    await nodes[1].restart();
    await until("it is ready", async () => (await readiness(server)) === 200);
    await recovers(server);
  });

  it("speaks TLS with a password, and only to a certificate that it trusts", async () => {
    const redis = await ownRedis([...DURABLE, "--requirepass", "p,@ss"]);
    const extensions = [{ name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }] }];
    const { cert, private: key } = await generate(undefined, { keyType: "ec", algorithm: "sha256", extensions });
    const port = await freePort();
    const front = createServer({ cert, key }, (socket) =>
      pipeline(socket, connect(redis.port, "127.0.0.1"), socket, () => {}),
    ).listen(port, "127.0.0.1");
    const folder = await mkdtemp(join(tmpdir(), "ca-"));
    onTestFinished(() => rm(folder, { recursive: true }).finally(() => front.close()));
    await writeFile(join(folder, "ca.pem"), cert);

    const settings = { REDIS_URL: `rediss://:p,%40ss@127.0.0.1:${port}`, PROVIDER_TOKEN: "key-owner" };
    await expect(serveLive(settings)).rejects.toThrow("self-signed certificate");
    const environment = await liveSettings({ ...settings, NODE_EXTRA_CA_CERTS: join(folder, "ca.pem") });
    expect(await runCli(["doctor"], environment)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("ok    Redis is durable"),
    });
  });

  it.each([{}, { REDIS_CLUSTER: "true" }, { REDIS_SENTINEL_NAME: "main" }])(
    "says so at start-up when nothing answers, given %o",
    async (settings) => {
      const redis = await ownRedis();
      await redis.kill();
      await expect(sandbox({ REDIS_URL: redis.url, ...settings })).rejects.toThrow("REDIS_URL: cannot connect");
    },
  );

  it("refuses settings that contradict each other", () => {
    const read = (given) => () => readSettings(app, given, "sandbox", "http");
    expect(read({ REDIS_URL: "redis://a,redis://b" })).toThrow("several URLs need");
    expect(read({ REDIS_URL: "redis://a,rediss://b", REDIS_CLUSTER: "true" })).toThrow("must not mix");
    expect(read({ REDIS_CLUSTER: "true", REDIS_SENTINEL_NAME: "main" })).toThrow("cannot be used with");
  });
});
