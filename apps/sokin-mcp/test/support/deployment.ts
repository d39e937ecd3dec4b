import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startServer, startSimulator } from "@fintech-mcp/mcp-core/testing";
import { startRedis } from "@fintech-mcp/test-support/redis-server";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { simulatorClient } from "./simulator-client.ts";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export async function privateRedis() {
  const server = await startRedis();
  const redis = new Redis(server.url).on("error", () => {});
  onTestFinished(() => {
    redis.disconnect();
    return server.stop();
  });
  return { server, redis, advanceGate: (ms) => redis.incrby("sokin-mcp:sandbox:clock-offset", ms) };
}

/** One Redis and one simulator, for processes of the built server to share. */
export async function startDeployment(settings = {}) {
  const [{ server, redis, advanceGate }, simulator] = await Promise.all([privateRedis(), startSimulator(CLI)]);
  onTestFinished(() => simulator.kill());
  const env = { REDIS_URL: server.url, PROVIDER_URL: simulator.url, ...settings };
  const sim = simulatorClient((path, init) => fetch(simulator.url + path, init));
  return {
    sim,
    redis,
    advance: (ms) => Promise.all([advanceGate(ms), sim.advance(ms)]),
    command: async (...args) =>
      (await promisify(execFile)(process.execPath, [CLI, ...args, "--sandbox"], { env })).stdout,
    async serve(more = {}) {
      const replica = await startServer(CLI, { ...env, ...more });
      onTestFinished(() => replica.kill());
      return replica;
    },
  };
}
