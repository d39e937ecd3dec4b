import type { Quote, Row, Table } from "../tables/index.ts";
import type { Layout } from "./layout.ts";

/** Gives why a row's cells cannot be trusted to be in their columns, or to hold what was typed. */
export function damageFinder(
  table: Table,
  layout: Layout,
  quote: Quote,
): (row: Row, reference: string) => string | undefined {
  const { separator } = table;
  const { columns } = layout;
  const at = layout.all("amount")[0]?.index ?? 0;
  /** Shown by a row with a number there that cannot be the end of its amount. */
  const hasNumbersAfterAmount = table.rows.some(
    ({ cells }) => /\d\.\d|\d{4}/.test(cells[at] ?? "") && /^\d+(\.\d+)?$/.test(cells[at + 1] ?? ""),
  );

  /** Two stray quotes in a column that is not read would hide every row between them. */
  function swallowedRow(cells: string[], by: string): string | undefined {
    const hidden = cells
      .flatMap((cell) => cell.split("\n").slice(1))
      .find((line) => line.includes(by) && /^[^\p{L}\d]*\d\P{L}*$/u.test(line.split(by)[at] ?? ""));
    return (
      hidden &&
      `A quoted cell runs on into ${quote(hidden, 40)}, which looks like a payment. Close the quote, or remove the line break.`
    );
  }

  /** An unquoted `1,250` leaves a good-looking 1 in the amount column, even when the cells still fit the header. */
  function splitAmount(cells: string[]): string | undefined {
    const [amount = "", after = ""] = cells.slice(at);
    const neighbour = columns[at + 1];
    const hasRoom = cells.length > columns.length || !neighbour?.heading || neighbour.role === "reference";
    const isSplit = /^\D*\d{1,3}$/.test(amount) && /^\d{3}(\.\d\d?)?$/.test(after);
    const isCents = /^\D*\d+$/.test(amount) && /^\d\d?$/.test(after);
    // Whoever types a row by hand leaves out its empty last cells, so a thousands comma can spill into any column.
    const isDoubtful = hasRoom ? isSplit || isCents : isSplit && !hasNumbersAfterAmount;
    if (!isDoubtful) return undefined;
    return `${quote(`${amount},${after}`, 40)} could be one amount or two cells. Write the amount with a decimal point and no comma, like 1250.00.`;
  }

  function lostText(cells: string[], reference: string): string | undefined {
    const extra = cells.slice(columns.length).find(Boolean);
    if (extra)
      return `There are more cells than headings, from ${quote(extra, 40)} on. Put quotes round any value that holds the separator.`;
    const fault = cells.find(
      (cell, index) => columns[index]?.role !== "ignore" && /^#(?:N\/A|UNCALCULATED|DATE|[A-Z/0]+[!?])$/.test(cell),
    );
    if (fault)
      return `A cell holds the spreadsheet error ${quote(fault, 20)}. Put the formula right, and save the file from a spreadsheet.`;
    if (/^\d([.,]\d+)?E\+\d+$/i.test(reference)) {
      return `The reference ${quote(reference, 40)} is a long number that the spreadsheet shortened. Format that column as text, and save it again.`;
    }
    if (reference.includes("\uFFFD"))
      return `The reference ${quote(reference, 40)} has lost a character. Save the file as UTF-8.`;
    return undefined;
  }

  return ({ cells }, reference) =>
    (separator && swallowedRow(cells, separator)) ||
    (separator === "," && splitAmount(cells)) ||
    lostText(cells, reference);
}
