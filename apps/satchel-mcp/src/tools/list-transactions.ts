import { defineTool, READS, table } from "@fintech-mcp/mcp-core";
import { formatMoney } from "@fintech-mcp/money";
import { z } from "zod";
import type { SatchelContext } from "../context.ts";
import type { Transaction } from "../provider/redact.ts";
import { MAX_PAGE_SIZE, type TransactionPage } from "../provider/satchel.ts";
import { groupedCount, inMode, modeField, transactionData, transactionOutput, WITHHELD_NOTE } from "./results.ts";

export const listTransactions = defineTool({
  name: "satchel_list_transactions",
  title: "List transactions",
  description:
    "Lists one page of transactions across all accounts, newest first, rejected and processing ones included. Amounts " +
    "are unsigned, so read direction. Go on to the next page while page.hasMore is true; a new transaction shifts the " +
    "pages, so skip ids already seen. For totals use satchel_financial_summary, and for one row's detail " +
    "satchel_get_transaction.",
  annotations: READS,
  input: {
    limit: z.int().min(1).max(MAX_PAGE_SIZE).default(20).describe("Transactions on a page"),
    page: z.int().min(1).default(1).describe("Which page, from 1"),
  },
  output: z.object({
    transactions: z.array(transactionOutput),
    page: z.object({
      page: z.int(),
      records: z.int().describe("Rows on this page"),
      totalRecords: z.int(),
      totalPages: z.int(),
      hasMore: z.boolean(),
    }),
    mode: modeField,
  }),
  async run(args, { satchel, mode }: SatchelContext) {
    const listed = await satchel.transactions(args.page, args.limit);
    const { page, total, totalPages } = listed;
    const rows = listed.rows.toSorted((a, b) => (a.date === b.date ? b.id - a.id : a.date < b.date ? 1 : -1));
    const paragraphs = [
      heading(listed, args.limit),
      rows.length > 0 && rowsTable(rows, satchel.withNarratives),
      rows.length > 0 && !satchel.withNarratives && WITHHELD_NOTE,
    ];
    return inMode(mode, paragraphs, {
      transactions: rows.map(transactionData),
      page: { page, records: rows.length, totalRecords: total, totalPages, hasMore: page < totalPages },
    });
  },
});

function heading({ rows, page, total, totalPages }: TransactionPage, limit: number): string {
  if (total === 0) return "There are no transactions.";
  const all = groupedCount(total, "transaction");
  if (page > totalPages) return `Page ${page} is past the end: the ${all} end on page ${totalPages}.`;
  const more =
    page < totalPages
      ? `For older ones, call again with page=${page + 1} and limit=${limit}.`
      : "This is the last page.";
  return `Showing ${rows.length} of ${all}, newest first (page ${page} of ${totalPages}). ${more}`;
}

function rowsTable(rows: Transaction[], withNarratives: boolean): string {
  return table(
    ["Id", "Date", "Direction", "Amount", "State", "Narrative"],
    rows.map(({ id, date, direction, amount, state, narrative }) => [
      id,
      date,
      direction ?? "unknown",
      formatMoney(amount),
      state,
      withNarratives ? { quote: narrative } : { trusted: narrative },
    ]),
  );
}
