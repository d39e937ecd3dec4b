import { currencyExponent, requireExponent, wellFormedCode } from "./currencies.ts";
import { MAX_SCALE, type Money, powerOfTen, tooManyDecimals, unsafeNumber } from "./money.ts";
import { MoneyError } from "./money-error.ts";

const MAX_LENGTH = 64;
/** Every integer of this many digits is exact in a double. */
const SAFE_DIGITS = 15;
/** Up to here neighbouring doubles are at most one unit apart, so a double names exactly one amount. */
const MAX_DOUBLE_UNITS = 2n ** 52n;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;

/**
 * Parses an amount that a person or a model wrote: digits, with an optional leading minus and decimal point.
 * Separators, exponents, spaces, unknown currencies and fractions of the smallest unit are refused.
 *
 * `"100.00"` is good JPY, but `"1.250"` is not good GBP: in much of the world it means 1250.
 * @example parseMoney("19.99", "USD") // { currency: "USD", units: 1999n, scale: 2 }
 */
export function parseMoney(text: string, currency: string): Money {
  const exponent = requireExponent(currency);
  const written = scanDecimal(text, currency);
  if (written.scale === exponent) return written;
  const amount = settleScale(written, exponent);
  if (amount.scale > exponent || written.scale > Math.max(exponent, 2)) throw tooManyDecimals(currency, exponent);
  return amount;
}

/**
 * Reads an amount that another system reported, as a decimal string or a JSON number, and keeps every digit of it.
 * Trailing zeros, exponent forms, fractions of the smallest unit and currencies outside the table are all accepted.
 * A number that may have lost digits, such as `0.1 + 0.2` or `1e21`, is refused.
 * @example toDecimal(readMoney("12.5000", "gbp")) // "12.50"
 * @example toDecimal(readMoney(1.5e-7, "BTC")) // "0.00000015"
 */
export function readMoney(value: string | number, currency: string): Money {
  const exponent = currencyExponent(currency);
  const code = exponent === undefined ? wellFormedCode(currency).toUpperCase() : currency;
  const written = scanScientific(typeof value === "number" ? String(value) : value, code);
  const amount = settleScale(written, exponent ?? currencyExponent(code) ?? 0);
  if (typeof value === "number") {
    // No double could vouch for all 18 places of a token such as DAI, so six are asked of it.
    const { units } = amount.scale > 6 ? settleScale(amount, 6) : amount;
    if (units > MAX_DOUBLE_UNITS || units < -MAX_DOUBLE_UNITS) throw unsafeNumber();
  }
  if (amount.scale > MAX_SCALE) throw tooManyDecimals(code, MAX_SCALE);
  return amount;
}

/** Pads up to `exponent` places, or drops trailing zeros down to it. */
function settleScale(amount: Money, exponent: number): Money {
  let { units, scale } = amount;
  if (scale === exponent) return amount;
  if (scale < exponent)
    return { currency: amount.currency, units: units * powerOfTen(exponent - scale), scale: exponent };
  for (; scale > exponent && units % 10n === 0n; scale--) units /= 10n;
  return { currency: amount.currency, units, scale };
}

/** The scale of the result may be negative. */
function scanScientific(text: string, currency: string): Money {
  const power = typeof text === "string" && text.length <= MAX_LENGTH ? /e([+-]?\d{1,3})$/i.exec(text) : null;
  if (!power) return scanDecimal(text, currency);
  const { units, scale } = scanDecimal(text.slice(0, power.index), currency);
  const shift = Number(power[1]);
  if (shift > MAX_LENGTH) throw tooLarge();
  return { currency, units, scale: scale - shift };
}

/** One pass and no substrings for everyday amounts, because building a bigint from text is the slow part. */
function scanDecimal(text: string, currency: string): Money {
  if (typeof text !== "string") throw notDecimal();
  const { length } = text;
  if (length > MAX_LENGTH) throw tooLarge();
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  if (length === start) throw notDecimal();
  let point = -1;
  let digits = 0;
  for (let index = start; index < length; index++) {
    const code = text.charCodeAt(index);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + (code - ZERO);
    else if (code === POINT && point < 0 && index > start && index < length - 1) point = index;
    else throw notDecimal();
  }
  const units = length <= SAFE_DIGITS ? BigInt(start ? -digits : digits) : BigInt(text.replace(".", ""));
  return { currency, units, scale: point < 0 ? 0 : length - point - 1 };
}

function notDecimal(): MoneyError {
  return new MoneyError(
    "invalid_amount",
    "An amount is a plain decimal such as 1250.50, with no separators or symbols.",
  );
}

function tooLarge(): MoneyError {
  return new MoneyError("too_large", `An amount is at most ${MAX_LENGTH} characters long.`);
}
