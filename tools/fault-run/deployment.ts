import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { SeededRandom } from "@fintech-mcp/mcp-core/simulator";
import {
  type ServerProcess,
  type SimulatorControls,
  simulatorControls,
  startServer,
  startSimulator,
} from "@fintech-mcp/mcp-core/testing";
import { ask, startSentinelSet } from "@fintech-mcp/test-support/redis-sets";
import { until } from "@fintech-mcp/test-support/until";
import { cliOf } from "../confined/server.ts";

export const DISRUPTIONS = ["kill a replica", "restart Redis", "fail over"] as const;
export type Disruption = (typeof DISRUPTIONS)[number];

/** Two built replicas over a Sentinel set and one simulator, all on loopback. */
export interface Deployment {
  simulator: SimulatorControls;
  /** Where a load balancer would send the next request. */
  anyReplica(): string;
  /** Resolves once all is running again. Only a killed process is restarted: the replicas must recover by themselves. */
  disrupt(disruption: Disruption): Promise<void>;
  /** Moves the provider's clock and the gate's together. */
  advanceClocks(ms: number): Promise<void>;
  /** Runs one of the program's commands, as an operator would. */
  command(...args: string[]): Promise<string>;
  close(): Promise<void>;
}

export async function deploy(
  app: "sokin-mcp" | "sorenpay-mcp",
  random: SeededRandom,
  policy: object,
): Promise<Deployment> {
  const cli = cliOf(app);
  const provider = await startSimulator(cli);
  const simulator = simulatorControls(provider.url);
  const redis = await startSentinelSet();
  const folder = await mkdtemp(join(tmpdir(), "fault-run-"));
  const POLICY_FILE = join(folder, "policy.json");
  await writeFile(POLICY_FILE, JSON.stringify(policy));
  const env = { ...redis.environment, POLICY_FILE, PROVIDER_URL: provider.url, LOG_LEVEL: "silent" };
  // As a supervisor would: on a busy machine, start-up can time out on Redis.
  const startReplica = (): Promise<ServerProcess> => until("a replica starts", () => startServer(cli, env));
  const replicas = await Promise.all([startReplica(), startReplica()]);

  const actions: Record<Disruption, () => Promise<void>> = {
    async "kill a replica"() {
      const [victim] = replicas.splice(random.int(0, 1), 1) as [ServerProcess];
      await victim.kill();
      replicas.push(await startReplica());
    },
    async "restart Redis"() {
      const primary = await redis.primary();
      await primary.kill();
      await primary.restart();
      await redis.settle();
    },
    "fail over": redis.failOver,
  };

  return {
    simulator,
    anyReplica: () => random.pick(replicas).url,
    async disrupt(disruption) {
      await actions[disruption]();
      for (const { url } of replicas) await until("a replica is ready", async () => (await fetch(`${url}/readyz`)).ok);
    },
    async advanceClocks(ms) {
      await simulator.advanceClock(ms);
      await ask(await redis.primary(), "INCRBY", `${app}:sandbox:clock-offset`, ms);
    },
    command: async (...args) =>
      (await promisify(execFile)(process.execPath, [cli, ...args, "--sandbox"], { env })).stdout,
    async close() {
      await Promise.all([redis.stop(), ...[provider, ...replicas].map((process) => process.kill())]);
      await rm(folder, { recursive: true });
    },
  };
}
