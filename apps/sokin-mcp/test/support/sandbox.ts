import { type ClientOptions, connect, serveSandbox, simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { app } from "../../src/app.ts";
import { NO_DELAYS, simulatorClient } from "./simulator-client.ts";

type Role = "owner" | "colleague" | "limited" | "stranger";

/**
 * A server from source, with a fresh simulator that has no delays and an official client signed in as the owner. Call it
 * inside a test: everything is closed when that test ends. For a second replica, pass the first one's `providerUrl` as
 * `PROVIDER_URL`, and the same `REDIS_URL`.
 */
export async function startSandbox(environment: Record<string, string> = {}) {
  const server = await forTest(serveSandbox(app, environment));
  const { url, providerUrl } = server;
  const sim = {
    ...simulatorControls(providerUrl),
    ...simulatorClient((path, init) => fetch(providerUrl + path, init)),
  };
  if (!environment.PROVIDER_URL) await sim.post("settings", NO_DELAYS);

  const signIn = (role: Role, options: ClientOptions = {}) =>
    forTest(connect(url, { token: `sandbox-${role}`, ...options }));
  const owner = await signIn("owner");
  return { url, providerUrl, sim, signIn, owner, call: owner.call };
}
