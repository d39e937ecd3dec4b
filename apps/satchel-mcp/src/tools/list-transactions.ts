import { defineTool, fitPage, READS, table, withinBudget } from "@fintech-mcp/mcp-core";
import { formatMoney } from "@fintech-mcp/money";
import { z } from "zod";
import type { SatchelContext } from "../context.ts";
import type { Transaction } from "../provider/redact.ts";
import { MAX_PAGE_SIZE, type TransactionPage } from "../provider/satchel.ts";
import { BUDGET } from "../wording/long-lists.ts";
import {
  groupedCount,
  modeField,
  textInMode,
  transactionData,
  transactionOutput,
  WITHHELD_NOTE,
} from "../wording/results.ts";

const CUT = "…(cut)";
const CUT_NOTE = `To fit the result, a narrative that ends in ${CUT} was shortened. satchel_get_transaction has all of it.`;
const UNNAMED_NOTE =
  "To fit the result, counterparties are left out. satchel_get_transaction or a smaller limit gives them.";
/** The lengths that narratives are cut to in turn, until a page's data fits. */
const NARRATIVE_LENGTHS = [Infinity, 500, 200, 120, 80, 60, 40, 30, 20, 10, 0];

export const listTransactions = defineTool({
  name: "satchel_list_transactions",
  title: "List transactions",
  description:
    "Lists one page of transactions across all accounts, newest first, rejected and processing ones included. Amounts " +
    "are unsigned, so read direction. While page.hasMore is true, go on with the next page and the same limit; a new transaction shifts the " +
    "pages, so skip ids already seen. For totals use satchel_financial_summary, and for one row's detail " +
    "satchel_get_transaction.",
  annotations: READS,
  input: {
    limit: z
      .int()
      .min(1)
      .max(MAX_PAGE_SIZE)
      .default(20)
      .describe("Transactions on a page. Above 100, the text may not show them all"),
    page: z.int().min(1).default(1).describe("Which page, from 1"),
  },
  output: z.object({
    transactions: z.array(transactionOutput),
    page: z.object({
      page: z.int(),
      limit: z.int(),
      records: z.int().describe("Rows on this page"),
      totalRecords: z.int(),
      totalPages: z.int(),
      hasMore: z.boolean(),
    }),
    mode: modeField,
  }),
  async run({ page, limit }, { satchel, mode }: SatchelContext) {
    const listed = { ...(await satchel.transactions(page, limit)), limit };
    const newestFirst = listed.rows.toSorted((a, b) => (a.date === b.date ? b.id - a.id : a.date < b.date ? 1 : -1));
    const paging = {
      page: listed.page,
      limit,
      records: newestFirst.length,
      totalRecords: listed.total,
      totalPages: listed.totalPages,
      hasMore: listed.page < listed.totalPages,
    };
    const withFittingTable = (rows: Transaction[]) => {
      const data = { transactions: rows.map(transactionData), page: paging, mode };
      const notes = [
        newestFirst.some(hasName) && !rows.some(hasName) && UNNAMED_NOTE,
        rows.some(({ narrative }) => narrative.endsWith(CUT)) && CUT_NOTE,
        rows.length > 0 && !satchel.withNarratives && WITHHELD_NOTE,
      ];
      const textOf = (inTable: Transaction[]): string =>
        textInMode(mode, [
          heading(listed),
          inTable.length < rows.length &&
            `The data has all ${rows.length} rows of this page, but the table has room for only ${inTable.length}. To read every row in a table, start again with a smaller limit.`,
          inTable.length > 0 && rowsTable(inTable, satchel.withNarratives),
          ...notes,
        ]);
      return fitPage(rows, (inTable) => ({ text: textOf(inTable), data }), BUDGET);
    };
    // A caller counts pages up, so a page that lost a row would lose it for good.
    // The table gives way first, then counterparties, then narratives.
    let fitted = withFittingTable(newestFirst);
    for (const length of satchel.withNarratives ? NARRATIVE_LENGTHS : []) {
      if (fitted.rows.length > 1 || withinBudget(fitted.result, BUDGET)) break;
      fitted = withFittingTable(newestFirst.map((row) => withNarrativeCut({ ...row, partnerName: undefined }, length)));
    }
    return fitted.result;
  },
});

type Page = TransactionPage & { limit: number };

const hasName = ({ partnerName }: Transaction): boolean => partnerName !== undefined;

function withNarrativeCut(row: Transaction, length: number): Transaction {
  if (row.narrative.length <= length) return row;
  return { ...row, narrative: row.narrative.slice(0, length).replace(/\p{Cs}$/u, "") + CUT };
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
  const withNames = rows.some(hasName);
  return table(
    ["Id", "Date", "Direction", "Amount", "State", "Narrative", ...(withNames ? ["Counterparty"] : [])],
    rows.map(({ id, date, direction, amount, state, narrative, partnerName }) => [
      id,
      date,
      direction ?? "unknown",
      formatMoney(amount),
      state,
      withNarratives ? { quote: narrative } : { trusted: narrative },
      ...(withNames ? [{ quote: partnerName }] : []),
    ]),
  );
}
