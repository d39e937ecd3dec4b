import { setTimeout as sleep } from "node:timers/promises";
import { simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { withConfinedServer } from "../confined/server.ts";
import { callerOf, mostResident, succeeded, times, timesOf } from "./callers.ts";
import type { Figure, SoakCase } from "./case.ts";
import { prepared } from "./supplier-payments.ts";

const READS = 200;
const MAX_ADDED_MS = 100;
/** Long enough for a burst to be taken in. */
const SETTLE_MS = 1000;

/** One user's reads hang at the provider, and then two colleagues' too. Another customer reads, and the first user pays. */
export const hungReads: SoakCase = {
  name: "hung-reads",
  run: () =>
    withConfinedServer("sokin-mcp", async (server) => {
      const simulator = simulatorControls(server.providerUrl);
      const stranger = callerOf(server, "sandbox-stranger");
      const probe = (): ReturnType<typeof timesOf> => timesOf(() => stranger("list_corporates"));
      const submit = await prepared(callerOf(server, "sandbox-owner"));
      const calm = await probe();
      await simulator.fault({ path: "/corporate-currency-accounts/CCA-1001/ledger", delayMs: 60_000, times: null });

      const figures: Figure[] = [];
      const answers: string[] = [];
      for (const roles of [["owner"], ["colleague", "limited"]]) {
        for (const call of roles.map((role) => callerOf(server, `sandbox-${role}`))) {
          // These are still open when the server is stopped.
          times(READS, () =>
            call("get_account_ledger", { account_reference: "CCA-1001" }).then(
              ({ text }) => answers.push(text),
              String,
            ),
          );
        }
        await sleep(SETTLE_MS);
        const name = `most added to another customer's read, with ${figures.length ? 3 * READS : READS} hung`;
        figures.push({ name, value: (await probe()).longest - calm.median, unit: "ms", max: MAX_ADDED_MS });
      }
      const startedAt = performance.now();
      await succeeded(submit());
      figures.push({ name: "the first user's submit", value: performance.now() - startedAt, unit: "ms", max: 2000 });

      const unexpected = answers.find((text) => !/did not answer in time|too many other calls/.test(text));
      if (unexpected) throw new Error(`A read did not hang: ${unexpected}`);
      if ((await simulator.send("GET", "ledger")).requests.length !== 1)
        throw new Error("The payment was not made once");
      return [...figures, await mostResident(server)];
    }),
};
