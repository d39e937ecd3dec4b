import { type Money, negate, subtract, sum, zero } from "@fintech-mcp/money";
import { DAY_MS, isInPeriod, type Period } from "../days.ts";
import { type IdentifiedEntry, signedAmount } from "../entry.ts";
import { TableError } from "../tables/index.ts";
import type { BookLine, BooksFile } from "./books-file.ts";
import type { Written } from "./evidence.ts";
import { match, type Outcome } from "./match.ts";
import type { Basis } from "./verdicts.ts";

export type Status = "matched" | "ambiguous" | "amount_differs" | "only_in_file" | "only_at_bank";

/** One line of the books, or an entry that no line accounts for. */
export interface Finding {
  status: Status;
  /** Its amount is positive for money in. Absent for an entry by itself. */
  line?: BookLine;
  /** The entries that the line goes with, the largest first, or its candidates. Without a line, the entry itself. */
  entries: IdentifiedEntry[];
  basis?: Basis | undefined;
  /** How many lines share the match. */
  linesTogether?: number;
  /** The number of the line that this one repeats. */
  repeats?: number | undefined;
  /** Set for a line that is only in the file, and is dated outside the period. It is in no total. */
  isOutside?: boolean;
  /** For an entry that is only at the bank, the number of a void line that fits it. */
  voidLine?: number | undefined;
}

export const CAUSES = ["only_at_bank", "only_in_file", "entered_twice", "amount_differs", "ambiguous"] as const;

export interface Reconciliation {
  /** The lines in the file's order, and then the entries that are ambiguous or only at the bank. */
  findings: Finding[];
  /** Money in less money out, on each side. */
  bankNet: Money;
  fileNet: Money;
  /** `bankNet` less `fileNet`. The amounts of `explained` add up to it. */
  difference: Money;
  explained: Record<(typeof CAUSES)[number], Money>;
  /** Whether positive amounts, or debits, were read as money out. */
  isReversed: boolean;
}

export interface ReconcileOptions {
  currency: string;
  period: Period;
  /** Compares amounts, dates and ids alone, so that no result can confirm a guess at an entry's text. */
  withoutText?: boolean;
}

/** Signed amounts are turned round only when at least this many lines, and this many times more, fit that way. */
const CLEAR_LEAD = 4;

/**
 * Compares a user's books with an account's booked entries. An entry of unknown direction is `only_at_bank`, and a void
 * line is `only_in_file`. Neither is in any total.
 * @example reconcile(await readBooksFile(csv, { currency, period }), entries, { currency, period }).difference
 */
export function reconcile(
  books: BooksFile,
  entries: readonly IdentifiedEntry[],
  options: ReconcileOptions,
): Reconciliation {
  const { currency, period, withoutText } = options;
  const isComparable = (entry: IdentifiedEntry): boolean =>
    entry.amount.currency === currency && signedAmount(entry) !== undefined;
  const bank = entries.filter(isComparable);
  const amounts = bank.map((entry) => signedAmount(entry) as Money);
  const scale = [...books.lines, ...bank].reduce((most, { amount }) => Math.max(most, amount.scale), 0);
  const unitsOf = (amount: Money): bigint =>
    amount.scale === scale ? amount.units : amount.units * 10n ** BigInt(scale - amount.scale);
  const dayOf = (date: string): number => Date.parse(date) / DAY_MS;

  const isReversed = readsReversed(books, new Set(amounts.map(unitsOf)), unitsOf);
  const lines = isReversed ? books.lines.map((line) => ({ ...line, amount: negate(line.amount) })) : books.lines;
  const written = (some: BookLine[]): Written[] =>
    some.map(({ date, amount, party, reference, description }) => ({
      day: dayOf(date),
      units: unitsOf(amount),
      party,
      reference,
      description,
    }));
  const booked = bank.map(({ date, id, fee, counterparty, reference, description }, at) => ({
    day: dayOf(date),
    units: unitsOf(amounts[at] as Money),
    id,
    fee,
    party: withoutText ? undefined : counterparty,
    reference: withoutText ? undefined : reference,
    description: withoutText ? undefined : description,
  }));
  const standing = lines.filter(({ isVoid }) => !isVoid);
  const outcomes = match(written(standing), booked);

  // Money that moved although the books struck it out is what a controller most needs to see.
  const voided = lines.filter(({ isVoid }) => isVoid);
  const left = voided.length > 0 ? [...bank.keys()].filter((at) => !outcomes.bank[at]?.status) : [];
  const voidLines = new Map(
    match(
      written(voided),
      left.map((at) => booked[at] as Written),
    ).bank.map((outcome, place) => [left[place], voided[outcome.with[0] ?? -1]?.line]),
  );

  const explained = Object.fromEntries(CAUSES.map((cause) => [cause, zero(currency)])) as Reconciliation["explained"];
  const findings = standing.map((line, at): Finding => {
    const { status = "only_in_file", basis, together, repeats, with: others } = outcomes.file[at] as Outcome;
    const isOutside = status === "only_in_file" && !isInPeriod(line.date, period);
    const cause = repeats === undefined ? status : "entered_twice";
    if (cause !== "matched" && !isOutside) explained[cause] = subtract(explained[cause], line.amount);
    const found = others.map((other) => bank[other] as IdentifiedEntry);
    return {
      status,
      line,
      entries: found,
      basis,
      linesTogether: together,
      repeats: standing[repeats ?? -1]?.line,
      isOutside,
    };
  });
  const fileNet = sum(
    findings.flatMap(({ line, isOutside }) => (line && !isOutside ? line.amount : [])),
    currency,
  );
  for (const line of voided) findings.push({ status: "only_in_file", line, entries: [] });
  if (voided.length > 0) findings.sort((a, b) => (a.line as BookLine).line - (b.line as BookLine).line);
  for (const [at, { status = "only_at_bank" as const }] of outcomes.bank.entries()) {
    if (status === "matched") continue;
    explained[status] = sum([explained[status], amounts[at] as Money], currency);
    if (status !== "amount_differs")
      findings.push({ status, entries: [bank[at] as IdentifiedEntry], voidLine: voidLines.get(at) });
  }
  for (const entry of entries) if (!isComparable(entry)) findings.push({ status: "only_at_bank", entries: [entry] });
  const bankNet = sum(amounts, currency);
  return { findings, bankNet, fileNet, difference: subtract(bankNet, fileNet), explained, isReversed };
}

/** Which way round the file's signs are is learnt from which way its amounts are found at the bank. */
function readsReversed({ lines, signs }: BooksFile, atBank: Set<bigint>, unitsOf: (amount: Money) => bigint): boolean {
  if (signs === "in_and_out") return false;
  const found = (sign: bigint): number => lines.filter(({ amount }) => atBank.has(sign * unitsOf(amount))).length;
  const [asWritten, reversed] = [found(1n), found(-1n)];
  if (signs === "unsigned") {
    const [onlyIn, onlyOut] = [1n, -1n].map((sign) =>
      lines.some(({ amount }) => atBank.has(sign * unitsOf(amount)) && !atBank.has(-sign * unitsOf(amount))),
    );
    if (!onlyOut) return false;
    if (!onlyIn && reversed >= CLEAR_LEAD) return true;
    throw new TableError(
      "unreadable",
      "No amount in the file has a sign, and some are found at the bank as money out. Give money out a minus, or use the columns Money in and Money out.",
    );
  }
  if (signs === "signed") return reversed >= CLEAR_LEAD * Math.max(1, asWritten);
  if (asWritten === reversed && asWritten > 0) {
    throw new TableError(
      "unreadable",
      "The file fits the account equally well whether a debit is money in or money out. Head those columns Money in and Money out.",
    );
  }
  return reversed > asWritten;
}
