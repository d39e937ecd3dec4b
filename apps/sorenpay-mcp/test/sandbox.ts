import { connect, serveSandbox, simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { onTestFinished } from "vitest";
import { app } from "../src/app.ts";

/** A server and simulator of the test's own, with the official client connected as the owner. */
export async function openSandbox(environment = {}) {
  const server = await serveSandbox(app, environment);
  onTestFinished(() => server.close());
  const connectWith = async (options = {}) => {
    const client = await connect(server.url, options);
    onTestFinished(() => client.close());
    return client;
  };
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
