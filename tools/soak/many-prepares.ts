import { simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { withConfinedServer } from "../confined/server.ts";
import { callerOf, mostResident, refusedOf, times, timesOf } from "./callers.ts";
import type { SoakCase } from "./case.ts";
import { invoice, orderOf } from "./supplier-payments.ts";

const PREPARES = 200;

/** Two colleagues each prepare 200 payments at once, on an account whose history has never been read. */
export const manyPrepares: SoakCase = {
  name: "many-prepares",
  run: ({ isShort }) =>
    withConfinedServer("sokin-mcp", async (server) => {
      const count = isShort ? 1000 : 20_000;
      await simulatorControls(server.providerUrl).send("POST", "accounts/CCA-1001/instructions", { count });
      const stranger = callerOf(server, "sandbox-stranger");
      const calm = await timesOf(() => stranger("list_corporates"));
      const calls = ["owner", "colleague"].flatMap((role, user) => {
        const call = callerOf(server, `sandbox-${role}`);
        return times(PREPARES, (at) => call("create_payment_instruction", orderOf(invoice(user * PREPARES + at))));
      });
      const [refused, busy] = await Promise.all([refusedOf(calls), timesOf(() => stranger("list_corporates"))]);
      return [
        {
          name: `refused of ${calls.length}, with ${count} earlier payments`,
          value: refused,
          unit: "",
          max: calls.length - 1,
        },
        { name: "median added to another customer's read", value: busy.median - calm.median, unit: "ms", max: 100 },
        await mostResident(server),
      ];
    }),
};
