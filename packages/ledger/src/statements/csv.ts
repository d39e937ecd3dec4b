import { add, type Money, toDecimal } from "@fintech-mcp/money";
import { type Options, stringify } from "csv-stringify/sync";
import { type Entry, signedAmount, timeOf } from "../entry.ts";
import { inBlocks, type Statement } from "./statement.ts";

const ENTRY_COLUMNS = [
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
const COLUMNS = [...ENTRY_COLUMNS, "Balance", "Id", "Opening balance", "Closing balance"];

/** Printable ASCII with no semicolon, that starts with a letter or a digit. */
const PLAIN_TEXT = /^\w[ -:<-~]*$/;

/**
 * `cell` guards against formulas. The library's `escape_formulas` would turn a negative amount into text, and lifting it
 * for one cell makes the library check all its options again.
 */
const OPTIONS: Options = { record_delimiter: "windows" };

/**
 * Every row is an entry, so that a column can be summed: the opening balance stands beside the first, and the closing
 * balance beside the last. A `warning` becomes the first row, where a reader cannot miss it.
 */
export function statementCsv({ entries, balances, addsUp, warning }: Statement): Buffer<ArrayBuffer> {
  const head = warning ? [COLUMNS, [warning, ...COLUMNS.slice(1).map(() => "")]] : [COLUMNS];
  let running = addsUp ? balances?.opening : undefined;
  const row = (entry: Entry, index: number): string[] => {
    running &&= add(running, signedAmount(entry) as Money);
    const opening = index === 0 ? balances?.opening : undefined;
    const closing = index === entries.length - 1 ? balances?.closing : undefined;
    return [...entryCells(entry), figure(running), cell(entry.id), figure(opening), figure(closing)];
  };
  return csvFile(head, entries, row);
}

/** A long table, written a block at a time. `rowOf` must pass its text through `cell`. */
export function csvFile<Item>(
  head: string[][],
  items: readonly Item[],
  rowOf: (item: Item, index: number) => string[],
): Buffer<ArrayBuffer> {
  const blocks = inBlocks(items, (block, start) =>
    stringify(
      block.map((item, index) => rowOf(item, start + index)),
      OPTIONS,
    ),
  );
  return Buffer.concat([spreadsheetCsv(head), ...blocks]);
}

/** Any table as a CSV file in which no text can become a formula. */
export function spreadsheetCsv(rows: (string | null | undefined)[][]): Buffer {
  // Without the byte order mark, Excel garbles names that are not ASCII.
  return Buffer.from(
    stringify(
      rows.map((cells) => cells.map(cell)),
      { ...OPTIONS, bom: true },
    ),
  );
}

export function figure(amount: Money | undefined): string {
  return amount ? toDecimal(amount) : "";
}

function entryCells(entry: Entry): string[] {
  const amount = toDecimal(entry.amount);
  const side = signedAmount(entry) && entry.direction;
  const sides = [side === "in" ? amount : "", side === "out" ? amount : ""];
  const note = side ? "" : `Amount ${amount} with unknown direction: ${entry.statedDirection ?? "not given"}`;
  const { type, counterparty, description, reference } = entry;
  return [timeOf(entry), type, counterparty, description, reference, entry.amount.currency, ...sides, note].map(cell);
}

/**
 * Text that no spreadsheet takes for a formula. One that splits on semicolons, as in much of Europe, would also start
 * a cell after each semicolon, tab or line break in the text.
 */
export function cell(text: string | null | undefined): string {
  if (!text) return "";
  if (PLAIN_TEXT.test(text)) return text.trim();
  return text
    .replace(/\p{Cc}+/gu, " ")
    .trim()
    .replace(/(?:^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$&'");
}
