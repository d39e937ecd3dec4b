/** Renders text from the file for a message, cut at `maxLength` characters. */
export type Quote = (text: string, maxLength?: number) => string;

export const plainQuote: Quote = (text, maxLength = 140) => JSON.stringify(text.slice(0, maxLength));

/** One line that is not blank. */
export interface Line {
  /** Where it starts, counting from 1 as an editor or a spreadsheet does. */
  line: number;
  cells: string[];
  /** Hidden or filtered out in a workbook, so that whoever saved it did not see it. */
  isHidden?: boolean;
}

/** Cells in their lines, before any line is known to be the header. */
export interface Grid {
  lines: Line[];
  /** Lines of text around a fenced block or a Markdown table. */
  outside?: Line[];
  /** Absent for a workbook. */
  separator?: string;
  sheet?: string;
}

export const MAX_HEADER_LINE = 30;

/** Without outer space, the marks that copying leaves behind, or the `="…"` that keeps a spreadsheet from making a number. */
export function tidyCell(cell: string): string {
  const text = cell.replace(/[\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/g, "").trim();
  return text.startsWith('="') && text.endsWith('"') ? text.slice(2, -1).trim() : text;
}
