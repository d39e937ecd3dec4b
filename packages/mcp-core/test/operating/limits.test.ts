import { connect as connectSocket } from "node:net";
import { text } from "node:stream/consumers";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { ask } from "@fintech-mcp/test-support/redis-sets";
import { until } from "@fintech-mcp/test-support/until";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import {
  exceededLimit,
  MAX_JSON_DEPTH,
  MAX_JSON_ELEMENTS,
  MAX_MESSAGE_BYTES,
  MAX_STRING_LENGTH,
} from "../../src/limits/message-limits.ts";
import { createRateLimiter } from "../../src/limits/rate-limiter.ts";
import { listen } from "../../src/process/listen.ts";
import { connect, post, rpc } from "../../src/testing/index.ts";
import { callTool, jsonLines, ownRedis, runCli, sandbox } from "./set-up.ts";

const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
const PAST_LIMITS = [
  ["levels deep", nested(MAX_JSON_DEPTH)],
  ["elements", Array(MAX_JSON_ELEMENTS).fill(0)],
  ["characters", "x".repeat(MAX_STRING_LENGTH + 1)],
  ["bytes", Array(5).fill("x".repeat(MAX_STRING_LENGTH))],
];

describe("the size of a message", () => {
  it("may reach each limit", () => {
    for (const json of [nested(MAX_JSON_DEPTH), Array(MAX_JSON_ELEMENTS - 1).fill(0), "x".repeat(MAX_STRING_LENGTH)]) {
      expect(exceededLimit(json)).toBeUndefined();
    }
  });

  it.each(["handshake", "stateless"])("is limited in the %s era", async (era) => {
    const client = await forTest(connect((await sandbox()).url, { era }));
    for (const [limit, rows] of PAST_LIMITS) await expect(client.call("echo", { rows })).rejects.toThrow(limit);
    expect((await client.call("echo", { rows: "[".repeat(50_000) + "]".repeat(50_000) })).text).toContain("invalid");
  });

  it("is limited on stdio, as is the rate, and the server reads on", async () => {
    const calls = PAST_LIMITS.map(([limit, rows]) => rpc("tools/call", { name: "echo", arguments: { rows } }, limit));
    const lines = [...calls, "x".repeat(5 * MAX_MESSAGE_BYTES), rpc("ping", {}, "first"), rpc("ping", {}, "second")];
    const input = lines.map((line) => `${JSON.stringify(line)}\r\n`).join("");
    const { stdout } = await runCli(["stdio", "--sandbox"], { RATE_LIMIT_PER_MINUTE: "1" }, input);
    const answers = Object.fromEntries(
      jsonLines(stdout).map(({ id, error }) => [id ?? "no id", error?.message ?? "ok"]),
    );
    expect(answers).toEqual({
      ...Object.fromEntries(PAST_LIMITS.map(([limit]) => [limit, expect.stringContaining(limit)])),
      "no id": expect.stringContaining("bytes"),
      first: "ok",
      second: expect.stringContaining("1 requests a minute"),
    });
  });
});

describe("the rate of requests", () => {
  it("counts each message of a batch, for each user apart", async () => {
    const server = await sandbox({ RATE_LIMIT_PER_MINUTE: "3" });
    const batch = [1, 2, 3].map((id) => rpc("ping", {}, id));
    expect((await post(`${server.url}/mcp`, batch)).status).toBe(200);
    const refused = await callTool(server, "pay");
    expect([refused.status, refused.message.error.message]).toEqual([
      429,
      expect.stringContaining("This request did nothing"),
    ]);
    expect(Number(refused.headers["retry-after"])).toBeGreaterThan(0);
    await expect(connect(server.url, { era: "stateless" })).rejects.toThrow();
    expect((await callTool(server, "echo", {}, { authorization: "Bearer sandbox-colleague" })).status).toBe(200);
  });

  it("is shared by replicas", async () => {
    const redis = await ownRedis();
    const settings = { REDIS_URL: redis.url, RATE_LIMIT_PER_MINUTE: "40" };
    const [one, other] = await Promise.all([sandbox(settings), sandbox(settings)]);
    const counted = (count) =>
      until("Redis has the count", async () => {
        return (await ask(redis, "GET", "fixture-mcp:sandbox:rate:v1:sandbox-owner")) === String(count);
      });
    for (let count = 0; count < 39; count++) expect((await callTool(one, "echo")).status).toBe(200);
    await counted(39);
    expect((await callTool(other, "echo")).status).toBe(200);
    await counted(40);
    // Its own Redis round trip comes after the one that brought it the count.
    await fetch(`${other.url}/readyz`);
    expect((await callTool(other, "echo")).status).toBe(429);
  });

  it("starts again after a minute", () => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const limiter = createRateLimiter(1, undefined, "");
    expect(limiter.take("ann", 1)).toBeUndefined();
    vi.advanceTimersByTime(45_000);
    expect(limiter.take("ann", 1)?.retryAfterSeconds).toBe(15);
    vi.advanceTimersByTime(15_000);
    expect(limiter.take("ann", 1)).toBeUndefined();
  });
});

it("answers 408 to a client that stops half way through its headers or its body", async () => {
  const { server, url } = await forTest(listen("127.0.0.1", 0));
  expect([server.headersTimeout, server.requestTimeout]).toEqual([10_000, 20_000]);
  Object.assign(server, { headersTimeout: 100, requestTimeout: 200 });
  const replies = ["", "Content-Length: 10\r\n\r\n{"].map((rest) => {
    const socket = connectSocket(Number(new URL(url).port), "127.0.0.1");
    socket.write(`POST /mcp HTTP/1.1\r\nHost: localhost\r\n${rest}`);
    return text(socket);
  });
  for (const reply of await Promise.all(replies)) expect(reply).toMatch(/^HTTP\/1.1 408/);
});
