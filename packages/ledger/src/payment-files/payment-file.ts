import {
  isTotalLabel,
  type Quote,
  type Row,
  readAmount,
  readTable,
  type Table,
  TableError,
  wordsOf,
} from "../tables/index.ts";
import { type Bill, joinBills } from "./bills.ts";
import { currenciesInTitle, setsLaterDay, titleSaysNotToPay, urgesCaution } from "./cautions.ts";
import { damageFinder } from "./damage.ts";
import { addDecimals, cellOf, type FileEntry, readEntry, readPayable } from "./entries.ts";
import { withGroupsAsPayees } from "./groups.ts";
import { type HeadingMeaning, readPaymentHeading } from "./headings.ts";
import { Layout, type LayoutOptions, type Question, type Role } from "./layout.ts";

export interface PaymentFile {
  /** Those with `leftOut`, `problems` or `isInQuestion` are not to be paid. */
  entries: Bill[];
  /** While there is one, nothing in the file is to be paid. */
  questions: Question[];
  /** How each column that holds anything was read. */
  columns: { name: string; role: Role | "reference_if_none" }[];
  /** The lines that are not entries. One with a `problem` may hide a payment, or show that one is missing. */
  otherLines: {
    line: number;
    why: Table["passedOver"][number]["why"] | "total" | "text";
    text: string;
    problem?: string;
  }[];
}

const PAYEES: HeadingMeaning[] = ["payee", "payee_id", "payee_or_reference", "party_reference", "last_name"];
const AMOUNTS: HeadingMeaning[] = ["to_pay", "due", "amount", "total", "net", "gross_pay", "balance"];
/** Room for 2,000 lines of a wide export, and for the empty lines and other sheets that come with them. */
const LIMITS = { characters: 2_000_000, unpackedBytes: 8_000_000, rows: 20_000, cells: 150_000 };
const NEEDS = "a payee column and an amount column, such as payee,amount,reference,";

/** Finds the table in a payment file. A header that names only the payee or only the amount leads to a question. */
export async function readPaymentTable(
  file: string | Uint8Array,
  options: Pick<LayoutOptions, "answers" | "quote"> & { sheet?: string },
): Promise<Table> {
  const has = (cells: string[], meanings: HeadingMeaning[]): boolean =>
    cells.some((cell) => meanings.some((meaning) => meaning === readPaymentHeading(cell)?.meaning));
  const answered = options.answers?.map(({ column }) => wordsOf(column)) ?? [];
  const isWhole = (cells: string[]): boolean => has(cells, PAYEES) && has(cells, AMOUNTS);
  const isPartial = (cells: string[]): boolean =>
    cells.filter(Boolean).length > 1 &&
    !cells.some((cell) => readAmount(cell).problem === undefined && !/\p{L}/u.test(cell)) &&
    (has(cells, [...PAYEES, ...AMOUNTS]) || cells.some((cell) => cell && answered.includes(wordsOf(cell))));
  return readTable(file, { ...options, needs: NEEDS, limits: LIMITS, isHeader: isWhole }).catch(
    async (error: unknown) => {
      if (!(error instanceof TableError) || error.code !== "no_header") throw error;
      const table = await readTable(file, { ...options, needs: NEEDS, limits: LIMITS, isHeader: isPartial });
      return has(table.header.cells, PAYEES) ? table : withGroupsAsPayees(table);
    },
  );
}

/** Reads what a table says to pay. Nothing that could change a payment is passed over without a question. */
export function readPaymentFile(table: Table, options: LayoutOptions): PaymentFile {
  const { quote, isPayee } = options;
  const layout = new Layout(table, options);
  const damageTo = damageFinder(table, layout, quote);
  const [amountColumn] = layout.all("amount");
  const hasPayees = layout.columns.some(
    ({ role }) => role === "payee" || role === "first_name" || role === "last_name",
  );
  if ((!amountColumn || !hasPayees) && layout.questions.length === 0) {
    const names = layout.columns.slice(0, 12).map(({ name }) => quote(name, 30));
    throw new TableError(
      "no_header",
      `None of the file's columns is the ${amountColumn ? "payee" : "amount"}: ${names.join(", ")}. Add one.`,
    );
  }

  const textOf = ({ cells }: { cells: string[] }): string => cells.filter(Boolean).join(" ");
  const isBesideTable = ({ why }: { why: string }): boolean => why === "above_header" || why === "outside_table";
  const otherLines: PaymentFile["otherLines"] = table.passedOver.map((each) => ({
    line: each.line,
    why: each.why,
    text: textOf(each),
    problem: isBesideTable(each) ? doubtAboutText(textOf(each), each.line < table.header.line, options) : undefined,
  }));
  let titleCurrencies = [...new Set(otherLines.filter(isBesideTable).flatMap(({ text }) => currenciesInTitle(text)))];
  /** The rows that have no currency of their own, and that no title gave one. */
  const unmarked: FileEntry[] = [];
  const entries = new Map<FileEntry, Row>();
  const totals: Row[] = [];
  const lastPayment = table.rows.findLast((row) => row.kind === "data" && holdsPayment(row, isPayee));
  for (const [at, row] of table.rows.entries()) {
    const above = table.rows[at - 1];
    const isAtEnd = row.line > (lastPayment?.line ?? Number.POSITIVE_INFINITY);
    const isApart = above !== undefined && (above.line < row.line - 1 || otherLines.at(-1)?.line === above.line);
    const amountCell = amountColumn ? cellOf(row, amountColumn) : "";
    const isBareSum =
      row.kind === "text" &&
      isAtEnd &&
      entries.size > 1 &&
      "marks" in readAmount(amountCell) &&
      !/\p{L}{4}/u.test(amountCell);
    if (row.kind === "total" || isBareSum) {
      totals.push(row);
      otherLines.push({ line: row.line, why: "total", text: textOf(row) });
    } else if (!holdsPayment(row, isPayee) && (row.kind === "text" || (isAtEnd && isApart))) {
      const text = textOf(row);
      // A section's title gives the currency of the rows under it, and a footer that of the rows above.
      const named = currenciesInTitle(text);
      if (named.length > 0) titleCurrencies = named;
      if (isAtEnd) for (const entry of unmarked) entry.currencies.push(...named);
      const problem = doubtAboutText(text, false, options);
      otherLines.push({ line: row.line, why: "text", text, problem });
    } else {
      const entry = readEntry(row, layout, options);
      const damage = damageTo(row, entry.reference);
      if (damage) Object.assign(entry, { problems: [damage], amount: undefined, leftOut: undefined });
      if (entry.currencies.length === 0) entry.currencies.push(...titleCurrencies);
      if (entry.currencies.length === 0) unmarked.push(entry);
      entry.isInQuestion ||= !amountColumn || !hasPayees;
      entries.set(entry, row);
    }
  }

  const bills = joinBills(entries, layout);
  for (const [at, row] of totals.entries()) {
    const other = otherLines.find(({ line }) => line === row.line);
    const spans = { lines: [...entries.keys()], bills, since: totals[at - 1]?.line ?? 0 };
    if (other) other.problem = wrongTotal(row, spans, layout, options);
  }
  const columns = layout.columns.flatMap(({ name, role, cells, isFallback }) =>
    role && cells.length > 0 ? { name, role: isFallback ? ("reference_if_none" as const) : role } : [],
  );
  return { entries: bills, questions: layout.questions, columns, otherLines };
}

/** Whether the line names a payee or has a sum of money, even if it was written with another separator. */
function holdsPayment({ cells, kind }: Row, isPayee: (cell: string) => boolean): boolean {
  const isMoney = (cell: string): boolean => /\d[.,]\d\d(?![\d.,/:])/.test(cell) && !/\d\.\d\d?\.\d/.test(cell);
  const pieces = kind === "text" ? cells.flatMap((cell) => [cell, ...cell.split(/[,;\t|]/, 20)]) : cells;
  return pieces.some(
    (cell) => cell && (isMoney(cell) || (/^[\p{Sc} ]*\d+$/u.test(cell) && kind === "data") || isPayee(cell.trim())),
  );
}

/** Why a line that is no payment may still change those near it. */
function doubtAboutText(text: string, isTitle: boolean, { quote, today }: LayoutOptions): string | undefined {
  if (setsLaterDay(text, today))
    return `${quote(text, 40)} may be a later day, and payments are not scheduled. Bring the file on that day, or remove this line to pay now.`;
  if (!(isTitle ? titleSaysNotToPay(text) : urgesCaution(text))) return undefined;
  return `${quote(text, 40)} may be about the rows near it. Remove the rows that are not to be paid, and this line.`;
}

/** A total may be of the lines, the bills or those to be paid; in all or in one currency; from the top or the last total. */
function wrongTotal(
  row: Row,
  { lines, bills, since }: { lines: FileEntry[]; bills: Bill[]; since: number },
  layout: Layout,
  { quote, isPayee }: { quote: Quote; isPayee(cell: string): boolean },
): string | undefined {
  const namesake = layout
    .all("payee")
    .map((column) => cellOf(row, column))
    .find((cell) => cell && isPayee(cell));
  if (namesake)
    return `${quote(namesake, 40)} could be a total or the payee of that name. Remove it, or give the payee's reference.`;
  const [column] = layout.all("amount");
  const cell = column ? cellOf(row, column) : "";
  const above = (entries: FileEntry[]): FileEntry[] => entries.filter(({ line }) => line < row.line);
  if (!cell || isTotalLabel(cell) || /^=SU[MB]/i.test(cell) || above(lines).some(({ amount }) => !amount))
    return undefined;
  const stated = readPayable(cell, quote, column?.mark);
  if (!stated.amount) return stated.problem;
  const paidOff = layout
    .all("already_paid")
    .flatMap((each) => readPayable(cellOf(row, each), quote, each.mark).amount ?? []);
  const wanted = addDecimals([stated.amount, ...paidOff.map((paid) => `-${paid.replace("-", "")}`)]);
  const sumOf = (entries: FileEntry[]): string => addDecimals(entries.map(({ amount = "0" }) => amount));
  const currencies = [...new Set(lines.map(({ currencies }) => currencies[0]))].slice(0, 10);
  const isRight = [lines, bills, bills.filter(({ leftOut }) => !leftOut)]
    .map(above)
    .flatMap((entries) => [entries.filter(({ line }) => line > since), entries])
    .flatMap((entries) => [
      entries,
      ...(currencies.length > 1 ? currencies.map((code) => entries.filter((each) => each.currencies[0] === code)) : []),
    ])
    .some((entries) => sumOf(entries) === wanted);
  if (isRight) return undefined;
  return `${row.kind === "total" ? "The total" : "There is no payee, and as a total"} ${quote(cell, 40)} differs from the rows above, which add up to ${sumOf(above(bills))}. Check that no row is missing, then correct or remove this line.`;
}
