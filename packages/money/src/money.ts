import { currencyExponent, requireExponent } from "./currencies.ts";
import { MoneyError } from "./money-error.ts";

/** An exact amount: `units / 10^scale` of `currency`. */
export interface Money {
  readonly currency: string;
  readonly units: bigint;
  /** The currency's exponent, unless `readMoney` met more digits than that or a currency outside the table. */
  readonly scale: number;
}

export const MAX_SCALE = 18;

const POWERS_OF_TEN = Array.from({ length: MAX_SCALE + 1 }, (_, power) => 10n ** BigInt(power));

export function powerOfTen(power: number): bigint {
  return POWERS_OF_TEN[power] ?? 10n ** BigInt(power);
}

/** `scale` must not be below the amount's own. */
export function unitsAt(amount: Money, scale: number): bigint {
  return scale === amount.scale ? amount.units : amount.units * powerOfTen(scale - amount.scale);
}

/**
 * Nothing, in any currency.
 * @example toDecimal(zero("GBP")) // "0.00"
 */
export function zero(currency: string): Money {
  return { currency, units: 0n, scale: currencyExponent(currency) ?? 0 };
}

/**
 * An amount from a whole count of the currency's smallest unit.
 * @example toDecimal(fromMinorUnits(1999, "USD")) // "19.99"
 */
export function fromMinorUnits(minor: bigint | number, currency: string): Money {
  if (typeof minor !== "bigint" && !Number.isSafeInteger(minor)) {
    throw Number.isInteger(minor)
      ? unsafeNumber()
      : new MoneyError("invalid_amount", "A count of minor units must be a whole number.");
  }
  return { currency, units: BigInt(minor), scale: requireExponent(currency) };
}

/**
 * The amount as a count of the currency's smallest unit. Throws if a fraction of one would be lost.
 * @example toMinorUnits(parseMoney("19.99", "USD")) // 1999n
 */
export function toMinorUnits(amount: Money): bigint {
  const exponent = requireExponent(amount.currency);
  if (amount.scale <= exponent) return unitsAt(amount, exponent);
  const step = powerOfTen(amount.scale - exponent);
  if (amount.units % step !== 0n) throw tooManyDecimals(amount.currency, exponent);
  return amount.units / step;
}

export function tooManyDecimals(currency: string, places: number): MoneyError {
  const allowed = places === 0 ? "no decimal places" : `at most ${places} decimal places`;
  return new MoneyError("too_many_decimals", `An amount in ${currency} has ${allowed}.`);
}

export function unsafeNumber(): MoneyError {
  return new MoneyError("unsafe_number", "The amount has more digits than a JSON number holds exactly.");
}
