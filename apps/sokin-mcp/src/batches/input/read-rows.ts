import { ArgumentError, quote, ToolError } from "@fintech-mcp/mcp-core";
import { compare, readMoney, toDecimal } from "@fintech-mcp/money";
import { PAYMENT_PURPOSES, readPaymentFields, refuseFraction } from "../../payments/fields.ts";
import { type PaymentFields, subjectOf } from "../../payments/order.ts";
import { canonicalIds } from "../../payments/parties.ts";
import { amountText } from "../../wording/figures.ts";
import { MAX_ROWS, type Row } from "../batch-record.ts";
import type { Note } from "../notes.ts";
import { amountOf } from "../totals.ts";
import type { Sheet, WrittenRow } from "./csv-rows.ts";
import type { PayeeDirectory } from "./payee-directory.ts";
import { namesCurrency, readWrittenAmount } from "./written-amount.ts";

interface Setting {
  account: string;
  currency: string;
  directory: PayeeDirectory;
  purpose: string | undefined;
}

/** Before anything is asked of Sokin. A last line that names no payee may yet prove to be a total. */
export function refuseWrongSize({ rows }: Sheet): void {
  const count = rows.filter(
    ({ isTotal, payees }, at) => !isTotal && (payees.length > 0 || at < rows.length - 1),
  ).length;
  if (rows.length === 0) throw new ToolError("Error: there are no payments in this batch. Nothing was prepared.");
  if (count > MAX_ROWS || rows.length > 2 * MAX_ROWS) {
    throw new ToolError(
      `Error: a batch holds at most ${MAX_ROWS} payments, and this has ${rows.length} lines. Split it. Nothing was prepared.`,
    );
  }
}

/** Every written row ends as a payment or in a note, which either refuses it or says why it is not a payment. */
export function readRows(sheet: Sheet, setting: Setting): { rows: Row[]; notes: Note[] } {
  const rows: Row[] = [];
  const notes = [...sheet.notes];
  const firstLines = new Map<string, number>();
  let lastTotal = 0;

  function take(written: WrittenRow): void {
    const { line, payees, reference, damage } = written;
    if (damage) throw new ToolError(damage);
    const isBareSum = written === sheet.rows.at(-1) && rows.length > 1 && payees.length === 0 && !reference;
    if (written.isTotal ?? isBareSum) {
      // With a row refused, the sum above is not known.
      if (!notes.some(({ kind }) => kind === "refusal")) checkTotal(written, [rows, rows.slice(lastTotal)], setting);
      lastTotal = rows.length;
      notes.push({ kind: "info", line, gist: "A total, so not a payment." });
      return;
    }
    const fields = readFields(written, setting);
    const identity = JSON.stringify(subjectOf({ type: "Payment", fields, ...canonicalIds(fields) }));
    const first = firstLines.get(identity);
    if (first !== undefined) {
      throw new ToolError(
        `The same payee, amount and reference as line ${first}. Remove one or, if both are owed, give each its own reference.`,
      );
    }
    firstLines.set(identity, line);
    rows.push({ line, fields });
  }

  for (const written of sheet.rows) {
    try {
      take(written);
    } catch (error) {
      if (!(error instanceof ToolError)) throw error;
      notes.push({ kind: "refusal", line: written.line, gist: "Refused.", detail: error.message });
    }
  }
  return { rows, notes };
}

/** `spans` are the runs of rows that it may be the sum of. */
function checkTotal({ payees, amount, isTotal }: WrittenRow, spans: Row[][], { currency, directory }: Setting): void {
  const namesake = payees.find(directory.has);
  if (namesake) {
    throw new ToolError(
      `${quote(namesake)} could be a total or the payee of that name. Remove it, or give the reference.`,
    );
  }
  if (isTotal && amount === "" && payees.length === 0) return;
  if (/^=SUM\(/i.test(amount)) return;
  const stated = readMoney(readWrittenAmount(amount, currency), currency);
  const sums = spans.map((span) => amountOf(span, currency));
  if (sums.some((each) => compare(each, stated) === 0)) return;
  throw new ToolError(
    `${isTotal ? "The total" : "There is no payee, and as a total"} ${quote(amount, 40)} differs from the rows above, which add up to ${sums.map(toDecimal)[0]}. Check that no row is missing, then correct or remove this line.`,
  );
}

function readFields(written: WrittenRow, { account, currency, directory, purpose }: Setting): PaymentFields {
  const foreign = written.currencies.find((each) => !namesCurrency(each, currency));
  if (foreign) {
    throw new ToolError(
      `The currency ${quote(foreign, 20)} is not ${currency}, the account's. Pay it from an account in its own currency.`,
    );
  }
  if (written.payees.length === 0) throw new ToolError("The payee is missing. Fill it in, or remove the line.");
  const payee = directory.resolve(written.payees);
  const amount = readWrittenAmount(written.amount, currency);
  const payment_purpose = written.purpose ? readPurpose(written.purpose) : purpose;
  try {
    refuseFraction("amount", amount, currency);
    return readPaymentFields({
      corporate_currency_account: account,
      beneficiary_reference: payee,
      amount: amountText(amount, currency).replace(/(\.\d\d)0+$/, "$1"),
      sender_reference: written.reference,
      payment_purpose,
    });
  } catch (error) {
    if (!(error instanceof ArgumentError)) throw error;
    // A single payment's refusals name the parameter, and not always its value.
    const value = error.argument === "sender_reference" ? written.reference : written.amount;
    throw new ToolError(`${quote(value, 40)}: ${error.problem}`);
  }
}

function readPurpose(written: string): string {
  const code = written.toUpperCase().replace(/[\s/-]+/g, "_");
  if (PAYMENT_PURPOSES.some((each) => each === code)) return code;
  throw new ToolError(
    `The purpose ${quote(written, 40)} is not one of Sokin's. Use one such as SUPPLIER_PAYMENT, or none.`,
  );
}
