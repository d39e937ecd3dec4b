import { fileURLToPath } from "node:url";
import { connect, serveSandbox, simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { app } from "../../src/app.ts";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
export const PUBLISHED_CLI = fileURLToPath(new URL("published-cli.js", import.meta.url));

/** A server and simulator of the test's own, with the official client connected as the owner. */
export async function startSandbox(environment = {}) {
  const server = await forTest(serveSandbox(app, environment));
  const connectWith = (options = {}) => forTest(connect(server.url, options));
  const simulator = simulatorControls(server.providerUrl);
  const { call, tools } = await connectWith();
  return {
    ...server,
    call,
    tools,
    connectWith,
    simulator,
    configure: (settings) => simulator.send("POST", "settings", settings),
    ledger: () => simulator.send("GET", "ledger"),
    async loadLedger(rows, extra = []) {
      await simulator.send("PUT", "ledger", { rows });
      for (const entry of extra) await simulator.send("POST", "ledger", entry);
    },
    /** What the provider itself sends. */
    async raw(path) {
      const headers = { authorization: "Bearer apk_sandbox_owner" };
      return (await fetch(server.providerUrl + path, { headers })).json();
    },
    replyOnce: (path, body) => simulator.fault({ path, status: 200, body }),
  };
}
