import { formatMoney, type Money, MoneyError, readMoney } from "@fintech-mcp/money";

/** A provider may send a decimal as a string or as a number. */
export type Decimal = string | number;
export type Currency = string | null | undefined;

/** Stands in, for its two decimal places only, where the account's currency could not be read. */
const ANY_CURRENCY = "EUR";

export function readAmount(value: Decimal, currency: Currency): Money | undefined {
  try {
    return readMoney(value, currency ?? ANY_CURRENCY);
  } catch (error) {
    if (error instanceof MoneyError) return undefined;
    throw error;
  }
}

/** `1,250.00`, with every digit kept. What is not an amount is shown as it came. */
export function figure(value: Decimal, currency: Currency): string {
  const amount = readAmount(value, currency);
  return amount ? formatMoney(amount, { symbol: "" }) : String(value);
}

export function money(value: Decimal, currency: Currency): string {
  return currency ? `${figure(value, currency)} ${currency}` : figure(value, currency);
}

export function dateTime(instant: string): string {
  return new Date(instant).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

/** `SUPPLIER_PAYMENT` as "Supplier payment". */
export function codeInWords(code: string): string {
  return code.charAt(0).toUpperCase() + code.slice(1).toLowerCase().replaceAll("_", " ");
}

/** Without the control and direction characters by which outside text could hide or reorder what stands beside it. */
export function visible(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\p{Cc}\p{Bidi_Control}\u{E0000}-\u{E007F}]/gu, "");
}
