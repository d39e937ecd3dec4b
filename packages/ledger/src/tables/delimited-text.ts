import { CsvError, type Info, parse } from "csv-parse/sync";
import { type Grid, type Line, MAX_HEADER_LINE, tidyCell } from "./grid.ts";
import { requireWithin, TABLE_LIMITS, TableError, type TableLimits } from "./limits.ts";

const SEPARATORS = [",", ";", "\t", "|"];
/** Excel's own way to name the separator. */
const SEP_LINE = /^"?sep=([,;\t|:^~])"?[,;\t]*(?=\n)/i;
const MARKDOWN = /^ {0,3}(?:```|~~~|\||:?-{3,}:? ?\|)/m;
const MAX_LINE_LENGTH = 100_000;
/** Markdown is typed or pasted, and far slower to read. */
const MAX_MARKDOWN_LENGTH = 1_000_000;

/** The text split by the first separator under which one of its top lines is a header. */
export async function readText(
  written: string,
  isHeader: (cells: string[]) => boolean,
  limits: TableLimits,
): Promise<Grid | undefined> {
  requireWithin("characters", written.length, limits);
  // csv-parse counts a CRLF inside quotes as two lines.
  const whole = written.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const lines = whole.split("\n", limits.rows + 2);
  requireWithin("rows", lines.length - 1, limits);
  if (lines.some(({ length }) => length > MAX_LINE_LENGTH)) {
    throw new TableError("too_large", "The file has a line of more than 100,000 characters, so it is not a table.");
  }
  const isMarkdown = MARKDOWN.test(whole);
  if (isMarkdown && whole.length > MAX_MARKDOWN_LENGTH) {
    throw new TableError("too_large", "The file has more than 1,000,000 characters of Markdown. Save it as CSV.");
  }
  const markdown = isMarkdown ? (await import("./markdown.ts")).unwrapMarkdown(lines, limits) : undefined;
  const text = markdown?.text ?? whole;
  const named = SEP_LINE.exec(text)?.[1];
  const body = text.replace(SEP_LINE, "");
  for (const separator of named ? [named] : SEPARATORS) {
    if (split(body, separator, limits, MAX_HEADER_LINE).some(({ cells }) => isHeader(cells))) {
      return { lines: split(body, separator, limits), outside: markdown?.outside, separator };
    }
  }
  return undefined;
}

/** With `records` it only looks for the header, perhaps by the wrong separator, and so passes over what it cannot read. */
function split(text: string, separator: string, limits: TableLimits, records?: number): Line[] {
  const lines: Line[] = [];
  let next = 1;
  let cellCount = 0;
  try {
    parse(text, {
      delimiter: separator,
      record_delimiter: "\n",
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      to: records,
      // One column more than the limit takes the rest of its line, which bounds what a record can hold.
      ignore_last_delimiters: TABLE_LIMITS.columns + 1,
      on_record(record: string[], info: Pick<Info, "lines">) {
        const cells = record.map(tidyCell);
        if (cells.at(TABLE_LIMITS.columns)?.replaceAll(separator, "")) requireWithin("columns", cells.length);
        cells.length = Math.min(cells.length, TABLE_LIMITS.columns);
        cellCount += cells.length;
        requireWithin("cells", cellCount, limits);
        if (cells.some(Boolean)) lines.push({ line: next, cells });
        next = info.lines + 1;
        return records === undefined ? null : record;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (records === undefined) {
      throw new TableError("unreadable", `Line ${next} opens a quote that is never closed. Close it, or remove it.`);
    }
  }
  return lines;
}
