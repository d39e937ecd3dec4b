import {
  type Column,
  columnNamed,
  columnsOf,
  type DateOrder,
  type DecimalMark,
  dateOrderOf,
  decimalMarkOf,
  type Quote,
  readAmount,
  type Table,
  wordsOf,
} from "../tables/index.ts";
import { currencySpeltBy } from "./cautions.ts";
import { doubtAbout, isSomeAmount } from "./column-doubts.ts";
import { addDecimals } from "./entries.ts";
import { type HeadingMeaning, readPaymentHeading } from "./headings.ts";
import { statusOf, stopNamedBy, yesOrNo } from "./statuses.ts";

/** What a column can be read as. Each is also an answer to a question. */
export const ROLES = [
  "payee",
  "first_name",
  "last_name",
  "amount",
  "already_paid",
  "reference",
  "purpose",
  "currency",
  "source_currency",
  "amount_currency",
  "status",
  "remarks",
  "pay_if_yes",
  "hold_if_yes",
  "type",
  "payment_date",
  "paid_date",
  "due_date",
  "account_number",
  "bank_code",
  "bic",
  "ignore",
] as const;
export type Role = (typeof ROLES)[number];

const MAX_CELLS_SHOWN = 4;
const PAYSLIP_ONLY = /\b(?:ni|nic|national insurance|paye|pension|lohnsteuer|cotisations|loonheffing)\b/;
const VAT_RATES = [5n, 7n, 9n, 10n, 19n, 20n, 21n, 23n];

const CONVENTIONS: Record<string, Pick<ReadColumn, "mark" | "order">> = {
  decimal_point: { mark: "." },
  decimal_comma: { mark: "," },
  day_first: { order: "day_first" },
  month_first: { order: "month_first" },
};

export interface ReadColumn extends Column<HeadingMeaning> {
  /** Absent while it is in question. */
  role?: Role;
  /** Read only where the other column of its role is blank. */
  isFallback?: boolean;
  /** Its role is the user's answer. */
  isAnswered?: boolean;
  mark?: DecimalMark;
  order?: DateOrder;
}

export interface Question {
  /** The column's name, or the name in an answer that fits none. */
  column: string;
  /** What is in doubt, as a whole sentence. */
  doubt: string;
  cells: string[];
  /** The likeliest comes first. */
  answers: string[];
}

export interface LayoutOptions {
  /** By column: a role, with a convention after a colon if one was asked for, as in `amount:decimal_comma`. */
  answers?: { column: string; meaning: string }[];
  /** Whether the cell is a saved payee's name or id. */
  isPayee(cell: string): boolean;
  /** As `YYYY-MM-DD`. */
  today: string;
  quote: Quote;
}

export class Layout {
  readonly columns: ReadColumn[];
  readonly questions: Question[] = [];
  private readonly table: Table;
  private readonly options: LayoutOptions;

  /** Gives every column that holds anything a role or a question. */
  constructor(table: Table, options: LayoutOptions) {
    this.table = table;
    this.options = options;
    this.columns = columnsOf(table, readPaymentHeading);
    const order = dateOrderOf(this.columns.flatMap(({ content, cells }) => (content === "dates" ? cells : [])));
    for (const column of this.columns) {
      column.meaning = meaningByCells(column);
      column.mark = decimalMarkOf(column.cells);
      column.order = dateOrderOf(column.cells) ?? order;
    }
    this.takeAnswers();
    this.choosePayee();
    this.chooseAmount();
    this.chooseReference();
    for (const column of this.open()) this.judge(column);
  }

  all(role: Role): ReadColumn[] {
    const columns = this.columns.filter((column) => column.role === role);
    return columns.sort((a, b) => Number(a.isFallback ?? false) - Number(b.isFallback ?? false));
  }

  ask(column: ReadColumn, doubt: string, answers: string[], cells = column.cells): void {
    const asked = this.questions.find((each) => each.column === column.name);
    const shown = [...new Set([...(asked?.cells ?? []), ...cells])].slice(0, MAX_CELLS_SHOWN);
    if (!asked) this.questions.push({ column: column.name, doubt, cells: shown, answers });
    else if (asked.doubt === doubt) asked.cells = shown;
  }

  /** The undecided columns that hold something and have one of these meanings, the surest first. */
  private open(...meanings: (HeadingMeaning | undefined)[]): ReadColumn[] {
    const isOpen = ({ role, cells, name }: ReadColumn): boolean =>
      !role && cells.length > 0 && !this.questions.some(({ column }) => column === name);
    const open = this.columns.filter(isOpen);
    if (meanings.length === 0) return open;
    return meanings.flatMap((meaning) =>
      open.filter((column) => column.meaning === meaning).sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0)),
    );
  }

  /** A column with that heading stays the one even when it is empty, so that each row says what it lacks. */
  private empty(...meanings: HeadingMeaning[]): ReadColumn | undefined {
    return this.columns.find(
      ({ role, cells, meaning }) => !role && cells.length === 0 && meanings.some((each) => each === meaning),
    );
  }

  private takeAnswers(): void {
    for (const { column: name, meaning } of this.options.answers ?? []) {
      const column = columnNamed(this.columns, name);
      const [written, convention] = meaning
        .toLowerCase()
        .split(":")
        .map((each) => each.trim());
      const role = ROLES.find((each) => each === written);
      if (!column) {
        const cells = this.columns.slice(0, 12).map((each) => each.name);
        this.questions.push({
          column: name.slice(0, 60),
          doubt: "The file has no column of that name.",
          cells,
          answers: [],
        });
      } else if (!role || (convention && !Object.hasOwn(CONVENTIONS, convention))) {
        this.ask(column, `${this.options.quote(meaning, 30)} is not a meaning that a column can have.`, [...ROLES]);
      } else if (role === "amount" && this.all(role).some((other) => other !== column)) {
        this.ask(column, "Only one column can be the amount.", ["ignore"]);
      } else Object.assign(column, { role, isAnswered: true }, CONVENTIONS[convention ?? ""]);
    }
  }

  /** Another system's id beside a name is passed over. An id that is a saved payee's must agree with the name. */
  private choosePayee(): void {
    const namesPayee = ({ cells }: ReadColumn): boolean => cells.some(this.options.isPayee);
    for (const column of this.open("first_name", "last_name")) column.role = column.meaning as Role;
    if (this.all("payee").length > 0) return;
    const [names, ids] = [this.open("payee"), this.open("payee_id", "payee_or_reference", "party_reference")];
    // `Name` beside `Vorname`, or `Nombre` beside `Apellidos`, is the other half.
    const [hasFirst, hasLast] = [this.all("first_name").length > 0, this.all("last_name").length > 0];
    const half = names.find(({ heading }) => /^(name|nom|nombre|naam)$/.test(wordsOf(heading)));
    if (half && hasFirst !== hasLast && !namesPayee(half)) half.role = hasFirst ? "last_name" : "first_name";
    const whole = names.filter(({ role }) => !role);
    const known = whole.filter(namesPayee);
    for (const column of [...(known.length > 0 ? known : whole.slice(0, 1)), ...ids.filter(namesPayee)])
      column.role = "payee";
    if (this.all("payee").length > 0 || hasFirst || hasLast) return;
    const fallback = ids[0] ?? this.empty("payee", "payee_id");
    const guess = this.open().find(namesPayee) ?? this.open().find(({ content }) => content === "text");
    if (fallback) fallback.role = "payee";
    else if (guess) this.ask(guess, "No heading names the payee. Is it this column?", ["payee", "ignore"]);
  }

  private agree(one: ReadColumn, other: ReadColumn, read: (cell: string, column: ReadColumn) => string): boolean {
    return this.table.rows.every(({ kind, cells }) => {
      const [a, b] = [read(cells[one.index] ?? "", one), read(cells[other.index] ?? "", other)];
      return kind !== "data" || !a || !b || a === b;
    });
  }

  private chooseAmount(): void {
    // On a payslip, net is what is paid.
    const isPayslip = this.open("payroll_part").some(({ heading }) => PAYSLIP_ONLY.test(wordsOf(heading)));
    if (isPayslip) for (const column of this.open("net")) column.meaning = "to_pay";
    const candidates = this.open("to_pay", "due", "amount", "total", "balance", "net", "gross_pay");
    const [answered] = this.all("amount");
    const [paid, ...morePaid] = this.open("paid").filter(({ cells }) => cells.some(isSomeAmount));
    const chosen = answered ?? candidates[0] ?? this.empty("to_pay", "due", "amount", "total");
    if (!chosen) {
      const [guess] = ["amounts", "whole_numbers"].flatMap((kind) =>
        this.open().filter(({ content }) => content === kind),
      );
      if (guess) this.ask(guess, "No heading names the amount to pay. Is it this column?", ["amount", "ignore"]);
      return;
    }
    const hasTax = this.open("tax").some(({ cells }) => cells.some(isSomeAmount));
    const isWhole = chosen.meaning !== "to_pay" && chosen.meaning !== "due" && chosen.meaning !== "balance";
    chosen.role = "amount";
    if (paid && isWhole) paid.role = "already_paid";
    // With no total beside them, nothing shows whether what was paid has come off what is due.
    const unclear = paid && !isWhole && candidates.every((column) => column === chosen) ? [paid] : [];
    for (const column of [...unclear, ...morePaid.filter((each) => paid && !this.agree(paid, each, decimalOf))]) {
      const doubt = `Is this still to be taken off ${this.options.quote(chosen.name, 40)}?`;
      this.ask(column, doubt, ["already_paid", "ignore"]);
    }
    if (
      !answered &&
      (chosen.meaning === "gross_pay" ||
        chosen.meaning === "balance" ||
        (chosen.meaning === "net" && hasTax) ||
        (chosen.meaning === "amount" && candidates.length === 1 && this.isBeforeTax(chosen)))
    ) {
      this.ask(chosen, "Is this what each payee is to receive? If not, add a column that is.", ["amount"]);
    }
    for (const rival of candidates.filter((column) => column !== chosen)) {
      const isOutranked =
        (chosen.meaning === "to_pay" && rival.meaning !== "to_pay" && rival.meaning !== "amount") ||
        (chosen.meaning === "due" && rival.meaning !== "due" && rival.meaning !== "amount") ||
        // Beside an open balance or what was paid, a plain amount is the bill's first amount.
        (chosen.meaning === "due" && rival.meaning === "amount" && (paid || /open/i.test(chosen.heading))) ||
        (rival.meaning === "balance" && paid?.role === "already_paid" && this.addUp(chosen, [paid, rival])) ||
        (chosen.meaning === "total" && rival.meaning === "net" && this.hasVat());
      if (answered) rival.role = "ignore";
      else if (isOutranked || this.agree(chosen, rival, decimalOf)) {
        rival.role = "ignore";
        // In `Total (EUR), Paid, Due` the currency is written once.
        if (this.open("currency").length === 0) chosen.currency ??= rival.currency;
      } else {
        const doubt = `It differs from ${this.options.quote(chosen.name, 40)}, and either may be the amount to pay.`;
        this.ask(rival, doubt, ["ignore", "amount"]);
      }
    }
  }

  private addUp(whole: ReadColumn, parts: ReadColumn[]): boolean {
    return this.table.rows.every(({ kind, cells }) => {
      const [sum = "", ...terms] = [whole, ...parts].map((column) => decimalOf(cells[column.index] || "0", column));
      const areNumbers = [sum, ...terms].every((each) => /^-?\d+(?:\.\d+)?$/.test(each));
      return kind !== "data" || (areNumbers && addDecimals(terms) === addDecimals([sum]));
    });
  }

  /** Tax that is a usual rate of the amount comes on top of it. Tax within an amount is an odd fraction of it. */
  private isBeforeTax(amount: ReadColumn): boolean {
    const hundredths = (cells: string[], column: ReadColumn): bigint => {
      const [, whole = "0", fraction = ""] =
        /^(\d+)(?:\.(\d\d?))?$/.exec(decimalOf(cells[column.index] ?? "", column)) ?? [];
      return BigInt(whole.slice(0, 20) + fraction.padEnd(2, "0"));
    };
    return this.open("tax").some((column) =>
      this.table.rows.some(({ cells }) => {
        const [net, tax] = [hundredths(cells, amount), hundredths(cells, column)];
        return tax > 0n && VAT_RATES.some((rate) => (net * rate + 50n) / 100n === tax);
      }),
    );
  }

  /** A plain `Tax` between gross and net may be a payslip's. */
  private hasVat(): boolean {
    return this.columns.some(
      ({ meaning, heading }) => meaning === "tax" && wordsOf(heading) !== "tax" && wordsOf(heading) !== "steuer",
    );
  }

  private chooseReference(): void {
    const isRowNumbers = ({ cells }: ReadColumn): boolean => cells.every((cell, at) => Number(cell) === at + 1);
    for (const column of this.open("number").filter(isRowNumbers)) column.role = "ignore";
    if (this.all("reference").length > 0) return;
    const candidates = this.open("reference", "payee_or_reference", "invoice_number", "some_reference");
    const [
      chosen = this.open("number").find(({ heading, content }) => /^num$/i.test(heading) || content === "codes"),
      ...rivals
    ] = candidates;
    if (!chosen) return;
    chosen.role = "reference";
    const isExplicit = ({ meaning }: ReadColumn): boolean =>
      meaning === "reference" || meaning === "payee_or_reference";
    for (const rival of rivals) {
      if (this.agree(chosen, rival, wordsOf) || (isExplicit(chosen) && !isExplicit(rival)))
        Object.assign(rival, { role: "reference", isFallback: true });
      else {
        const doubt = `It differs from ${this.options.quote(chosen.name, 40)}, and either may be the reference that the payee sees.`;
        this.ask(rival, doubt, ["ignore", "reference"]);
      }
    }
  }

  private judge(column: ReadColumn): void {
    const { meaning, content, cells } = column;
    const role = ROLES.find(
      (each) => each === meaning && each !== "payee" && each !== "amount" && each !== "reference",
    );
    if (role) column.role = role;
    else if (content === "ibans") column.role = "account_number";
    else if (!meaning && (content === "currencies" || cells.every(currencySpeltBy))) column.role = "currency";
    else if (cells.some(stopNamedBy) && cells.every(statusOf)) column.role = "status";
    else {
      const question = doubtAbout(column, {
        today: this.options.today,
        hasReferences: this.all("reference").length > 0,
        isNetPayKnown: this.all("amount")[0]?.meaning === "to_pay",
      });
      if (question) this.ask(column, ...question);
      else column.role = "ignore";
    }
  }
}

function decimalOf(cell: string, { mark }: Pick<ReadColumn, "mark">): string {
  const amount = readAmount(cell, mark);
  return amount.problem ? cell : amount.decimal.replace(/(\.\d*?)0*$/, "$1").replace(/\.$/, "");
}

/** `Due`, `Paid` and `Pay` head amounts in one file, and dates or ticks in another. */
function meaningByCells({ meaning, content, cells, heading }: Column<HeadingMeaning>): HeadingMeaning | undefined {
  const isTicks = cells.length > 0 && cells.every((cell) => yesOrNo(cell) !== undefined);
  if (content === "dates") {
    const dated: Partial<Record<HeadingMeaning, HeadingMeaning>> = {
      due: "due_date",
      paid: "paid_date",
      pay_if_yes: "payment_date",
      to_pay: "payment_date",
    };
    return (meaning && dated[meaning]) ?? meaning;
  }
  if (meaning === "paid" && isTicks) return "hold_if_yes";
  if (meaning === "paid" && content === "text") return "status";
  if (meaning === "to_pay" && isTicks && content !== "whole_numbers") return "pay_if_yes";
  if (meaning === "pay_if_yes" && !isTicks && content !== "text") return undefined;
  if (isTicks && wordsOf(heading) === "sent") return undefined;
  // An address has a state too.
  if (meaning === "status" && wordsOf(heading) === "state" && !cells.some(statusOf)) return undefined;
  return meaning;
}
