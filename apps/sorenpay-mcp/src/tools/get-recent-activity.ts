import { defineTool, READS } from "@fintech-mcp/mcp-core";
import { checkPeriod, isInPeriod, periodInput } from "@fintech-mcp/mcp-core/period";
import type { SorenPayContext } from "../context.ts";
import { listInput, listOutput, listResult, search, thirdPartyNote } from "../lists/listing.ts";
import { dayOf, ledgerEntries, ledgerEntry } from "../provider/ledger.ts";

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
    const found = await search(ledgerEntries, context, {
      limit,
      cursor,
      query: ["activity", from, to],
      filter: from || to ? (entry) => isInPeriod(dayOf(entry), { from, to }) : undefined,
      since: from,
    });
    return found.show((listing) => {
      const { rows } = listing;
      const days = rows.map(dayOf).sort();
      return listResult(`Last ${rows.length} ledger entries.`, listing, [
        (from || to) && `Asked for ${from ?? "the beginning"} to ${to ?? "now"}.`,
        rows.length > 0 && `The entries shown run from ${days[0]} to ${days.at(-1)} (UTC).`,
        rows.some(({ state }) => state === null) &&
          "A null state, kind or postedAt means that SorenPay did not give it.",
        rows.length > 0 && totalsAdvice(context.call.hasTool("summarize_activity")),
        thirdPartyNote(rows, "reference"),
      ]);
    });
  },
});

function totalsAdvice(canSummarize: boolean): string {
  const rule =
    "Entries that share a transferGroup are one movement. A card_settlement debit is spending and a card_authorization_hold is not. Pending and failed entries have moved no money, conversions and reversals are neither spend nor income, and stablecoin entries are never added to dollars.";
  return canSummarize ? `${rule} For totals, call summarize_activity instead of adding these up.` : rule;
}
