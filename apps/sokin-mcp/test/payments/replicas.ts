import { connect } from "@fintech-mcp/mcp-core/testing";
import { until } from "@fintech-mcp/test-support/until";
import { startDeployment } from "../support/deployment.ts";
import { NO_DELAYS } from "../support/simulator-client.ts";
import { books, flows } from "./fixtures.ts";

export const HELD = { delayMs: 120_000 };

/** Two processes of the built server on one Redis and one simulator. */
export async function startReplicas() {
  const { serve, sim, ...deployment } = await startDeployment();
  async function startReplica() {
    const process = await serve();
    const as = async (role) => flows(await connect(process.url, { token: `sandbox-${role}`, ui: true }));
    return { ...process, ...(await as("owner")), colleague: await as("colleague") };
  }
  const [a, b] = await Promise.all([startReplica(), startReplica(), sim.post("settings", NO_DELAYS)]);
  return {
    a,
    b,
    sim,
    ...deployment,
    ...books(sim),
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
