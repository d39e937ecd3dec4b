import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { connect, startServer, startSimulator } from "@fintech-mcp/mcp-core/testing";
import { until } from "@fintech-mcp/test-support/until";
import { onTestFinished } from "vitest";
import { privateRedis } from "../payees/fixtures.ts";
import { NO_DELAYS, simulatorClient } from "../support/simulator-client.ts";
import { books, flows } from "./fixtures.ts";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
export const HELD = { delayMs: 120_000 };

/** Two processes of the built server on one Redis and one simulator. */
export async function startReplicas() {
  const [{ server, redis, advanceGate }, simulator] = await Promise.all([privateRedis(), startSimulator(CLI)]);
  onTestFinished(() => simulator.kill());
  const env = { REDIS_URL: server.url, PROVIDER_URL: simulator.url };
  async function startReplica() {
    const process = await startServer(CLI, env);
    onTestFinished(() => process.kill());
    const as = async (role) => flows(await connect(process.url, { token: `sandbox-${role}`, ui: true }));
    return { ...process, ...(await as("owner")), colleague: await as("colleague") };
  }
  const sim = simulatorClient((path, init) => fetch(simulator.url + path, init));
  const [a, b] = await Promise.all([startReplica(), startReplica(), sim.post("settings", NO_DELAYS)]);
  return {
    a,
    b,
    sim,
    redis,
    ...books(sim),
    advance: (ms) => Promise.all([advanceGate(ms), sim.advance(ms)]),
    command: async (...args) =>
      (await promisify(execFile)(process.execPath, [CLI, ...args, "--sandbox"], { env })).stdout,
    /** Starts `action`, and waits until its request to `fault.path` is being held. */
    async hold(fault, action) {
      await sim.delete("requests");
      await sim.post("faults", fault);
      const running = action().catch(() => undefined);
      await until("the request arrives", async () =>
        (await sim.get("requests")).some(({ path }) => path === fault.path),
      );
      return { running };
    },
  };
}
