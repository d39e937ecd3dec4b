import { readMoney, toDecimal } from "@fintech-mcp/money";
import { stringify } from "csv-stringify/sync";
import { counterpartyOf, directionOf, type LedgerEntry } from "../provider/accounts.ts";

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

const MAX_BLOCK_ROWS = 500;
/** Printable ASCII with no semicolon. */
const PLAIN_TEXT = /^[ -:<-~]*$/;

/**
 * Entries as CSV, oldest first. Amounts are unsigned, in two columns, so that no cell needs to begin with a minus.
 * Rows become bytes as they arrive, a day at a time, so that a long statement takes almost none of the heap.
 */
export class StatementCsv {
  rows = 0;
  readonly #currency: string;
  readonly #blocks: { date: string; bytes: Buffer }[] = [];
  #date = "";
  #pending: string[][] = [];

  constructor(currency: string) {
    this.#currency = currency;
  }

  /** Entries of one date are taken to arrive newest first. */
  add(entry: LedgerEntry): void {
    if (entry.effectiveDate !== this.#date || this.#pending.length === MAX_BLOCK_ROWS) this.#endBlock();
    this.#date = entry.effectiveDate;
    this.#pending.push(row(entry, this.#currency));
    this.rows++;
  }

  /** A `warning` becomes the first row under the header, where a reader cannot miss it. */
  finish(warning: string | undefined): Buffer<ArrayBuffer> {
    this.#endBlock();
    const head = warning ? [COLUMNS, [warning, ...COLUMNS.slice(1).map(() => "")]] : [COLUMNS];
    const blocks = this.#blocks.toReversed().sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
    // Without the byte order mark, Excel garbles names that are not ASCII.
    return Buffer.concat([encode(head, { bom: true }), ...blocks.map(({ bytes }) => bytes)]);
  }

  #endBlock(): void {
    if (this.#pending.length > 0) this.#blocks.push({ date: this.#date, bytes: encode(this.#pending.reverse()) });
    this.#pending = [];
  }
}

function encode(rows: string[][], options?: { bom: true }): Buffer {
  return Buffer.from(stringify(rows, { ...options, escape_formulas: true, record_delimiter: "windows" }));
}

function row(entry: LedgerEntry, currency: string): string[] {
  const amount = toDecimal(readMoney(entry.amount, currency));
  const { effectiveDate, type, description, transactionReference, direction } = entry;
  const side = directionOf(entry);
  return [
    effectiveDate,
    type,
    counterpartyOf(entry),
    description,
    transactionReference,
    currency,
    side === "in" ? amount : "",
    side === "out" ? amount : "",
    side ? "" : `Amount ${amount} with unknown direction: ${direction}`,
  ].map(cell);
}

/**
 * `escape_formulas` guards the start of a cell. A spreadsheet that splits on semicolons, as in much of Europe, would
 * also start one after each semicolon, tab or line break in the text.
 */
function cell(text: string | null | undefined): string {
  if (!text) return "";
  if (PLAIN_TEXT.test(text)) return text.trim();
  return text
    .replace(/\p{Cc}+/gu, " ")
    .trim()
    .replace(/;(?=[\s"]*[=+\-@＝＋－＠])/g, ";'");
}
