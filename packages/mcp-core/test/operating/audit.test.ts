import { randomUUID } from "node:crypto";
import { everyRedis } from "@fintech-mcp/test-support/every-redis";
import { ask } from "@fintech-mcp/test-support/redis-sets";
import { until } from "@fintech-mcp/test-support/until";
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { openRuntime } from "../../src/app/runtime.ts";
import { encodeEntry } from "../../src/audit/entry.ts";
import { readTrail } from "../../src/audit/read-trail.ts";
import { auditStream } from "../../src/audit/stream.ts";
import { createRateLimiter } from "../../src/limits/rate-limiter.ts";
import { app } from "../fixture-app.ts";
import { callTool, jsonLines, ownRedis, runCli, sandbox } from "./set-up.ts";

const STREAM = "fixture-mcp:sandbox:{audit}";
const event = { action: "payment.submit", outcome: "submitted", userId: "ann", keep: "lasting" };
const open = (redis, more) =>
  openRuntime(app, { mode: "sandbox", environment: { REDIS_URL: redis.url, LOG_LEVEL: "silent", ...more } }, "command");
const audit = (redis, ...args) => runCli(["audit", "--sandbox", ...args], { REDIS_URL: redis.url });

describe.each(everyRedis())("on %s", (_name, client) => {
  function openStream() {
    const prefix = randomUUID();
    const stream = auditStream(client(), prefix, { AUDIT_RETENTION_DAYS: 1, AUDIT_USER_MB: 1 });
    const trail = readTrail(client(), prefix, { fromMs: 0 });
    let offset = 0;
    return {
      stream,
      trail,
      key: `${prefix}{audit}`,
      async add(...entries) {
        await stream.append(entries, offset);
        offset += entries.length;
      },
      async all() {
        const entries = [];
        for await (const entry of trail.entries()) entries.push(entry);
        return entries;
      },
    };
  }
  const filed = (text, more) => ({ text, userId: "ann", ...more });
  const flood = Array.from({ length: 1100 }, (_, index) => String(index).padEnd(1024));

  it("a batch that is sent again adds nothing twice", async () => {
    const { stream, all } = openStream();
    await stream.append([filed("a")], 0);
    await stream.append([filed("a"), filed("b", { keep: "lasting" })], 0);
    await stream.append([filed("a")], 0);
    await stream.append([filed("c")], 2);
    expect(await all()).toEqual(["a", "b", "c"]);
  });

  it("a flood pushes out only its own user's steps, and never a send that got no answer", async () => {
    const { add, all, trail } = openStream();
    await add(
      filed("prepared"),
      filed("bob's", { userId: "bob" }),
      filed("signed in", { keep: "access" }),
      filed("sending 1", { keep: "until-answered", subject: "1" }),
      filed("submitted 1", { keep: "lasting", subject: "1" }),
      filed("sending 2", { keep: "until-answered", subject: "2" }),
      filed("released 2", { keep: "answer", subject: "2" }),
      filed("sending 2 again", { keep: "until-answered", subject: "2" }),
      filed("refused 2 as in flight", { subject: "2" }),
    );
    expect(await trail.gaps()).toEqual([]);
    await add(...flood.map((text) => filed(text)));
    expect(await all()).toEqual(["bob's", "signed in", "submitted 1", ...flood.slice(-1024), "sending 2 again"]);
    expect(await trail.gaps()).toMatchObject([{ userId: "ann" }]);
  });

  it("reads many pages of many users in the order in which they were stored", async () => {
    const { add, all } = openStream();
    const entries = Array.from({ length: 1900 }, (_, index) =>
      filed(String(index), index % 3 ? { userId: index % 50 ? "ann" : `u${index}` } : { keep: "lasting" }),
    );
    await add(...entries);
    expect(await all()).toEqual(entries.map(({ text }) => text));
  });

  it("entries past the retention are removed, a quiet user's too", async () => {
    const { add, all, trail, key } = openStream();
    await client().xadd(key, "1000-0", "entry", "old");
    await client().xadd(`${key}:v1:share:steps:bob`, "1000-0", "entry", "old");
    await client().zadd(`${key}:v1:shares`, 1000, "steps:bob");
    await add(filed("new", { keep: "lasting" }));
    await add(filed("newer"));
    expect([await all(), await trail.gaps()]).toEqual([["new", "newer"], []]);
    for (const name of ["", ":v1:shares", ":v1:share:steps:ann", ":v1:facts:steps:ann", ":v1:clock"]) {
      expect(await client().pttl(key + name)).toBeGreaterThan(0);
    }
  });

  it("a replica learns of the requests that another counted", async () => {
    const prefix = randomUUID();
    const [one, other] = [0, 1].map(() => createRateLimiter(1000, client(), prefix));
    one.take("ann", 900);
    other.take("ann", 1);
    await client().get(`${prefix}rate:v1:ann`);
    await new Promise(setImmediate);
    expect(other.take("ann", 100)).toBeDefined();
    for (const limiter of [one, other]) limiter.close();
  });

  it("three replicas allow a user the limit, and at most a tenth more for each", async () => {
    const prefix = randomUUID();
    const limiters = [0, 1, 2].map(() => createRateLimiter(100, client(), prefix));
    let allowed = 0;
    for (let count = 0; count < 300; count++) {
      if (!limiters[count % 3].take("ann", 1)) allowed++;
      await client().get(`${prefix}rate:v1:ann`);
    }
    for (const limiter of limiters) limiter.close();
    expect(allowed).toBeGreaterThanOrEqual(100);
    expect(allowed).toBeLessThanOrEqual(130);
  });
});

it("bounds an entry, whatever it is given", () => {
  const long = "x".repeat(1e6);
  const entry = encodeEntry({ ...event, subject: long, shown: long, details: { long, units: 1n } }, new Date(0));
  expect(entry.length).toBeLessThan(20_000);
  expect(JSON.parse(entry)).toMatchObject({ v: 1, shown: expect.stringMatching(/\(cut\)$/) });
});

it("records who was refused a write tool, and none of their arguments", async () => {
  const redis = await ownRedis();
  const server = await sandbox({ REDIS_URL: redis.url });
  const { headers } = await callTool(server, "pay", {}, { authorization: "Bearer sandbox-limited" });
  await callTool(server, "pay", { hunter2: 1 });
  await callTool(server, "echo", { limit: -1 });
  await server.close();
  const { stdout } = await audit(redis);
  expect(stdout).not.toContain("hunter2");
  expect(jsonLines(stdout)).toMatchObject([
    {
      subject: "pay",
      outcome: "tool-off",
      userId: "sandbox-limited",
      clientId: "sandbox",
      requestId: headers["x-request-id"],
      shown: expect.stringContaining("read-only"),
    },
    { subject: "pay", outcome: "invalid-arguments", userId: "sandbox-owner" },
  ]);
});

it("keeps entries through an outage and stores them all before it closes", async () => {
  const redis = await ownRedis();
  const runtime = await open(redis);
  await redis.kill();
  for (let count = 0; count < 250; count++) runtime.audit(event);
  await redis.restart();
  await until("it reconnects", () => runtime.redis.ping());
  await runtime.close();
  expect(await ask(redis, "XLEN", STREAM)).toBe(250);
});

it("exports CSV in which no cell is a formula, filters, and owns up to what it cannot read", async () => {
  const redis = await ownRedis();
  const runtime = await open(redis);
  runtime.audit({
    ...event,
    clientId: "@SUM(1)",
    subject: "a;=1+1",
    shown: '=HYPERLINK("x")\n日本',
    details: { n: 1 },
  });
  runtime.audit({ ...event, userId: "bob" });
  await runtime.close();
  await ask(redis, "XADD", STREAM, "*", "entry", '{"v":2}');

  const [csv, none, bad] = await Promise.all([
    audit(redis, "--format", "csv", "--user", "ann", "--since", "2001-01-01"),
    audit(redis, "--until", "2001-01-01T00:00:00Z"),
    audit(redis, "--format", "xml", "--since", "yesterday"),
  ]);
  expect(csv.stdout).toContain('"a;=1+1"');
  expect(parse(csv.stdout, { columns: true })).toMatchObject([
    { userId: "ann", clientId: "'@SUM(1)", shown: `'=HYPERLINK("x")\n日本`, details: '{"n":1}' },
  ]);
  expect(csv).toMatchObject({ status: 1, stderr: expect.stringContaining("incomplete") });
  expect(none.stdout).toBe("");
  expect(bad).toMatchObject({ status: 1, stderr: expect.stringMatching(/--format: .*\n--since: /) });
});

it("says whose entries an export lacks, after a flood in an outage, and records each export", async () => {
  const redis = await ownRedis();
  const runtime = await open(redis, { AUDIT_USER_MB: "1" });
  await redis.kill();
  const noise = { ...event, outcome: "refused", shown: "x".repeat(8000), keep: undefined };
  for (let count = 0; count < 3000; count++) runtime.audit(noise);
  runtime.audit({ ...noise, userId: "bob" });
  runtime.audit(event);
  await redis.restart();
  await until("it reconnects", () => runtime.redis.ping());
  await runtime.close();

  const all = await audit(redis, "--since", "2001-01-01");
  expect(all.status).toBe(0);
  expect(all.stderr).toMatch(/incomplete.*only 400 days.*could not store.*ann went past AUDIT_USER_MB/s);
  expect(jsonLines(all.stdout).slice(-3)).toMatchObject([
    { userId: "bob" },
    { outcome: "submitted" },
    { action: "audit.lost", details: { count: expect.any(Number) } },
  ]);
  const later = await audit(redis, "--user", "operator", "--since", jsonLines(all.stdout).at(-1).at);
  expect(jsonLines(later.stdout)).toMatchObject([{ action: "audit.export", details: { since: "2001-01-01" } }]);
  expect((await audit(redis, "--user", "bob")).stderr).not.toContain("ann went past");
});
