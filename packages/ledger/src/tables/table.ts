import { readText } from "./delimited-text.ts";
import { type Grid, type Line, MAX_HEADER_LINE, plainQuote, type Quote } from "./grid.ts";
import { wordsOf } from "./headings.ts";
import { requireWithin, TABLE_LIMITS, TableError, type TableLimits } from "./limits.ts";

export interface Row extends Line {
  /** A `total` is labelled as one. A `text` has one full cell, as a footer or a group's title has. */
  kind: "data" | "total" | "text";
}

export interface Table {
  header: Line;
  /** Every line under the header, but for blank ones and the header's repeats. */
  rows: Row[];
  /** Every other line that is not blank. */
  passedOver: (Line & { why: "above_header" | "header_again" | "outside_table" | "group_title" })[];
  /** Absent for a workbook. */
  separator?: string;
  sheet?: string;
  /** The workbook's other visible sheets that are not empty. */
  otherSheets: string[];
}

export interface TableOptions {
  /** Whether these cells are the headings that you need. */
  isHeader(cells: string[]): boolean;
  /** Ends the sentence "The file has no header line that names…". */
  needs: string;
  /** Needed only when several sheets of a workbook have such a header. */
  sheet?: string;
  quote?: Quote;
  /** Reading holds the thread, so whoever needs less than `TABLE_LIMITS` should say so, and is refused sooner. */
  limits?: Partial<Omit<TableLimits, "bytes" | "columns">>;
}

const TOTAL_WORD =
  "(?:(?:grand|sub|batch|sous) ?)?(?:totals?|totaal|totaux|totales|sum|summe|gesamt|gesamtsumme|gesamtbetrag|zwischensumme|eindtotaal|suma|somme)";
const TOTAL = new RegExp(
  `^${TOTAL_WORD}(?: (?:due|amount|to pay|payable|payments|general|ttc|a payer|a pagar|te betalen|gbp|eur|usd|\\d+ \\w+|(?:for|fur|pour|para|voor) .+))?$`,
);
const TOTAL_OF_GROUP = new RegExp(`^${TOTAL_WORD} (.+)$|^(.+) (?:${TOTAL_WORD}|ergebnis)$`);
const MAX_LABEL_LENGTH = 120;

/** Whether the cell says only that its line is a total. */
export const isTotalLabel = (cell: string): boolean => cell.length <= MAX_LABEL_LENGTH && TOTAL.test(wordsOf(cell));

/**
 * Reads CSV with any usual separator, a paste from a spreadsheet, a Markdown table, a fenced block or an XLSX workbook.
 * Every line that is not blank ends as the header, a row or a line passed over. Throws a `TableError`.
 *
 * @example
 * await readTable("Books\nDate;Amount\n1.3.2026;12,50", { isHeader: (cells) => cells.includes("Amount"), needs: "an amount" });
 */
export async function readTable(file: string | Uint8Array, options: TableOptions): Promise<Table> {
  const { isHeader, needs, sheet, quote = plainQuote } = options;
  const limits = { ...TABLE_LIMITS, ...options.limits };
  requireWithin("bytes", typeof file === "string" ? Buffer.byteLength(file) : file.length);
  const content = typeof file === "string" || isZip(file) ? file : decode(file);
  const grids =
    typeof content === "string"
      ? [(await readText(content, isHeader, limits)) ?? []].flat()
      : await (await import("./workbook.ts")).readWorkbook(content, limits);
  const headerOf = ({ lines }: Grid): Line | undefined =>
    lines.slice(0, MAX_HEADER_LINE).find(({ cells }) => isHeader(cells));
  const withHeader = grids.filter(headerOf);
  const [grid, rival] = withHeader.filter((each) => !sheet || !each.sheet || wordsOf(each.sheet) === wordsOf(sheet));
  if (rival || (!grid && withHeader.length > 0)) {
    const names = withHeader.slice(0, 12).map((each) => quote(each.sheet ?? "", 40));
    throw new TableError("which_sheet", `Say which sheet of the workbook to read: ${names.join(" or ")}.`);
  }
  const header = grid && headerOf(grid);
  if (!grid || !header) {
    const start = typeof content === "string" ? content.slice(0, 500) : (grids[0]?.lines[0]?.cells.join(", ") ?? "");
    throw new TableError(
      "no_header",
      `The file has no header line that names ${needs} in its first ${MAX_HEADER_LINE} lines; it starts ${quote(start.trim(), 160)}.`,
    );
  }
  const otherSheets = grids.flatMap((each) => (each !== grid && each.lines.length > 0 && each.sheet) || []);
  return { header, ...sortLines(grid, header), separator: grid.separator, sheet: grid.sheet, otherSheets };
}

const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new TableError(
      "unreadable",
      "The file is neither UTF-8 text nor an XLSX workbook without a password. Save it as CSV UTF-8, or as XLSX.",
    );
  }
}

function sortLines({ lines, outside = [] }: Grid, header: Line): Pick<Table, "rows" | "passedOver"> {
  const rows: Row[] = [];
  const passedOver: Table["passedOver"] = outside.map((line) => ({ ...line, why: "outside_table" }));
  const headings = header.cells.filter(Boolean).join();
  for (const line of lines) {
    const full = line.cells.filter(Boolean);
    if (line.line < header.line) passedOver.push({ ...line, why: "above_header" });
    else if (line === header) continue;
    else if (full.join() === headings && line.cells.every((cell, at) => cell === (header.cells[at] ?? ""))) {
      passedOver.push({ ...line, why: "header_again" });
    } else if (isTotal(full, rows.at(-1))) rows.push({ ...line, kind: "total" });
    else rows.push({ ...line, kind: full.length === 1 ? "text" : "data" });
  }
  return { rows, passedOver };
}

/** The label is the line's first words. `Total Energies` is a name, unless the line above is about `Energies`. */
function isTotal(cells: string[], above: Row | undefined): boolean {
  const label = cells.find((cell) => /\p{L}{4}|sum/iu.test(cell));
  if (!label || label.length > MAX_LABEL_LENGTH || !/tota|sum|somme|gesamt|ergebnis/i.test(label)) return false;
  if (isTotalLabel(label)) return true;
  const [, after, before] = TOTAL_OF_GROUP.exec(wordsOf(label)) ?? [];
  const group = after ?? before;
  return Boolean(group && above?.cells.some((cell) => cell.length <= MAX_LABEL_LENGTH && wordsOf(cell) === group));
}
