import { type Cell, counted, defineTool, inline, paragraphs, READS, table } from "@fintech-mcp/mcp-core";
import { checkPeriod } from "@fintech-mcp/mcp-core/period";
import { z } from "zod";
import type { SokinContext } from "../context.ts";
import {
  counterpartyOf,
  currencyOf,
  directionOf,
  getLedger,
  type LedgerEntry,
  ledgerPage,
} from "../provider/accounts.ts";
import { structured } from "../provider/response-mode.ts";
import { amountText } from "../wording/figures.ts";
import { fittedPage, pageNote } from "../wording/fitted-lists.ts";
import { ACCOUNT_HINT, refuseBlank } from "../wording/refusals.ts";
import { accountReference, calendarDate, pageParameters } from "./parameters.ts";

const COLUMNS = ["Date", "Type", "Amount", "Counterparty", "Description", "Reference"];
const DEFAULT_LIMIT = 25;

export const getAccountLedger = defineTool({
  name: "get_account_ledger",
  title: "Get Account Ledger",
  description: "Reads one page of an account's booked transactions (25 by default). One page is not a period's total.",
  annotations: READS,
  referenceHint: ACCOUNT_HINT,
  input: {
    account_reference: accountReference,
    from_date: calendarDate("First day to include, YYYY-MM-DD").optional(),
    to_date: calendarDate("Last day to include, YYYY-MM-DD").optional(),
    ...pageParameters,
  },
  output: z.looseObject({ ...ledgerPage.shape, currency: z.string() }),
  async run({ account_reference, from_date, to_date, limit = DEFAULT_LIMIT, next_token }, context: SokinContext) {
    refuseBlank("account_reference", account_reference);
    checkPeriod({ from: from_date, to: to_date });
    const query = { fromDate: from_date, toDate: to_date, nextToken: next_token };
    let currency = "";
    const read = async (limit: number | undefined): ReturnType<typeof getLedger> => {
      const [page, found] = await Promise.all([
        getLedger(context, account_reference, { ...query, limit }),
        currency || currencyOf(context, account_reference),
      ]);
      currency = found;
      return page;
    };
    return fittedPage(limit, read, (page) => {
      const rows = page.data.map((entry) => row(entry, currency));
      const heading = `${counted(rows.length, "ledger entry", "ledger entries")} for ${inline(account_reference)}`;
      const text = paragraphs(
        rows.length === 0 ? `${heading}.` : `${heading} (amounts shown as +credit/-debit), in ${inline(currency)}:`,
        rows.length > 0 && table(COLUMNS, rows),
        pageNote(rows.length, page.pagination),
        page.pagination.hasMore &&
          context.hasTool("summarize_period") &&
          "For a period's totals, use summarize_period.",
      );
      return { text, data: { ...structured(context, page), currency } };
    });
  },
});

function row(entry: LedgerEntry, currency: string): Cell[] {
  return [
    entry.effectiveDate,
    entry.type,
    signed(entry, currency),
    { quote: counterpartyOf(entry) },
    { quote: entry.description },
    entry.transactionReference,
  ];
}

function signed(entry: LedgerEntry, currency: string): string {
  const amount = amountText(entry.amount, currency);
  const side = directionOf(entry);
  return side ? `${side === "in" ? "+" : "-"}${amount}` : `${amount} (direction ${entry.direction})`;
}
