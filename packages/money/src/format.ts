import { compare } from "./arithmetic.ts";
import { currencyExponent } from "./currencies.ts";
import { type Money, unsafeNumber } from "./money.ts";
import { readMoney } from "./parse.ts";

/** A double gives back every decimal of up to 15 digits. */
const ALWAYS_EXACT = 10n ** 15n;

/**
 * The exact amount as a plain decimal, for storage, hashing and APIs.
 * @example toDecimal(fromMinorUnits(-5, "USD")) // "-0.05"
 */
export function toDecimal({ units, scale }: Money): string {
  if (scale === 0) return `${units}`;
  const negative = units < 0n;
  const digits = `${negative ? -units : units}`.padStart(scale + 1, "0");
  const point = digits.length - scale;
  return `${negative ? "-" : ""}${digits.slice(0, point)}.${digits.slice(point)}`;
}

/**
 * The amount as a JSON number, for a format that demands one. Throws `unsafe_number` if no double holds it exactly.
 * Do not calculate with the result.
 */
export function toNumber(amount: Money): number {
  const number = Number(toDecimal(amount));
  if (
    amount.units < ALWAYS_EXACT &&
    amount.units > -ALWAYS_EXACT &&
    amount.scale === currencyExponent(amount.currency)
  ) {
    return number;
  }
  if (compare(readMoney(number, amount.currency), amount) !== 0) throw unsafeNumber();
  return number;
}

/**
 * The amount for people, the same on every machine: with its code, or with `symbol` in front.
 * @example formatMoney(fromMinorUnits(1248050, "USD")) // "12,480.50 USD"
 * @example formatMoney(fromMinorUnits(-1248050, "USD"), { symbol: "$" }) // "-$12,480.50"
 */
export function formatMoney(amount: Money, options?: { symbol?: string }): string {
  const decimal = toDecimal(amount);
  const start = amount.units < 0n ? 1 : 0;
  let end = decimal.length - (amount.scale === 0 ? 0 : amount.scale + 1);
  let grouped = decimal.slice(end);
  for (; end - start > 3; end -= 3) grouped = `,${decimal.slice(end - 3, end)}${grouped}`;
  const figure = decimal.slice(start, end) + grouped;
  const sign = start ? "-" : "";
  return options?.symbol === undefined ? `${sign}${figure} ${amount.currency}` : `${sign}${options.symbol}${figure}`;
}
