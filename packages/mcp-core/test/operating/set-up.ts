import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { DURABLE, startRedis } from "@fintech-mcp/test-support/redis-server";
import { onTestFinished } from "vitest";
import { serveSimulator } from "../../src/app/sandbox-provider.ts";
import { post, rpc, serveSandbox } from "../../src/testing/index.ts";
import { app } from "../fixture-app.ts";

export const CLI = ["--import", "tsx", `${import.meta.dirname}/../fixture-cli.ts`];

export const ownRedis = (args = DURABLE, config = "") => forTest(startRedis(args, config));
export const sandbox = (environment = {}, served = app) => forTest(serveSandbox(served, environment));

export async function liveSettings(more) {
  const provider = await forTest(serveSimulator(app));
  return { PORT: "0", LOG_LEVEL: "silent", PROVIDER_URL: provider.url, MCP_SECRET: "s".repeat(32), ...more };
}

export const callTool = (server, name, args = {}, headers = {}) =>
  post(`${server.url}/mcp`, rpc("tools/call", { name, arguments: args }), headers);

const HELLO = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "test", version: "1" } };
/** A request that writes to Redis. */
export const initialize = (server) => post(`${server.url}/mcp`, rpc("initialize", HELLO));

export const readiness = async (server) => (await fetch(`${server.url}/readyz`)).status;

export async function runCli(args, env = {}, input = "", cli = CLI) {
  const child = spawn(process.execPath, [...cli, ...args], { env });
  onTestFinished(() => void child.kill("SIGKILL"));
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { stdout, stderr, status };
}

export const jsonLines = (lines) =>
  lines
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
