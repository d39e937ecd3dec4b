import { readMoney, toDecimal } from "@fintech-mcp/money";
import { stringify } from "csv-stringify/sync";
import { counterpartyOf, type LedgerEntry } from "../provider/accounts.ts";

const COLUMNS = [
  "Date",
  "Type",
  "Counterparty",
  "Description",
  "Reference",
  "Currency",
  "Money in",
  "Money out",
  "Note",
];

/**
 * Entries as CSV, oldest first. Amounts are unsigned, in two columns, so that no cell needs to begin with a minus.
 * A `warning` becomes the first row under the header, where a reader cannot miss it.
 */
export function statementCsv(entries: LedgerEntry[], currency: string, warning: string | undefined): string {
  const rows = entries
    .toReversed()
    .sort((a, b) => Date.parse(a.effectiveDate) - Date.parse(b.effectiveDate))
    .map((entry) => row(entry, currency));
  if (warning) rows.unshift([warning, ...COLUMNS.slice(1).map(() => "")]);
  // Without the byte order mark, Excel garbles names that are not ASCII.
  return stringify([COLUMNS, ...rows], { bom: true, escape_formulas: true, record_delimiter: "windows" });
}

function row(entry: LedgerEntry, currency: string): string[] {
  const amount = toDecimal(readMoney(entry.amount, currency));
  const { effectiveDate, type, description, transactionReference, direction } = entry;
  const directed = direction === "credit" || direction === "debit";
  return [
    effectiveDate,
    type,
    counterpartyOf(entry),
    description,
    transactionReference,
    currency,
    direction === "credit" ? amount : "",
    direction === "debit" ? amount : "",
    directed ? "" : `Amount ${amount} with unknown direction: ${direction}`,
  ].map(cell);
}

/**
 * `escape_formulas` guards the start of a cell. A spreadsheet that splits on semicolons, as in much of Europe, would
 * also start one after each semicolon, tab or line break in the text.
 */
function cell(text: string | null | undefined): string {
  return (text ?? "")
    .replace(/\p{Cc}+/gu, " ")
    .trim()
    .replace(/;(?=[\s"]*[=+\-@＝＋－＠])/g, ";'");
}
