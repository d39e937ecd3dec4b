import { fileURLToPath } from "node:url";
import { connect, serveSandbox, simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { app } from "../../src/app.ts";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export function controlsOf(providerUrl: string) {
  const controls = simulatorControls(providerUrl);
  const add = async (rows: object[]): Promise<number[]> => (await controls.send("POST", "ledger", rows)).ids;
  const load = (count: number) => controls.send("PUT", "ledger", { count, from: "2024-01-01", to: "2024-12-31" });
  return {
    ...controls,
    add,
    /** Replaces the history with `count` rows dated in 2024. */
    load,
    /** Replaces the history with these rows, and gives their ids. */
    only: (rows: object[]) => load(0).then(() => add(rows)),
    settings: (settings: object) => controls.send("POST", "settings", settings),
    ledger: () => controls.send("GET", "ledger"),
    /** Answers the next request for `path` with `body`. */
    reply: (path: string, body: unknown) => controls.fault({ path, status: 200, body }),
  };
}

/** A server from source with a simulator of its own, and an official client signed in as the owner. */
export async function startSandbox(environment: Record<string, string> = {}) {
  const server = await forTest(serveSandbox(app, environment));
  const signIn = (token: string) => forTest(connect(server.url, { token }));
  const owner = await signIn("sandbox-owner");
  return { server, sim: controlsOf(server.providerUrl), signIn, owner, call: owner.call };
}

/** An executed card payment, for the simulator's controls. */
export function spend(date: string, amountMinor: number, name: string, more: object = {}) {
  return { date, amountMinor: -amountMinor, type: "CARD_PAYMENT", narrative: name, partner: { name }, ...more };
}

/** A page in the provider's own format. Each row is an executed payment of 1 EUR unless it says otherwise. */
export function wirePage(rows: object[], page: object = {}) {
  const usual = { date: "2024-05-01T10:00:00Z", amount: 1, currency: "EUR", type: "TRANSFER", state: "EXECUTED" };
  return {
    transactions: rows.map((row, index) => ({ id: index + 1, ...usual, partner: { role: "RECIPIENT" }, ...row })),
    page: { page: 1, totalRecords: rows.length, totalPages: 1, ...page },
  };
}
