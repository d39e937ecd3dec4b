import { connect, signIn, startProcess, startSimulator } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { startRedis } from "@fintech-mcp/test-support/redis-server";
import { ask } from "@fintech-mcp/test-support/redis-sets";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, it } from "vitest";
import { CARD } from "./support/orders.ts";
import { CLI, startSandbox } from "./support/sandbox.ts";
import { policyFile } from "./support/writing.ts";

const canWrite = (tools) => tools.filter(({ annotations }) => !annotations.readOnlyHint).map(({ name }) => name);

it("serves reads, and no write, on a Redis that is not durable while there is no policy", async () => {
  const redis = await startRedis();
  await forTest({ close: redis.stop });
  await ask(redis, "CONFIG", "SET", "appendonly", "no", "maxmemory-policy", "allkeys-lru");
  const { url: PROVIDER_URL } = await forTest(startSimulator(CLI));
  const settings = { PROVIDER_URL, REDIS_URL: redis.url, MCP_SECRET: "s".repeat(32) };
  const { url } = await forTest(startProcess([CLI, "serve"], settings));
  const { tools, call } = await forTest(connect(url, { token: "apk_sandbox_owner", ui: true }));
  expect([canWrite(tools), (await call("get_treasury")).isError]).toEqual([[], false]);
  expect((await call("mint_card", CARD)).text).toContain("this server is read-only");
  await expect(startProcess([CLI, "serve"], { ...settings, POLICY_FILE: policyFile({ "*": {} }) })).rejects.toThrow(
    "never loses a record",
  );
});

it("reads on stdio with no Redis, whatever SCOPES says, while there is no policy", async () => {
  const { url: PROVIDER_URL } = await forTest(startSimulator(CLI));
  const env = {
    PROVIDER_URL,
    PROVIDER_TOKEN: "apk_sandbox_owner",
    SCOPES: "read:treasury,write:payments",
    LOG_LEVEL: "silent",
  };
  const client = await forTest(new Client({ name: "test", version: "1" }));
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "stdio"], env }));
  expect(canWrite((await client.listTools()).tools)).toEqual([]);
  expect((await client.callTool({ name: "get_treasury", arguments: {} })).isError).toBe(false);
});

it("gives no write scope to a bare key, or to a sign-in that does not tick it", async () => {
  const { url, connectWith } = await startSandbox();
  for (const token of ["apk_sandbox_owner", (await signIn(url, { scopes: ["read:cards"] })).accessToken]) {
    const { tools, call } = await connectWith({ token });
    expect(canWrite(tools)).toEqual([]);
    await expect(call("mint_card", CARD)).rejects.toThrow("missing_scope:write:cards");
  }
});
