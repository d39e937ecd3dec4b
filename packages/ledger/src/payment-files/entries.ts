import { add, readMoney, toDecimal } from "@fintech-mcp/money";
import {
  type DecimalMark,
  headingWords,
  isCurrencyMark,
  type Quote,
  type Row,
  readAmount,
  readDate,
} from "../tables/index.ts";
import type { BankDetails } from "./bank-details.ts";
import { cautionsRow, currencySpeltBy, isCreditNoteNumber } from "./cautions.ts";
import type { Layout, LayoutOptions, ReadColumn, Role } from "./layout.ts";
import { isNotABill, isPaidOtherwise, type Stop, statusOf, stopHintedBy, stopNamedBy, yesOrNo } from "./statuses.ts";

/** One line of a file, or several lines of one bill. */
export interface FileEntry {
  line: number;
  /** A file may name the payee twice, by id and by name. */
  payees: string[];
  /** A plain decimal. Absent when it could not be read. */
  amount?: string;
  reference: string;
  purpose: string;
  /** Every code and symbol that is given for its amount. All must name the currency that it is paid in. */
  currencies: string[];
  /** The currency that the file would pay it from. */
  sourceCurrency?: string;
  bank?: BankDetails;
  /** Why the file says not to pay it now, with the cell that says so. */
  leftOut?: { why: Stop | "later" | "hidden"; cell: string };
  /** Its due date, if that is still to come. */
  dueOn?: string;
  /** Whole sentences, each with its fix. An entry with any must not be paid. */
  problems: string[];
  /** It waits for the answer to a question about a column. */
  isInQuestion?: boolean;
}

/** `readMoney` keeps every digit whatever the currency, so any code will do. */
export const addDecimals = (decimals: string[]): string =>
  toDecimal(decimals.map((each) => readMoney(each, "USD")).reduce(add, readMoney("0", "USD")));

const isZero = (decimal: string): boolean => !/[1-9]/.test(decimal);

/** An amount to pay, or else why the cell is not one. */
export function readPayable(
  cell: string,
  quote: Quote,
  mark?: DecimalMark,
  currency?: string,
): { amount?: string; currencies: string[]; problem?: string; isTwoWays?: boolean } {
  const read = readAmount(cell, mark, currency);
  const refusal = (why: string): { currencies: []; problem: string } => ({
    currencies: [],
    problem: `The amount ${quote(cell, 40)} ${why}`,
  });
  if (read.problem === "blank")
    return { currencies: [], problem: "The amount is missing. Fill it in, or remove the line." };
  if (/^\d[.,]?\d*E[+-]\d+$/i.test(cell))
    return refusal(
      "is in scientific notation, which may have lost digits. Format that column as a number, and save it again.",
    );
  if (!("marks" in read) || !read.marks.every(isCurrencyMark))
    return refusal("is not a number, or has more than a currency beside it. Write it like 1250.50.");
  if (!read.problem) return { amount: read.decimal, currencies: read.marks };
  const [thousands, fraction] = read.readings;
  return {
    ...refusal(`could mean ${thousands} or ${fraction}. Write it with two decimal places, like ${thousands}.00.`),
    isTwoWays: true,
  };
}

/** A spreadsheet's or a database's ways to show that a cell is empty. */
const NOTHING = /^(?:-+|–|—|n\/a|null|none)$/i;

const UNIT_PRICE = /^(?:unit (?:amount|price)|einzelpreis|prix unitaire|precio unitario|stukprijs)$/;
const QUANTITY = /^(?:quantity|qty|menge|quantite|cantidad|aantal)$/;

export const cellOf = ({ cells }: Row, { index }: ReadColumn): string => (cells[index] ?? "").replace(NOTHING, "");

export function readEntry(row: Row, layout: Layout, options: LayoutOptions): FileEntry {
  const all = (role: Role): string[] =>
    layout
      .all(role)
      .map((column) => cellOf(row, column))
      .filter(Boolean);
  const person = [...all("first_name"), ...all("last_name")].join(" ");
  const bank = { accounts: all("account_number"), bankCodes: all("bank_code"), bics: all("bic") };
  const entry: FileEntry = {
    line: row.line,
    payees: all("payee").length > 0 || !person ? all("payee") : [person],
    // A leading apostrophe is how a spreadsheet is told that digits are text.
    reference: (all("reference")[0] ?? "").replace(/^'(?=\d)/, ""),
    purpose: all("purpose")[0] ?? "",
    currencies: all("currency").map((cell) => currencySpeltBy(cell) ?? cell),
    sourceCurrency: all("source_currency")[0],
    bank: Object.values(bank).flat().length > 0 ? bank : undefined,
    leftOut: row.isHidden ? { why: "hidden", cell: "" } : undefined,
    problems: [],
  };
  readSide(entry, all("amount_currency")[0], options.quote);
  readMoneyCells(entry, row, layout, options.quote);
  for (const column of layout.columns) {
    const cell = cellOf(row, column);
    const why = readCondition(entry, column, cell, layout, options);
    if (why) entry.leftOut ??= { why, cell: `${column.name}: ${cell || "blank"}` };
  }
  return entry;
}

/** Some files say whether the amount is what is sent or what arrives. */
function readSide(entry: FileEntry, side: string | undefined, quote: Quote): void {
  const { sourceCurrency: source, currencies } = entry;
  if (side && !/^(source|target)$/i.test(side)) currencies.push(side);
  if (!source) return;
  const target = currencies.find((each) => each.toUpperCase() !== source.toUpperCase());
  if (currencies.length === 0) currencies.push(source);
  else if (target && side?.toLowerCase() !== "target") {
    entry.problems.push(
      `It converts ${quote(source, 10)} to ${quote(target, 10)}. Make it a payment with a conversion, and remove the line.`,
    );
  }
}

function readMoneyCells(entry: FileEntry, row: Row, layout: Layout, quote: Quote): void {
  function read(column: ReadColumn, cell: string): string | undefined {
    if (column.currency) entry.currencies.push(column.currency);
    const { amount, currencies, problem, isTwoWays } = readPayable(
      cell,
      quote,
      column.mark,
      entry.currencies[0]?.toUpperCase(),
    );
    entry.currencies.push(...currencies);
    if (isTwoWays && !column.mark) {
      const answers = ["decimal_point", "decimal_comma"].map((each) => `${column.role}:${each}`);
      layout.ask(
        column,
        "Nothing in it shows whether a point or a comma marks the decimals.",
        cell.includes(",") ? answers : answers.reverse(),
        [cell],
      );
    }
    if (problem) entry.problems.push(problem);
    return amount;
  }
  const [column] = layout.all("amount");
  if (!column) return;
  const cell = cellOf(row, column);
  // An accounting format shows a zero as a dash.
  entry.amount = read(column, cell || (column.meaning === "due" && row.cells[column.index]?.includes("-") ? "0" : ""));
  const doubt = entry.amount && doubtAboutUnit(column, row, layout, quote);
  if (doubt) entry.problems.push(doubt);
  const paidColumns = layout.all("already_paid").filter((each) => cellOf(row, each));
  for (const each of paidColumns) {
    const paid = read(each, cellOf(row, each));
    entry.amount = paid && entry.amount && addDecimals([entry.amount, `-${paid.replace("-", "")}`]);
  }
  if (entry.amount && isZero(entry.amount) && (column.meaning === "due" || paidColumns.length > 0)) {
    entry.leftOut ??= { why: "paid", cell: "" };
  }
}

/** A column can be the likeliest amount, and be confirmed as such, and still not hold what is owed. */
function doubtAboutUnit({ heading, name }: ReadColumn, row: Row, layout: Layout, quote: Quote): string | undefined {
  const fix = "Add a column Amount that has the whole sum to pay, like 1250.50.";
  if (/\b(?:pence|cents?|centimes|minor|thousands|000s?)\b/.test(headingWords(heading)))
    return `${quote(name, 30)} is not in whole units of its currency. ${fix}`;
  if (!UNIT_PRICE.test(headingWords(heading))) return undefined;
  const addsMore = layout.columns.some((column) => {
    const cell = cellOf(row, column);
    if (column.meaning === "tax") return !isZero(cell);
    return QUANTITY.test(headingWords(column.heading)) && !/^(?:1(?:[.,]0+)?)?$/.test(cell);
  });
  return addsMore ? `${quote(name, 30)} is the price of one, before the quantity and tax. ${fix}` : undefined;
}

/** Why this cell says not to pay, if it does. What it leaves in doubt goes on the entry. */
function readCondition(
  entry: FileEntry,
  column: ReadColumn,
  cell: string,
  layout: Layout,
  { today, quote }: LayoutOptions,
): Stop | "later" | undefined {
  function problem(text: string): undefined {
    entry.problems.push(`${quote(cell, 40)} under ${quote(column.name, 30)} ${text}`);
  }
  function ask(doubt: string, answers: string[], cells: string[]): undefined {
    entry.isInQuestion = true;
    layout.ask(column, doubt, answers, cells);
  }
  switch (column.role) {
    case "status": {
      const status = statusOf(cell);
      if (status === "payable") return undefined;
      if (status === "part_paid") {
        const knowsRest =
          layout.all("already_paid").length > 0 ||
          layout.all("amount").some(({ meaning }) => meaning === "due" || meaning === "to_pay");
        return knowsRest
          ? undefined
          : problem("means that less is due. Give what is still due under the heading Amount due.");
      }
      if (status) return status;
      if (stopHintedBy(cell) === "on_hold") return "on_hold";
      const doubt =
        "This status is not known. Correct it in the file. Or, if the user says that it means a row is to be paid, read the column as remarks.";
      return ask(doubt, ["remarks"], [cell]);
    }
    case "remarks":
      // What is partly paid must not be reported as paid.
      if (statusOf(cell) === "part_paid") return "on_hold";
      return stopHintedBy(cell) ?? (cautionsRow(cell) ? "on_hold" : undefined);
    case "reference": {
      if (isCreditNoteNumber(cell))
        return column.isAnswered
          ? undefined
          : ask(
              "These may be credit notes, which are not paid. Take each off its bill and remove its line. Or, if the user says that they are bills, confirm the column.",
              ["reference"],
              [cell],
            );
      // As in `INV-17 (paid)`.
      return stopNamedBy(/(?:\(|\[| - )([^()[\]]+)[)\]]?$/.exec(cell.slice(0, 100))?.[1] ?? "");
    }
    case "pay_if_yes":
      return (yesOrNo(cell) ?? statusOf(cell) === "payable") ? undefined : "on_hold";
    case "hold_if_yes":
      return yesOrNo(cell) === false ? undefined : (stopNamedBy(column.heading) ?? "on_hold");
    case "type":
      return isNotABill(cell)
        ? problem("is not a bill. Take it off the bill that it belongs to, and remove the line.")
        : (stopNamedBy(cell) ?? (isPaidOtherwise(cell) ? "paid" : undefined));
    case "paid_date":
      return cell ? "paid" : undefined;
    case "due_date": {
      const days = readDate(cell, column.order);
      if (days.length > 0 && days.every((day) => day > today)) entry.dueOn = cell;
      return stopNamedBy(cell);
    }
    case "payment_date": {
      if (/^(?:|today|now|asap|immediately|heute|sofort|aujourd.hui|hoy|vandaag)$/i.test(cell)) return undefined;
      const areLater = readDate(cell, column.order).map((day) => day > today);
      if (areLater.length === 0)
        return stopNamedBy(cell) ?? problem("is not a date. Write it like 2026-03-31, or clear it to pay now.");
      if (areLater.every(Boolean)) return "later";
      if (!areLater.some(Boolean)) return undefined;
      return ask(
        "Nothing in it shows whether the day or the month comes first.",
        ["payment_date:day_first", "payment_date:month_first"],
        [cell],
      );
    }
    default:
      // A tick among the amounts paid, in a column that is otherwise not needed.
      return column.meaning === "paid" && !column.isAnswered && cell !== "1" && yesOrNo(cell) ? "paid" : undefined;
  }
}
