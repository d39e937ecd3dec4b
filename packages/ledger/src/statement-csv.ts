import { toDecimal } from "@fintech-mcp/money";
import { stringify } from "csv-stringify/sync";
import type { Entry } from "./entry.ts";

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
  readonly #blocks: { date: string; bytes: Buffer }[] = [];
  #date = "";
  #pending: string[][] = [];

  /** Entries of one date are taken to arrive newest first. */
  add(entry: Entry): void {
    const date = entry.bookedAt ?? entry.date;
    if (date !== this.#date || this.#pending.length === MAX_BLOCK_ROWS) this.#endBlock();
    this.#date = date;
    this.#pending.push(row(date, entry));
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

/** Any table as a CSV file in which no text can become a formula. */
export function spreadsheetCsv(rows: (string | null | undefined)[][]): Buffer {
  return encode(
    rows.map((cells) => cells.map(cell)),
    { bom: true },
  );
}

function encode(rows: string[][], options?: { bom: true }): Buffer {
  return Buffer.from(stringify(rows, { ...options, escape_formulas: true, record_delimiter: "windows" }));
}

function row(date: string, entry: Entry): string[] {
  const amount = toDecimal(entry.amount);
  const side = entry.amount.units >= 0n && entry.direction;
  const sides = [side === "in" ? amount : "", side === "out" ? amount : ""];
  const note = side ? "" : `Amount ${amount} with unknown direction: ${entry.statedDirection ?? "not given"}`;
  const { type, counterparty, description, reference } = entry;
  return [date, type, counterparty, description, reference, entry.amount.currency, ...sides, note].map(cell);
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
