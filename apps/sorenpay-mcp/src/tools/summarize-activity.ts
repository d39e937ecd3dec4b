import { defineTool, READS } from "@fintech-mcp/mcp-core";
import { periodInput, periodOutput, periodText } from "@fintech-mcp/mcp-core/period";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { shortenToFit } from "../lists/shorten.ts";
import { workspaceLedger } from "../totals/workspace-ledger.ts";

const NOTES = [
  "Amounts are in dollars, not cents, and entries are dated by the UTC day of their creation.",
  "USDC stands for the stablecoin ledger at its dollar value; it is unverified and not spendable.",
  "Out includes fees and withdrawals, even to the workspace's own bank, and is not reduced by reversals.",
  "Entries that share a transferGroup count as one row, or one for each currency. A card hold is pending until its group shows a settlement or a release.",
];
const MONTH_SPEND =
  "get_treasury gives SorenPay's own figure for this month's card spend, which needs no older entries.";

export const summarizeActivity = defineTool({
  name: "summarize_activity",
  title: "Summarize activity",
  description:
    'Exact money in, out and net for a period, by month, counterparty (the entry\'s reference) or type. Use it for "what did we spend last quarter?" instead of adding up entries. Conversions, reversals, pending and failed entries are totalled apart. Check complete before quoting a figure.',
  annotations: READS,
  toolset: "plus",
  scope: "read:treasury",
  input: periodInput,
  output: z.object({ data: periodOutput }),
  async run(args, { request, summarizePeriod }: SorenPayContext) {
    const report = await summarizePeriod({ args, ...workspaceLedger(request, args.from), notes: NOTES });
    if (report.incomplete?.reason === "truncated") report.notes.push(MONTH_SPEND);
    return shortenToFit(report.groups, (groups, notes) => {
      const shown = { ...report, groups, notes: [...report.notes, ...notes] };
      return { text: periodText(shown), data: { data: shown } };
    });
  },
});
