import { simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { withConfinedServer } from "../confined/server.ts";
import { type Caller, callerOf, mostResident, refusedOf, succeeded, times, timesOf } from "./callers.ts";
import type { SoakCase } from "./case.ts";

const CALLS_EACH = 10;
const LATENCY_MS = 2000;

/** Many users of one customer each ask for several full pages at once from a slow provider, while another customer reads. */
export const manyUsers: SoakCase = {
  name: "many-users",
  run: ({ isShort }) =>
    withConfinedServer("satchel-mcp", async (server) => {
      const simulator = simulatorControls(server.providerUrl);
      const users = times(isShort ? 20 : 200, (at): Caller => callerOf(server, `satchel-demo-colleague-${at}`));
      for (const call of users) await succeeded(call("satchel_list_accounts"));
      const stranger = callerOf(server, "sandbox-stranger");
      const probe = (): ReturnType<typeof timesOf> => timesOf(() => stranger("satchel_list_cards"));
      const calm = await probe();
      await simulator.fault({ path: "/transactions", delayMs: LATENCY_MS, times: null });
      const calls = users.flatMap((call) => times(CALLS_EACH, () => call("satchel_list_transactions", { limit: 200 })));
      const [refused, busy] = await Promise.all([refusedOf(calls), probe()]);
      return [
        {
          name: `refused of ${calls.length}, from ${users.length} users`,
          value: refused,
          unit: "",
          max: calls.length - 1,
        },
        { name: "median added to another customer's read", value: busy.median - calm.median, unit: "ms", max: 100 },
        await mostResident(server),
      ];
    }),
};
