import { type Entry, type Ledger, type Reading, utcDay } from "@fintech-mcp/ledger";
import type { ProviderRequest } from "@fintech-mcp/mcp-core";
import { walk } from "@fintech-mcp/pagination";
import { isSince, type LedgerEntry, ledgerEntries } from "../provider/ledger.ts";
import { LEG_SPREAD_MS, Transfers } from "./transfers.ts";

/** The ledger as transfers, read back to `from` and a little beyond, where a transfer may have its other legs. */
export function workspaceLedger(
  request: ProviderRequest,
  from: string,
  shown: (entry: Entry) => Entry | undefined,
): Reading {
  const transfers = new Transfers();
  const since = utcDay(Math.max(0, Date.parse(from) - LEG_SPREAD_MS));
  const filter = (entry: LedgerEntry): boolean => isSince(entry, since);
  const workspace: Ledger = {
    name: "workspace",
    async walk(bounds, visit) {
      const add = (entry: Entry): void => {
        const kept = shown(entry);
        if (kept) visit(kept);
      };
      const source = ledgerEntries(request);
      const result = await walk(source, { ...bounds, since, filter }, (entry) => transfers.take(entry, add));
      if (result.resume) return result;
      transfers.closeAll(add);
      // A fixed list that reaches back beyond the period holds all of the period.
      const passedPeriod = (result.readBackTo ?? from) < from;
      return result.reason === "truncated" && passedPeriod ? { ...result, complete: true, reason: undefined } : result;
    },
  };
  return { ledgers: [workspace], carry: transfers };
}
