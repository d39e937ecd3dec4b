import { simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { withConfinedServer } from "../confined/server.ts";
import { callerOf, mostResident, refusedOf, times } from "./callers.ts";
import type { SoakCase } from "./case.ts";

const EXPORTS_EACH = 5;
const YEAR = { from: "2024-01-01", to: "2024-12-31" };

/** Three colleagues each export the largest statement several times at once. */
export const manyExports: SoakCase = {
  name: "many-exports",
  run: ({ isShort }) =>
    withConfinedServer("sokin-mcp", async (server) => {
      const count = isShort ? 2000 : 100_000;
      await simulatorControls(server.providerUrl).send("POST", "accounts/CCA-1001/rows", { count, ...YEAR });
      const calls = ["owner", "colleague", "limited"].flatMap((role) => {
        const call = callerOf(server, `sandbox-${role}`);
        return times(EXPORTS_EACH, () => call("export_statement", { account_reference: "CCA-1001", ...YEAR }));
      });
      const name = `refused of ${calls.length}, with ${count} rows each`;
      return [{ name, value: await refusedOf(calls), unit: "", max: calls.length - 1 }, await mostResident(server)];
    }),
};
