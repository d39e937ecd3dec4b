import { defineTool, READS } from "@fintech-mcp/mcp-core";
import { checkPeriod, isInPeriod, periodInput } from "@fintech-mcp/mcp-core/period";
import type { SorenPayContext } from "../context.ts";
import { dayOf, endsSearch, type LedgerEntry, ledgerEntries, ledgerEntry } from "../provider/ledger.ts";
import { listInput, listOutput, listResult, search, thirdPartyNote } from "./listing.ts";

export const getRecentActivity = defineTool({
  name: "get_recent_activity",
  title: "Get recent activity",
  description:
    'Lists ledger entries, newest first: card settlements, deposits, fees, withdrawals and USDC conversions. Use it to reconcile, or for "what did we spend on?". Amounts are unsigned US cents; direction says which way. Dates are the UTC day of createdAt.',
  annotations: READS,
  scope: "read:treasury",
  input: { ...listInput, from: periodInput.from.optional(), to: periodInput.to.optional() },
  output: listOutput(ledgerEntry),
  async run({ limit, cursor, from, to }, context: SorenPayContext) {
    checkPeriod({ from, to });
    const inPeriod = (entry: LedgerEntry): boolean => isInPeriod(dayOf(entry), { from, to });
    const listing = await search(ledgerEntries, context, {
      limit,
      cursor,
      query: ["activity", from, to],
      filter: from || to ? inPeriod : undefined,
      until: from ? (entry) => endsSearch(entry, from) : undefined,
    });
    const { rows } = listing;
    const days = rows.map(dayOf).sort();
    return listResult(`Last ${rows.length} ledger entries.`, listing, [
      (from || to) && `Asked for ${from ?? "the beginning"} to ${to ?? "now"}.`,
      rows.length > 0 && `The entries shown run from ${days[0]} to ${days.at(-1)} (UTC).`,
      rows.length > 0 && totalsAdvice(context.hasTool("summarize_activity")),
      thirdPartyNote(rows, "reference"),
    ]);
  },
});

function totalsAdvice(canSummarize: boolean): string {
  const rule = "Only posted entries have moved money, and conversions and reversals are neither spend nor income.";
  return canSummarize ? `${rule} For totals, call summarize_activity instead of adding these up.` : rule;
}
