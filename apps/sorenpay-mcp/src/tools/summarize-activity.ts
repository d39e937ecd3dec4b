import { defineTool, READS } from "@fintech-mcp/mcp-core";
import { checkPeriod, periodInput, periodOutput, periodText } from "@fintech-mcp/mcp-core/period";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { shortenToFit } from "../lists/shorten.ts";
import { workspaceBooks } from "../totals/books.ts";
import { cardHolders } from "../totals/card-holders.ts";

const NOTES = ["Out includes fees and withdrawals, even to the workspace's own bank, and is net of refunds."];
const MONTH_SPEND =
  "get_treasury gives SorenPay's own figure for this month's card spend, which needs no older entries.";

export const summarizeActivity = defineTool({
  name: "summarize_activity",
  title: "Summarize activity",
  description:
    'Exact money in and out, fees, and opening and closing balances for a period. Use it for "what did each agent spend last quarter?" instead of adding up entries. The counterparty is the entry\'s reference. Check complete before quoting a figure.',
  annotations: READS,
  toolset: "plus",
  scope: "read:treasury",
  input: {
    ...periodInput,
    group_by: z
      .enum(["month", "counterparty", "type", "account", "card", "agent"])
      .default("month")
      .describe("How to break the totals down; account is shortest"),
  },
  output: z.object({ data: periodOutput }),
  async run(args, { request, caller, summarizePeriod }: SorenPayContext) {
    checkPeriod(args);
    const { group_by: by } = args;
    const labelling =
      by === "card" || by === "agent" ? cardHolders(request, caller.scopes.has("read:cards"), by) : undefined;
    const report = await summarizePeriod({
      args,
      books: await workspaceBooks(request, undefined, labelling),
      notes: NOTES,
      shortensNames: true,
    });
    if (report.incomplete?.reason === "truncated") report.notes.push(MONTH_SPEND);
    return shortenToFit(report.groups, (groups, notes) => {
      const shown = { ...report, groups, notes: [...report.notes, ...notes] };
      return { text: periodText(shown), data: { data: shown } };
    });
  },
});
