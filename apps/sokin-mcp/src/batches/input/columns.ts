import { fold } from "../../payments/order.ts";

export type Field = "payee" | "amount" | "reference" | "purpose" | "currency";

export interface Column {
  heading: string;
  /** Absent for a column that is not read. */
  field?: Field;
  /** The currency that an amount's heading names, as in `Amount (GBP)`. */
  currency?: string;
  /** Never read as the amount, but it may be what is owed instead of the column that is. */
  rivalsAmount?: boolean;
}

/**
 * Matched against a heading's letters alone. A description or a memo is not taken for the reference, because the payee
 * sees that.
 */
const HEADINGS: [Field, RegExp][] = [
  ["payee", /^((BENEFICIARY|PAYEE|SUPPLIER|VENDOR|RECIPIENT|EMPLOYEE|CREDITOR)(NAME|ID|REF|REFERENCE)?|NAME|PAYTO)$/],
  ["amount", /^((PAYMENT|INVOICE|TOTAL)?AMOUNT(DUE|OWED|TOPAY|PAYABLE)?|AMT|TOTAL|SUM|VALUE|TOPAY)$/],
  ["reference", /^((SENDER|PAYMENT)?REF(ERENCE)?|INVOICE(NO|NUMBER|REF|REFERENCE|ID)?)$/],
  ["purpose", /^(PAYMENT)?PURPOSE$/],
  ["currency", /^(CURRENCY(CODE)?|CCY)$/],
];
const RIVAL_OF_AMOUNT = /\b(GROSS|NET PAY|OUTSTANDING|BALANCE|UNPAID|OWED|OWING)\b/;
const CURRENCY_SUFFIX = /^(.+?)(?:[\s_([]+(?:IN )?(?!NET|VAT|TAX)([A-Z]{3,4})|[\s_([]*(\p{Sc}))[)\]]?$/u;
const MAX_HEADING_LENGTH = 60;

function fieldOf(heading: string): Field | undefined {
  const letters = heading.replace(/[^\p{L}\d]/gu, "");
  return HEADINGS.find(([, pattern]) => pattern.test(letters))?.[0];
}

export function columnOf(heading: string): Column {
  if (heading.length > MAX_HEADING_LENGTH) return { heading };
  const folded = fold(heading);
  const [, stem = "", code, symbol] = CURRENCY_SUFFIX.exec(folded) ?? [];
  const field = fieldOf(folded);
  // `Amount due` ends in three letters too.
  if ((symbol || !field) && fieldOf(stem) === "amount") return { heading, field: "amount", currency: code ?? symbol };
  return { heading, field, rivalsAmount: RIVAL_OF_AMOUNT.test(folded.replaceAll("_", " ")) };
}
