import { simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { withConfinedServer } from "../confined/server.ts";
import { callerOf } from "./callers.ts";
import type { SoakCase } from "./case.ts";
import { prepared } from "./supplier-payments.ts";

const HOST_PATIENCE_MS = 60_000;

/** Every read of a submit takes nearly as long as it may, and the answer to its send never comes. */
export const slowProvider: SoakCase = {
  name: "slow-provider",
  run({ isShort }) {
    const scale = isShort ? 1 / 11 : 1;
    return withConfinedServer(
      "sokin-mcp",
      async (server) => {
        const simulator = simulatorControls(server.providerUrl);
        const submit = await prepared(callerOf(server, "sandbox-owner"));
        // A new payment of the same amount makes the submit read its detail, and then the payees, before it sends.
        const twin = { corporateCurrencyAccount: "CCA-1001", beneficiaryReference: "BEN-3402", amount: "100.50" };
        await simulator.send("POST", "portal-payments", twin);
        await simulator.fault({ path: "/instruction-requests/payment", when: "after", delayMs: 120_000 });
        await simulator.fault({ delayMs: Math.round(9500 * scale), times: null });
        const startedAt = performance.now();
        const { text } = await submit();
        const value = performance.now() - startedAt;
        const wasSent = (await simulator.send("GET", "ledger")).requests.length > 0;
        if (!(wasSent ? /outcome of this payment is unknown/ : /too little time|nothing was sent/i).test(text))
          throw new Error(`The payment was ${wasSent ? "" : "not "}sent, and its submit said: ${text}`);
        return [
          { name: `a submit that was ${wasSent ? "cut off" : "not sent"}`, value, unit: "ms", max: HOST_PATIENCE_MS },
        ];
      },
      { CALL_TIME_LIMIT_MS: String(Math.round(55_000 * scale)) },
    );
  },
};
