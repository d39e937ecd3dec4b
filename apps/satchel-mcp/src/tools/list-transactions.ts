import { defineTool, fitPage, READS, table } from "@fintech-mcp/mcp-core";
import { formatMoney } from "@fintech-mcp/money";
import { z } from "zod";
import type { SatchelContext } from "../context.ts";
import type { Transaction } from "../provider/redact.ts";
import { MAX_PAGE_SIZE, type TransactionPage } from "../provider/satchel.ts";
import { BUDGET } from "../wording/long-lists.ts";
import {
  groupedCount,
  inMode,
  modeField,
  transactionData,
  transactionOutput,
  WITHHELD_NOTE,
} from "../wording/results.ts";

/**
 * A page of 200 ordinary rows is too long for one result. A larger limit is read as this one on every page, so that a
 * caller who only counts pages up still sees each row once.
 */
const MOST_ROWS = 100;

export const listTransactions = defineTool({
  name: "satchel_list_transactions",
  title: "List transactions",
  description:
    "Lists one page of transactions across all accounts, newest first, rejected and processing ones included. Amounts " +
    "are unsigned, so read direction. While page.hasMore is true, go on with page.page + 1 and page.limit; a new transaction shifts the " +
    "pages, so skip ids already seen. For totals use satchel_financial_summary, and for one row's detail " +
    "satchel_get_transaction.",
  annotations: READS,
  input: {
    limit: z
      .int()
      .min(1)
      .max(MAX_PAGE_SIZE)
      .default(20)
      .describe(`Transactions on a page; over ${MOST_ROWS} is read as ${MOST_ROWS}`),
    page: z.int().min(1).default(1).describe("Which page, from 1"),
  },
  output: z.object({
    transactions: z.array(transactionOutput),
    page: z.object({
      page: z.int(),
      limit: z.int().describe("The page size that page and totalPages count in. It can be less than was asked for"),
      records: z.int().describe("Rows on this page"),
      totalRecords: z.int(),
      totalPages: z.int(),
      hasMore: z.boolean(),
    }),
    mode: modeField,
  }),
  async run(args, { satchel, mode }: SatchelContext) {
    const limit = Math.min(args.limit, MOST_ROWS);
    const listed = { ...(await satchel.transactions(args.page, limit)), limit };
    const render = (shown: Page) => {
      const { page, total, totalPages } = shown;
      const rows = shown.rows.toSorted((a, b) => (a.date === b.date ? b.id - a.id : a.date < b.date ? 1 : -1));
      const paragraphs = [
        heading(shown),
        shown.limit < limit &&
          "These rows are long, so pages are now smaller. Keep to this limit, or rows will be missed.",
        rows.length > 0 && rowsTable(rows, satchel.withNarratives),
        rows.length > 0 && !satchel.withNarratives && WITHHELD_NOTE,
      ];
      return inMode(mode, paragraphs, {
        transactions: rows.map(transactionData),
        page: {
          page,
          limit: shown.limit,
          records: rows.length,
          totalRecords: total,
          totalPages,
          hasMore: page < totalPages,
        },
      });
    };
    const fitting = fitPage(listed.rows, (rows) => render({ ...listed, rows }), BUDGET).length;
    return render(fitting < listed.rows.length ? inSmallerPages(listed, fitting) : listed);
  },
});

type Page = TransactionPage & { limit: number };

/** The start of a page, up to where a page of `limit` rows ends, so that the next such page follows on exactly. */
function inSmallerPages({ rows, page, total, limit: larger }: Page, limit: number): Page {
  const before = (page - 1) * larger;
  return {
    rows: rows.slice(0, limit - (before % limit)),
    page: Math.floor(before / limit) + 1,
    total,
    totalPages: Math.ceil(total / limit),
    limit,
  };
}

function heading({ rows, page, total, totalPages, limit }: Page): string {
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
