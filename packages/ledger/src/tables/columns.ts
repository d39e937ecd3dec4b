import { indexBy } from "../index-by.ts";
import { isCurrencyMark, readAmount } from "./amounts.ts";
import { readDate } from "./dates.ts";
import { type Heading, wordsOf } from "./headings.ts";
import type { Table } from "./table.ts";

/** What most of a column's full cells are. `whole_numbers` may be amounts or ids, and `codes` mix letters and digits. */
export type Content = "nothing" | "dates" | "amounts" | "whole_numbers" | "currencies" | "ibans" | "codes" | "text";

export interface Column<Meaning = string> extends Partial<Heading<Meaning>> {
  index: number;
  /** Its heading or, where that is blank or repeated, its letter, as in `column C`. No two columns share one. */
  name: string;
  heading: string;
  /** The full cells of the data rows. */
  cells: string[];
  content: Content;
}

const SAMPLE_SIZE = 400;

function contentOfCell(cell: string): Content {
  if (cell.length > 60) return "text";
  if (/^\d+$/.test(cell)) return "whole_numbers";
  if (readDate(cell).length > 0) return "dates";
  const amount = readAmount(cell);
  if ("marks" in amount && amount.marks.every(isCurrencyMark)) return "amounts";
  if (isCurrencyMark(cell) && cell === cell.toUpperCase()) return "currencies";
  if (/^[A-Z]{2}\d\d[A-Z\d]{11,30}$/i.test(cell.replaceAll(" ", ""))) return "ibans";
  return /^\S*\d\S*$|^\S{1,8} \d+$/.test(cell) ? "codes" : "text";
}

function contentOf(cells: string[]): Content {
  const byContent = indexBy(cells.slice(0, SAMPLE_SIZE), (cell) => [contentOfCell(cell)]);
  const [most = "nothing"] = [...byContent].sort(([, some], [, others]) => others.length - some.length)[0] ?? [];
  return most === "whole_numbers" && byContent.has("amounts") ? "amounts" : most;
}

const letterOf = (index: number): string =>
  (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** Each column under the header, with what its heading means to `readHeading` and what its cells hold. */
export function columnsOf<Meaning>(
  { header, rows }: Table,
  readHeading: (heading: string) => Heading<Meaning> | undefined,
): Column<Meaning>[] {
  const data = rows.filter(({ kind }) => kind === "data");
  const words = header.cells.map(wordsOf);
  return header.cells.map((heading, index) => {
    const cells = data.map((row) => row.cells[index] ?? "").filter(Boolean);
    const key = words[index] ?? "";
    const isOwn =
      key && heading.length <= 60 && words.indexOf(key) === words.lastIndexOf(key) && !/^column [a-z]+$/.test(key);
    const name = isOwn ? heading : `column ${letterOf(index)}`;
    return { index, name, heading, cells, content: contentOf(cells), ...readHeading(heading) };
  });
}

/** The column that someone means by `name`: its own name, however cased or spaced, or its letter as in `column C`. */
export function columnNamed<Each extends Column<unknown>>(columns: Each[], name: string): Each | undefined {
  const wanted = wordsOf(name);
  return columns.find((each) => [each.name, `column ${letterOf(each.index)}`].map(wordsOf).includes(wanted));
}
