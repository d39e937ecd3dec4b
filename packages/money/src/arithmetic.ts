import { type Money, unitsAt, zero } from "./money.ts";
import { MoneyError } from "./money-error.ts";

/**
 * `a + b`. Like every function of two amounts, it throws `currency_mismatch` when their currencies differ.
 * @example toDecimal(add(parseMoney("0.10", "USD"), parseMoney("0.20", "USD"))) // "0.30"
 */
export function add(a: Money, b: Money): Money {
  const scale = commonScale(a, b);
  return { currency: a.currency, units: unitsAt(a, scale) + unitsAt(b, scale), scale };
}

/** `a - b`. */
export function subtract(a: Money, b: Money): Money {
  return add(a, negate(b));
}

/** The same amount with the other sign. */
export function negate(amount: Money): Money {
  return { currency: amount.currency, units: -amount.units, scale: amount.scale };
}

/** A count of minor units without its sign. */
export function magnitude(units: bigint): bigint {
  return units < 0n ? -units : units;
}

/** The amount without its sign. */
export function absolute(amount: Money): Money {
  return amount.units < 0n ? negate(amount) : amount;
}

/**
 * -1, 0 or 1 as `a` is less than, equal to or greater than `b`.
 * @example amounts.toSorted(compare)
 */
export function compare(a: Money, b: Money): -1 | 0 | 1 {
  const scale = commonScale(a, b);
  const left = unitsAt(a, scale);
  const right = unitsAt(b, scale);
  return left < right ? -1 : left > right ? 1 : 0;
}

/** The total of amounts that are all in `currency`; zero when there are none. */
export function sum(amounts: Iterable<Money>, currency: string): Money {
  let { units, scale } = zero(currency);
  for (const amount of amounts) {
    if (amount.scale === scale && amount.currency === currency) units += amount.units;
    else ({ units, scale } = add({ currency, units, scale }, amount));
  }
  return { currency, units, scale };
}

/** One total for each currency present, in order of currency code. */
export function totalsByCurrency(amounts: Iterable<Money>): Money[] {
  const totals = new Map<string, Money>();
  for (const amount of amounts) {
    const total = totals.get(amount.currency);
    totals.set(amount.currency, total ? add(total, amount) : amount);
  }
  return [...totals.values()].sort((a, b) => (a.currency < b.currency ? -1 : 1));
}

/**
 * The mean of amounts in one currency, rounded half to even at their scale. Nothing else in this package rounds.
 * @example toDecimal(average([parseMoney("0.02", "USD"), parseMoney("0.03", "USD")])) // "0.02"
 */
export function average(amounts: readonly Money[]): Money {
  const [first] = amounts;
  if (!first) throw new MoneyError("no_amounts", "An average needs at least one amount.");
  const total = sum(amounts, first.currency);
  const count = BigInt(amounts.length);
  const floor = magnitude(total.units) / count;
  const twiceRemainder = (magnitude(total.units) % count) * 2n;
  const rounded = twiceRemainder > count || (twiceRemainder === count && floor % 2n === 1n) ? floor + 1n : floor;
  return { ...total, units: total.units < 0n ? -rounded : rounded };
}

function commonScale(a: Money, b: Money): number {
  if (a.currency !== b.currency) {
    throw new MoneyError("currency_mismatch", `${a.currency} and ${b.currency} amounts cannot be combined.`);
  }
  return Math.max(a.scale, b.scale);
}
