import { quote, ToolError } from "@fintech-mcp/mcp-core";
import { CsvError, type Info, parse } from "csv-parse/sync";
import type { Note } from "../notes.ts";
import { type Column, columnOf, type Field } from "./columns.ts";

/** One line as it was given, with nothing yet interpreted. */
export interface WrittenRow {
  line: number;
  /** A sheet may name the payee twice, by reference and by name. */
  payees: string[];
  amount: string;
  reference: string;
  purpose: string;
  currencies: string[];
  /** Left unset for a line with no label, which may be a bare sum if it is the last. */
  isTotal?: boolean;
  /** Why its cells cannot be trusted to be in their columns, or to hold what was typed. */
  damage?: string;
}

export interface Sheet {
  rows: WrittenRow[];
  /** What was not read as a payment. */
  notes: Note[];
}

interface Line {
  line: number;
  cells: string[];
}

interface Layout {
  columns: Column[];
  delimiter: string;
  hasNumbersAfterAmount: boolean;
}

const DELIMITERS = [",", ";", "\t", "|"];
/** Excel's own way to name the delimiter. */
const SEP_LINE = /^"?sep=(.)"?[,;\t]*(?=\n)/i;
const MAX_HEADER_LINE = 30;
const MAX_COLUMNS_NAMED = 12;

export function readCsv(csv: string): Sheet {
  // csv-parse counts a CRLF inside quotes as two lines.
  const text = csv.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const named = SEP_LINE.exec(text)?.[1];
  const body = text.replace(SEP_LINE, "");
  for (const delimiter of named ? [named] : DELIMITERS) {
    const top = splitLines(body, delimiter, MAX_HEADER_LINE);
    const header = top.find(({ cells }) => isHeader(cells));
    if (header) return readSheet(splitLines(body, delimiter), header, delimiter);
  }
  throw new ToolError(
    `Error: the CSV has no header line that names a payee column and an amount column; it starts ${quote(body.trim(), 80)}. Put one such as payee,amount,reference above the payments. Nothing was prepared.`,
  );
}

/** With `lastLine` it only looks for the header, perhaps by the wrong delimiter, and so passes over what it cannot read. */
function splitLines(text: string, delimiter: string, lastLine?: number): Line[] {
  const lines: Line[] = [];
  let next = 1;
  try {
    parse(text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to_line: lastLine,
      on_record(record: string[], info: Pick<Info, "lines">) {
        const cells = record.map((cell) => cell.trim());
        if (cells.some(Boolean)) lines.push({ line: next, cells });
        next = info.lines + 1;
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (lastLine === undefined) {
      throw new ToolError(`Error: line ${next} of the CSV opens a quote that is never closed. Nothing was prepared.`);
    }
  }
  return lines;
}

const isTotalLabel = (cell: string): boolean =>
  /^((grand|sub|batch)[ -]?)?(totals?|sum)( (due|amount|to pay))?:?$/i.test(cell);

function isHeader(cells: string[]): boolean {
  const fields = cells.map((cell) => columnOf(cell).field);
  return fields.includes("payee") && fields.includes("amount");
}

function readSheet(lines: Line[], header: Line, delimiter: string): Sheet {
  const columns = header.cells.map(columnOf);
  refuseRivals(columns, header.line);
  const layout = { columns, delimiter, hasNumbersAfterAmount: holdsNumbersAfterAmount(lines, columns) };
  const rows: WrittenRow[] = [];
  const notes: Note[] = [];
  for (const { line, cells } of lines) {
    if (line < header.line) {
      notes.push({
        kind: "info",
        line,
        gist: "Above the header, so not a payment.",
        detail: quote(cells.join(" "), 60),
      });
    } else if (cells.join() !== header.cells.join()) rows.push(rowOf({ line, cells }, layout));
    else if (line > header.line) notes.push({ kind: "info", line, gist: "The header again, so not a payment." });
  }
  const unread = columns.flatMap(({ field, heading }, at) =>
    !field && lines.some(({ line, cells }) => line > header.line && cells[at])
      ? quote(heading || "no heading", 30)
      : [],
  );
  if (unread.length > 0) {
    const more = unread.length > MAX_COLUMNS_NAMED ? ` and ${unread.length - MAX_COLUMNS_NAMED} more` : "";
    notes.push({
      kind: "warning",
      gist: `Columns not used: ${unread.slice(0, MAX_COLUMNS_NAMED).join(", ")}${more}. Every row is sent on approval, to the bank details saved with its payee.`,
    });
  }
  return { rows, notes };
}

/** Two amount columns may be net and gross. */
function refuseRivals(columns: Column[], line: number): void {
  for (const field of ["amount", "reference", "purpose"]) {
    const [first, second] = columns.filter((column) => (column.rivalsAmount ? "amount" : column.field) === field);
    if (first && second) {
      throw new ToolError(
        `Error: on line ${line} of the CSV, both ${quote(first.heading)} and ${quote(second.heading)} could be the ${field}. Ask the user which it is, and rename the other. Nothing was prepared.`,
      );
    }
  }
}

function rowOf({ line, cells }: Line, layout: Layout): WrittenRow {
  const { columns, delimiter } = layout;
  const all = (field: Field): string[] => cells.filter((cell, at) => cell && columns[at]?.field === field);
  const [payees, [amount = ""], [reference = ""]] = [all("payee"), all("amount"), all("reference")];
  return {
    line,
    payees,
    amount,
    reference,
    purpose: all("purpose")[0] ?? "",
    currencies: [...all("currency"), ...columns.flatMap(({ currency }) => currency ?? [])],
    isTotal: (cells.some(isTotalLabel) && payees.every(isTotalLabel)) || undefined,
    damage:
      swallowedRow(cells, columns, delimiter) ??
      (delimiter === "," ? splitAmount(cells, layout) : undefined) ??
      damageTo(cells, columns, reference),
  };
}

/** Two stray quotes in a column that is not read would hide every row between them. */
function swallowedRow(cells: string[], columns: Column[], delimiter: string): string | undefined {
  const at = amountIndex(columns);
  const hidden = cells
    .flatMap((cell) => cell.split("\n").slice(1))
    .find((line) => line.includes(delimiter) && /^[^\p{L}\d]*\d\P{L}*$/u.test(line.split(delimiter)[at] ?? ""));
  return (
    hidden &&
    `A quoted cell runs on into ${quote(hidden, 40)}, which looks like a payment. Close the quote, or remove the line break.`
  );
}

const amountIndex = (columns: Column[]): number => columns.findIndex(({ field }) => field === "amount");

/** Shown by a row with a number there that cannot be the end of its amount. */
function holdsNumbersAfterAmount(lines: Line[], columns: Column[]): boolean {
  return lines.some(({ cells }) => {
    const [amount = "", after = ""] = cells.slice(amountIndex(columns));
    return /\d\.\d|\d{4}/.test(amount) && /^\d+(\.\d+)?$/.test(after);
  });
}

/** An unquoted `1,250` leaves a good-looking 1 in the amount column, even when the cells still fit the header. */
function splitAmount(cells: string[], { columns, hasNumbersAfterAmount }: Layout): string | undefined {
  const at = amountIndex(columns);
  const [amount = "", after = ""] = cells.slice(at);
  const neighbour = columns[at + 1];
  const hasRoom = cells.length > columns.length || !neighbour?.heading || neighbour.field === "reference";
  const isSplit = /^\D*\d{1,3}$/.test(amount) && /^\d{3}(\.\d\d?)?$/.test(after);
  const isCents = /^\D*\d+$/.test(amount) && /^\d\d?$/.test(after);
  // Whoever types a row by hand leaves out its empty last cells, so a thousands comma can spill into any column.
  const isDoubtful = hasRoom ? isSplit || isCents : isSplit && !hasNumbersAfterAmount;
  if (!isDoubtful) return undefined;
  return `${quote(`${amount},${after}`, 40)} could be one amount or two cells. Write the amount with a decimal point and no comma, like 1250.00.`;
}

function damageTo(cells: string[], columns: Column[], reference: string): string | undefined {
  const extra = cells.slice(columns.length).find(Boolean);
  if (extra) {
    return `There are more cells than headings, from ${quote(extra, 40)} on. Put quotes round any value that holds the separator.`;
  }
  if (/^\d([.,]\d+)?E\+\d+$/i.test(reference)) {
    return `The reference ${quote(reference, 40)} is a long number that the spreadsheet shortened. Format that column as text, and save it again.`;
  }
  if (reference.includes("\uFFFD")) {
    return `The reference ${quote(reference, 40)} has lost a character. Save the file as UTF-8.`;
  }
  return undefined;
}
