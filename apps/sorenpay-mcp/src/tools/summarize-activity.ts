import { defineTool, READS } from "@fintech-mcp/mcp-core";
import { ledger, periodInput, periodOutput, periodText } from "@fintech-mcp/mcp-core/period";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { endsSearch, ledgerEntries, movementOf } from "../provider/ledger.ts";
import { MAX_PAGE_SIZE } from "../provider/paged-list.ts";

const NOTES = [
  "Amounts are in dollars, not cents, and entries are dated by the UTC day of their creation.",
  "USDC stands for the stablecoin ledger at its dollar value; it is unverified and not spendable.",
  "Out includes fees and withdrawals, even to the workspace's own bank, and is not reduced by reversals.",
];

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
    const workspace = ledger({
      name: "workspace",
      source: ledgerEntries(request, MAX_PAGE_SIZE),
      movementOf,
      until: (entry) => endsSearch(entry, args.from),
    });
    const report = await summarizePeriod({ args, ledgers: [workspace], notes: NOTES });
    return { text: periodText(report), data: { data: report } };
  },
});
