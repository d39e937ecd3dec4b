import { randomUUID } from "node:crypto";
import { everyRedis } from "@fintech-mcp/test-support/every-redis";
import { Redis } from "ioredis";
import { describe, expect, inject, it, onTestFinished, vi } from "vitest";
import { createSessionStore, MAX_SESSIONS_PER_USER } from "../src/session/session-store.ts";
import { keyStore } from "../src/store/records.ts";
import { connect, post, rpc, serveSandbox } from "../src/testing/index.ts";
import { app, waits } from "./fixture-app.ts";

describe.each([["memory", () => undefined], ...everyRedis()])("in %s", (_name, client) => {
  const createSessions = () => createSessionStore(keyStore({ redis: client(), keyPrefix: randomUUID() }));
  const ann = { userId: "ann", clientId: "host" };

  it("a session is its user's alone, and a lost id falls back to the same client's latest", async () => {
    const sessions = createSessions();
    const plain = await sessions.open(ann, { ui: false });
    const withUi = await sessions.open(ann, { ui: true });
    expect(await sessions.find(ann, plain)).toEqual({ ui: false });
    expect(await sessions.find(ann, "stale")).toEqual({ ui: true });
    expect(await sessions.find({ ...ann, clientId: "other" }, "stale")).toEqual({ ui: false });
    expect(await sessions.find({ ...ann, userId: "bob" }, withUi)).toEqual({ ui: false });

    await sessions.end({ ...ann, userId: "bob" }, withUi);
    expect(await sessions.find(ann, withUi)).toEqual({ ui: true });
    await sessions.end(ann, withUi);
    expect(await sessions.find(ann, withUi)).toEqual({ ui: false });
  });

  it("a user's oldest sessions give way", async () => {
    const sessions = createSessions();
    const oldest = await sessions.open(ann, { ui: true });
    for (let count = 0; count < MAX_SESSIONS_PER_USER; count++) await sessions.open(ann, { ui: false });
    expect(await sessions.find(ann, oldest)).toEqual({ ui: false });
  });
});

it("a declaration and a cancellation both cross from one replica to another", async () => {
  const redis = new Redis(inject("redisUrl"));
  onTestFinished(() => redis.disconnect());
  const settings = { REDIS_URL: inject("redisUrl") };
  const [first, second] = [await serveSandbox(app, settings), await serveSandbox(app, settings)];
  const client = await connect(first.url, { ui: true });
  onTestFinished(() => Promise.all([client.close(), first.close(), second.close()]));
  const session = { "mcp-session-id": client.sdk.transport.sessionId };
  const declared = async (headers) =>
    (await post(`${second.url}/mcp`, rpc("tools/call", { name: "declared" }), headers)).message.result
      .structuredContent;
  expect([await declared(session), await declared({})]).toEqual([{ ui: true }, { ui: false }]);
  expect(await redis.pttl("fixture-mcp:sandbox:sessions:sandbox-owner")).toBeGreaterThan(0);

  // Other files in this worker use the same fixture.
  const earlier = waits.cancelled.length;
  const waiting = post(
    `${first.url}/mcp`,
    rpc("tools/call", { name: "wait", arguments: { name: "far", forever: true } }, 9),
    session,
  );
  await vi.waitUntil(() => waits.begun.includes("far"), 20_000);
  await post(
    `${second.url}/mcp`,
    { jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 9 } },
    session,
  );
  await waiting;
  expect(waits.cancelled.slice(earlier)).toEqual(["far"]);
});
