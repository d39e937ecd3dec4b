import { once } from "node:events";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { freePort } from "@fintech-mcp/test-support/ports";
import { until } from "@fintech-mcp/test-support/until";
import { Redis } from "ioredis";
import { expect, inject, it } from "vitest";
import { describeError } from "../../src/app/logger.ts";
import { simulatorControls, startProcess } from "../../src/testing/index.ts";
import { app } from "../fixture-app.ts";
import { CLI, callTool, jsonLines, readiness, sandbox } from "./set-up.ts";

it("logs what an error is and where, and none of its data", async () => {
  const redis = new Redis(inject("redisUrl"));
  const refused = await redis.call("NOSUCH", "hunter2").catch((error) => error);
  redis.disconnect();
  const unparsed = await Promise.resolve("x\n    at hunter2")
    .then((json) => JSON.parse(json))
    .catch((error) => error);
  const bug = await Promise.resolve()
    .then((nothing) => nothing.hunter2)
    .catch((error) => error);
  const away = await redis.get("hunter2").catch((error) => error);
  const described = [refused, unparsed, new Error("wrapped", { cause: refused }), "hunter2", bug, away].map((error) =>
    describeError(error),
  );
  expect(JSON.stringify(described)).not.toContain("hunter2");
  expect(described).toMatchObject([
    { type: "ReplyError", code: "ERR" },
    { type: "SyntaxError", at: expect.arrayContaining([expect.stringContaining("observing.test.ts")]) },
    { cause: { code: "ERR" } },
    { type: "string" },
    {
      type: "TypeError",
      message: "Cannot read properties of undefined",
      at: expect.arrayContaining([expect.stringMatching(/test.ts:\d+:\d+/)]),
    },
    { message: "Connection is closed" },
  ]);
});

it("ties log lines to requests, and on SIGTERM turns unready and finishes a payment", async () => {
  const server = await forTest(startProcess([...CLI, "serve", "--sandbox"], { SHUTDOWN_DELAY_MS: "2000" }));
  const failed = await callTool(server, "fail", { kindly: false }, { "x-request-id": "from-the-proxy" });
  const refused = await callTool(server, "echo", {}, { "x-request-id": "<b>", authorization: "Bearer hunter2" });
  expect(failed.headers["x-request-id"]).toBe("from-the-proxy");

  const simulator = simulatorControls(server.providerUrl);
  await simulator.fault({ path: "/payments", when: "after", delayMs: 4000 });
  const paying = callTool(server, "pay");
  await until("the payment is sent", async () => (await simulator.send("GET", "payments")).length);
  const closing = server.close();
  await until("it is unready", async () => (await readiness(server)) === 503);
  expect((await paying).message.result.structuredContent.name).toBe("payment 1");
  await closing;

  expect(server.logs()).not.toMatch(/hunter2|secret internals|<b>/);
  expect(jsonLines(server.logs())).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ requestId: "from-the-proxy", msg: "tool failed" }),
      expect.objectContaining({ requestId: refused.headers["x-request-id"], status: 401 }),
      expect.objectContaining({ tool: "pay", outcome: "ok" }),
    ]),
  );
});

it("starts no new call while it drains", async () => {
  const release = new AbortController();
  let begun = false;
  const run = () => {
    begun = true;
    return once(release.signal, "abort").then(() => ({ text: "Done." }));
  };
  const server = await sandbox({}, { ...app, tools: app.tools.map((tool) => (tool.writes ? { ...tool, run } : tool)) });
  const paying = callTool(server, "pay");
  await until("the tool runs", async () => begun);
  const closing = server.close();
  await until("calls are refused", async () => (await callTool(server, "echo")).status === 503);
  expect([await readiness(server), (await fetch(`${server.url}/healthz`)).status]).toEqual([503, 200]);
  release.abort();
  expect((await paying).message.result.isError).toBe(false);
  await closing;
});

it("serves metrics on their own port only", async () => {
  const port = await freePort();
  let countUnresolved = async () => 2;
  const start = (runtime) => {
    runtime.metrics.watchUnresolved(() => countUnresolved());
    return app.start(runtime);
  };
  const server = await sandbox({ METRICS_PORT: String(port) }, { ...app, start });
  await callTool(server, "get_item", { id: "404" });
  await callTool(server, "invented-name");
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);

  const scrape = async () => (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  const metrics = await scrape();
  expect(metrics).toMatch(/^mcp_tool_call_seconds_count\{.*tool="get_item",outcome="provider".*\} 1$/m);
  expect(metrics).toMatch(/^mcp_provider_request_seconds_count\{.*route="GET \/items\/\{id\}",outcome="404".*\} 1$/m);
  expect(metrics).toMatch(/^mcp_http_errors_total\{status="404".*\} 1$/m);
  expect(metrics).toMatch(/^mcp_unresolved_attempts\{.*\} 2$/m);
  expect(metrics).not.toContain("invented-name");
  countUnresolved = () => Promise.reject(new Error("down"));
  expect(await scrape()).toMatch(/^mcp_unresolved_attempts\{.*\} nan$/im);
});
