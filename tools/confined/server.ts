import { readdirSync } from "node:fs";
import { join } from "node:path";
import { type ServerProcess, simulatorControls, startProcess, startSimulator } from "@fintech-mcp/mcp-core/testing";
import { freePort } from "@fintech-mcp/test-support/ports";
import { DURABLE, startRedis } from "@fintech-mcp/test-support/redis-server";
import { until } from "@fintech-mcp/test-support/until";

const APPS_FOLDER = join(import.meta.dirname, "../../apps");
const NODE_FLAGS = ["--max-old-space-size=256", "--expose-gc", "--import", join(import.meta.dirname, "preload.mjs")];
const RATE_LIMITED_APPS = ["satchel-mcp", "sorenpay-mcp"];

export const APPS = readdirSync(APPS_FOLDER);
export const cliOf = (app: string): string => join(APPS_FOLDER, app, "dist/cli.js");

/** Puts every write through a policy's checks, and stops none. */
export const NO_LIMITS = { POLICY_FILE: join(import.meta.dirname, "no-limits-policy.json") };

/** Load would otherwise stop at the simulated provider's own limit. */
export async function liftProviderLimit(app: string, simulatorUrl: string): Promise<void> {
  if (!RATE_LIMITED_APPS.includes(app)) return;
  await simulatorControls(simulatorUrl).send("POST", "settings", { rateLimitPerMinute: null });
}

export interface ConfinedServer extends ServerProcess {
  redisUrl: string;
  /** After a full garbage collection. `peakRss` is the most that was ever resident. */
  memory(): Promise<NodeJS.MemoryUsage & { peakRss: number }>;
}

/**
 * Runs `use` on a built server with a 256 MB heap and no way off this machine. As in production, it has a durable
 * Redis, its provider is another process, and logs and metrics are on.
 */
export async function withConfinedServer<T>(
  app: string,
  use: (server: ConfinedServer) => Promise<T>,
  environment: Record<string, string> = {},
): Promise<T> {
  const closers: (() => Promise<void>)[] = [];
  try {
    const redis = await startRedis(DURABLE);
    closers.push(redis.stop);
    const simulator = await startSimulator(cliOf(app));
    closers.push(simulator.kill);
    await liftProviderLimit(app, simulator.url);
    const server = await startProcess([...NODE_FLAGS, cliOf(app), "serve", "--sandbox"], {
      REDIS_URL: redis.url,
      PROVIDER_URL: simulator.url,
      METRICS_PORT: String(await freePort()),
      RATE_LIMIT_PER_MINUTE: "1000000000",
      ...environment,
    });
    closers.push(server.kill);
    return await use({
      ...server,
      providerUrl: simulator.url,
      redisUrl: redis.url,
      async memory() {
        const from = server.logs().length;
        process.kill(server.pid, "SIGUSR2");
        const report = await until("the server reports", async () => /\{"memory".*\n/.exec(server.logs().slice(from)));
        return JSON.parse(report[0]).memory;
      },
    });
  } finally {
    await Promise.all(closers.map((close) => close()));
  }
}
