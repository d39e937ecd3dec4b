import { type Money, negate, readMoney, sum } from "@fintech-mcp/money";
import { isInPeriod, type Period } from "../days.ts";
import { plainQuote } from "../tables/grid.ts";
import {
  type Column,
  columnsOf,
  type DateOrder,
  dateOrderOf,
  decimalMarkOf,
  headingReader,
  isCurrencyMark,
  namesCurrency,
  type Quote,
  type Row,
  readAmount,
  readDate,
  readTable,
  TableError,
  wordsOf,
} from "../tables/index.ts";
import { voidMarkReader } from "./void-marks.ts";

export interface BookLine {
  /** Counted from 1 as an editor or a spreadsheet does, so the first line under a header is usually 2. */
  line: number;
  date: string;
  /** Positive for money in, or for a debit. */
  amount: Money;
  party: string;
  reference: string;
  description: string;
  /** Whether the books mark it as voided, deleted or cancelled. */
  isVoid?: boolean;
}

export interface BooksFile {
  lines: BookLine[];
  /** What gave the signs. A debit is money in to a bookkeeper, and money out on a bank's statement. */
  signs: "signed" | "unsigned" | "in_and_out" | "debit_and_credit";
  /** Lines under the header that are not payments: totals, balances, titles, hidden rows, rows with no amount and void rows that cannot be read. */
  passedOver: number[];
}

export interface BooksFileOptions {
  currency: string;
  /** Settles whether `03/04/2026` is in March or April. */
  period: Period;
  sheet?: string | undefined;
  quote?: Quote;
}

const readHeading = headingReader({
  date: `payment date, paid date, date paid, bank date, date, transaction date, txn date, posting date, posted date, booking date, entry date,
    effective date, value date, posted, day, buchungstag, buchungsdatum, datum, belegdatum, date opération, date comptable, fecha, boekdatum`,
  amount: `amount, signed amount, net amount, transaction amount, payment amount, amt, value, gross, total, net, sum,
    betrag, umsatz, montant, importe, bedrag`,
  tax: "vat, vat amount, tax, tax amount, sales tax, gst, mwst, ust, tva, iva, btw",
  in: "money in, paid in, in, amount in, received, receipts, receipt, deposit, deposits, inflow, income, eingang, einnahmen, recettes, ingresos, bij",
  out: "money out, paid out, out, amount out, spent, payments, payment, withdrawal, withdrawals, outflow, expense, ausgang, ausgaben, dépenses, gastos, af",
  debit: "debit, debits, debit amount, dr, soll, debe, debet",
  credit: "credit, credits, credit amount, cr, haben, haber",
  side: "direction, dr/cr, cr/dr, d/c, debit/credit, credit/debit, in/out, soll/haben, s/h, af bij, type, transaction type",
  party: `counterparty, counterparty name, payee, payee name, party, contact, contact name, name, supplier, supplier name, vendor, vendor name,
    customer, customer name, customer/supplier, payee/payer, payer, beneficiary, merchant, paid to, who, empfänger, auftraggeber, lieferant, kunde,
    tiers, fournisseur, client, bénéficiaire, nom, proveedor, cliente, beneficiario, nombre, relatie, naam`,
  reference: `reference, ref, payment reference, payment ref, bank reference, transaction reference, reference no, ref no, their ref, our ref, invoice, invoice no,
    invoice ref, bill no, document no, doc no, cheque no, check no, no, referenz, rechnungsnummer, belegnummer, beleg, référence, pièce, facture, referencia, factura, kenmerk, factuurnummer`,
  description: `description, memo, memo/description, details, narrative, narration, particulars, note, notes, text, verwendungszweck, buchungstext,
    beschreibung, libellé, concepto, descripción, omschrijving`,
  currency: "currency, currency code, ccy, währung, devise, moneda, valuta",
});
type Meaning = NonNullable<ReturnType<typeof readHeading>>["meaning"];

const SIDES: [RegExp, Meaning][] = [
  [/^(?:d|dr|debit|s|soll)$/i, "debit"],
  [/^(?:c|cr|credit|h|haben)$/i, "credit"],
  [/^(?:in|money in|receipt|received?|receive money|deposit|bij)$/i, "in"],
  [/^(?:out|money out|payment|spent|spend|spend money|withdrawal|af)$/i, "out"],
];
const BALANCE =
  /^(?:(?:opening|closing|beginning|starting|ending) balance|(?:balance )?(?:[bc] [fd]|(?:brought|carried) (?:forward|down))|anfangssaldo|endsaldo|saldovortrag|solde (?:initial|final)|saldo (?:inicial|final)|beginsaldo|eindsaldo)(?: (?:(?:at|as at|as of|on) )?(?:\d|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec).*)?$/;
const MAX_PROBLEMS = 8;
/** Room for 50,000 lines of a wide export. Matching holds the thread for longer than reading does. */
const LIMITS = { unpackedBytes: 24_000_000, rows: 60_000, cells: 900_000 };

const sideOf = (cell: string): Meaning | undefined => SIDES.find(([words]) => words.test(cell))?.[1];
const isBalance = (cell: string): boolean => /bal|sald|solde|forward|\/[fd]/i.test(cell) && BALANCE.test(wordsOf(cell));

function isHeader(cells: string[]): boolean {
  const meanings = new Set(cells.map((cell) => readHeading(cell)?.meaning));
  const has = (...wanted: Meaning[]): boolean => wanted.every((meaning) => meanings.has(meaning));
  return has("date") && (has("amount") || has("in", "out") || has("debit", "credit"));
}

/** Reads one account's books. It throws a `TableError` that names any line it cannot read, since no total would be right. */
export async function readBooksFile(file: string | Uint8Array, options: BooksFileOptions): Promise<BooksFile> {
  const { currency, period, sheet, quote = plainQuote } = options;
  const needs = "a date, and either an amount or both debit and credit";
  const table = await readTable(file, { isHeader, needs, sheet, quote, limits: LIMITS });
  const columns = columnsOf(table, readHeading).sort(
    (a, b) => Number(!a.cells.length) - Number(!b.cells.length) || (a.rank ?? 0) - (b.rank ?? 0),
  );
  const all = (meaning: Meaning): Column<Meaning>[] => columns.filter((column) => column.meaning === meaning);
  const isOwnCurrency = (mark: string | undefined): boolean => !mark || namesCurrency(mark, currency);
  const first = (meaning: Meaning): Column<Meaning> | undefined =>
    all(meaning).find((column) => isOwnCurrency(column.currency));
  // Beside a column of tax, it is the gross amount that the bank saw.
  const gross = all("tax")[0]?.cells.length
    ? all("amount").find(
        ({ index, cells, currency }) =>
          cells.length > 0 && isOwnCurrency(currency) && /^(?:gross|total)\b/i.test(table.header.cells[index] ?? ""),
      )
    : undefined;
  const pair = [[first("in"), first("out")], [first("debit"), first("credit")], [gross ?? first("amount")]].find(
    (each): each is Column<Meaning>[] => each.every(Boolean) && each.some((column) => column?.cells.length),
  );
  if (!pair) throw new TableError("unreadable", `The file has no amounts in ${currency}, the account's currency.`);
  const dates = all("date")[0] as Column<Meaning>;
  const order = dateOrderOf(dates.cells) ?? orderWithin(period, dates.cells);
  const mark = decimalMarkOf(pair.flatMap(({ cells }) => cells));
  const isUnsigned = pair.length === 1 && !pair[0]?.cells.some((cell) => /[-−–(]/.test(cell));
  const sides = isUnsigned ? all("side").find(({ cells }) => cells.length > 0 && cells.every(sideOf)) : undefined;
  const [parties, references, descriptions] = [all("party"), all("reference"), all("description")];
  const currencies = first("currency");
  const days = new Map<string, string[]>();
  const books: BooksFile = { lines: [], signs: isUnsigned ? "unsigned" : "signed", passedOver: [] };

  /** The line, why it cannot be read, or nothing if it is not a payment. */
  function read({ line, cells, kind, isHidden }: Row): BookLine | string | undefined {
    const cell = (column: Column<Meaning> | undefined): string => cells[column?.index ?? -1] ?? "";
    const full = (some: Column<Meaning>[]): string[] => some.map(cell).filter(Boolean);
    const written = cell(dates);
    const readings = days.get(written) ?? readDate(written, order);
    days.set(written, readings);
    const [date, otherDate] = readings;
    if (isHidden || kind === "text" || (kind === "total" && !date)) return undefined;
    // A supplier's last payment may be described as a closing balance.
    if (cells.some(isBalance) && full(parties).every(isBalance)) return undefined;
    if (cells.slice(columns.length).some(Boolean)) {
      return "it has more cells than there are headings. Put quotes round any value that holds the separator";
    }
    const amounts: Money[] = [];
    for (const column of pair ?? []) {
      const text = cell(column);
      if (/^[-–—]?$/.test(text)) continue;
      const amount = readAmount(text, mark, currency);
      if (amount.problem === "two_ways")
        return `${quote(text, 40)} could be ${amount.readings.join(" or ")}. Write it with two decimals`;
      if (amount.problem) return `${quote(text, 40)} is not an amount`;
      const foreign = [...amount.marks, cell(currencies)].find((each) => !sideOf(each) && !isOwnCurrency(each));
      if (foreign && foreign !== cell(currencies) && !isCurrencyMark(foreign))
        return `${quote(text, 40)} is not an amount`;
      if (foreign) return `${quote(foreign, 20)} is not the account's currency, ${currency}`;
      const side = amount.marks.map(sideOf).find(Boolean) ?? sideOf(cell(sides)) ?? column.meaning;
      if (side !== "amount") books.signs = side === "in" || side === "out" ? "in_and_out" : "debit_and_credit";
      const money = readMoney(amount.decimal, currency);
      const isAlreadyNegative = money.units < 0n && negativeColumns.has(column);
      amounts.push(
        (side === "out" || side === "credit" ? !isAlreadyNegative : side === "debit" && isAlreadyNegative)
          ? negate(money)
          : money,
      );
    }
    const amount = sum(amounts, currency);
    if (amount.units === 0n) return undefined;
    // A total may have a date or no label, and a fuel company may be called Total.
    const isBare = written === "" && full([...parties, ...references, ...descriptions]).length === 0;
    if ((isBare || (kind === "total" && books.lines.length > 1)) && isSumSoFar(amount)) return undefined;
    if (!date) return written ? `${quote(written, 40)} is not a date` : "it has an amount and no date";
    if (otherDate) return `${quote(written, 40)} could be ${date} or ${otherDate}. Write dates as YYYY-MM-DD`;
    const [reference = "", ...moreReferences] = full(references);
    const description = [...full(descriptions), ...moreReferences].join(", ");
    return { line, date, amount, party: full(parties)[0] ?? "", reference, description };
  }

  /** Some exports put a minus on all of one column. In any other, a minus is a correction. */
  const negativeColumns = new Set(
    pair.filter(({ cells }) => pair.length > 1 && cells.every((cell) => /[-−–(]/.test(cell) || !/[1-9]/.test(cell))),
  );
  const problems: string[] = [];
  const isMarkedVoid = voidMarkReader(table.header.cells);
  let [running, voided] = [0n, 0n];
  /** A spreadsheet's sum takes in void lines, and an accounting program's does not. */
  const isSumSoFar = ({ units }: Money): boolean => units === running || units === running - voided;
  for (const row of table.rows) {
    const result = read(row);
    const isVoid = result !== undefined && isMarkedVoid(row.cells);
    if (result === undefined || (isVoid && typeof result === "string")) books.passedOver.push(row.line);
    else if (typeof result === "string") problems.push(`Line ${row.line}: ${result}.`);
    else {
      books.lines.push(isVoid ? { ...result, isVoid } : result);
      running += result.amount.units;
      if (isVoid) voided += result.amount.units;
    }
  }
  if (problems.length > 0) {
    const more = problems.length > MAX_PROBLEMS ? [`${problems.length} lines in all cannot be read.`] : [];
    throw new TableError("unreadable", [...problems.slice(0, MAX_PROBLEMS), ...more].join(" "));
  }
  return books;
}

/** The order that puts more of these dates in the period, if one does. */
function orderWithin(period: Period, cells: string[]): DateOrder | undefined {
  const distinct = [...new Set(cells)];
  const within = (order: DateOrder): number =>
    distinct.filter((cell) => readDate(cell, order).some((day) => isInPeriod(day, period))).length;
  const lead = within("day_first") - within("month_first");
  return lead === 0 ? undefined : lead > 0 ? "day_first" : "month_first";
}
