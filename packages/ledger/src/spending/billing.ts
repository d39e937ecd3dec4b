import { absolute, compare, type Money, subtract } from "@fintech-mcp/money";

/** A charge, with its day counted from 1970. */
export interface Billed {
  day: number;
  amount: Money;
}

export interface Billing<Charge extends Billed> {
  /** The usual number of days between charges. */
  interval: number;
  /** False when some charges broke the rhythm. */
  isRegular: boolean;
  /** A first charge unlike those after it: part of a month, a trial, or the last at an earlier price. */
  opening: Charge | undefined;
  /** All but the opening. */
  charges: Charge[];
  priceChanges: { before: Charge; after: Charge }[];
}

/** It takes two like intervals. */
export const MIN_CHARGES = 3;
/** Anything more frequent is a habit, such as the morning's coffee. */
const MIN_INTERVAL_DAYS = 5;
const SHORTEST_MONTH_DAYS = 28;
const MAX_SLIP_DAYS = 10;
/** How far an exchange rate moves a price from one charge to the next, in percent. */
const DRIFT = { inAMonth: 5n, inLess: 1n };
const METERED_SPREAD_PERCENT = 25n;

type Likeness = (a: Billed, b: Billed) => boolean;

export const isMonthly = (days: number): boolean => days >= SHORTEST_MONTH_DAYS && days <= 32;

/** Months differ in length, and a bank books a weekend's charge on Monday. */
export function keepsInterval(gap: number, interval: number): boolean {
  const usual = isMonthly(interval) ? 30 : interval;
  return Math.abs(gap - usual) <= Math.min(MAX_SLIP_DAYS, Math.ceil(usual / 7));
}

/** Whether two amounts differ by at most `percent` of the smaller. */
export function isWithin(a: Money, b: Money, percent: bigint): boolean {
  const [difference, least] = [absolute(subtract(a, b)), compare(a, b) < 0 ? a : b];
  return compare({ ...difference, units: difference.units * 100n }, { ...least, units: least.units * percent }) <= 0;
}

/** How these charges, oldest first, were billed, if all of them are one subscription. */
export function billingOf<Charge extends Billed>(series: Charge[]): Billing<Charge> | undefined {
  if (series.length < MIN_CHARGES) return undefined;
  const interval = median(gapsOf(series));
  if (interval < MIN_INTERVAL_DAYS) return undefined;
  const drift = interval < SHORTEST_MONTH_DAYS ? DRIFT.inLess : DRIFT.inAMonth;
  const isNear: Likeness = (a, b) => isWithin(a.amount, b.amount, drift);

  const opening = openingOf(series, interval, isNear);
  const charges = opening ? series.slice(1) : series;
  const gaps = gapsOf(charges.length < MIN_CHARGES ? series : charges);
  const kept = gaps.filter((gap) => keepsInterval(gap, interval));
  if (kept.length * 3 < gaps.length * 2) return undefined;
  const rhythm = {
    interval: Math.round(kept.reduce((total, gap) => total + gap) / kept.length),
    isRegular: kept.length === gaps.length,
  };

  const prices = pricesOf(charges, isNear);
  if (!prices) {
    return isMetered(charges) ? { ...rhythm, opening, charges, priceChanges: [] } : undefined;
  }
  // A charge at a price of its own and on a day of its own is a purchase from the same merchant.
  const strays = pairsOf(charges).filter(([before, charge]) => !keepsInterval(charge.day - before.day, interval));
  const alone = new Set(prices.filter((run) => run.length === 1).flat());
  if (strays.some(([before, charge]) => alone.has(charge) || alone.has(before))) return undefined;

  // One odd charge between two prices is an extra or part of a month, and not a price.
  const lasting = prices.filter((run, index) => run.length > 1 || index === 0 || index === prices.length - 1);
  const priceChanges = pairsOf(lasting)
    .map(([old, next]) => ({ before: old.at(-1) as Charge, after: next[0] as Charge }))
    .filter(({ before, after }) => !(isFixed(charges) ? isEqual : isNear)(before, after));
  return { ...rhythm, opening, charges, priceChanges };
}

/** It may cover part of an interval and the whole of the next, and so be up to twice the price. */
function openingOf<Charge extends Billed>(series: Charge[], interval: number, isNear: Likeness): Charge | undefined {
  const [first, second, third] = series as [Charge, Charge, Charge];
  const gap = second.day - first.day;
  const isPlausible = compare(first.amount, second.amount) < 0 || isWithin(first.amount, second.amount, 100n);
  const isInTime = gap < interval || keepsInterval(gap, interval);
  // Two charges that are only near each other are too little to call the one before them an exception.
  const settles = (series.length > MIN_CHARGES ? isNear : isEqual)(second, third);
  return !isNear(first, second) && settles && isPlausible && isInTime ? first : undefined;
}

const isEqual: Likeness = (a, b) => compare(a.amount, b.amount) === 0;

/** At least half of the charges repeat the one before. */
const isFixed = (charges: Billed[]): boolean => (runsOf(charges, isEqual).length - 1) * 2 < charges.length;

/** The charges at each price in turn, if the price mostly holds. Shopping costs something else each time. */
function pricesOf<Charge extends Billed>(charges: Charge[], isNear: Likeness): Charge[][] | undefined {
  if (isFixed(charges)) return runsOf(charges, isEqual);
  const runs = runsOf(charges, isNear);
  // Amounts can be near by chance, so more of them must be.
  return (runs.length - 1) * 4 < charges.length && !followsTheWeek(charges, runs) ? runs : undefined;
}

/** A person shops on a day of the week, so a price that jumps on that rhythm is a basket's. */
function followsTheWeek(charges: Billed[], runs: Billed[][]): boolean {
  return runs.length > 1 && gapsOf(charges).every((gap) => gap % 7 === 0);
}

/** A bill for what was used varies, and is known by keeping to a day of the month and not of the week. */
function isMetered(charges: Billed[]): boolean {
  const gaps = gapsOf(charges);
  const amounts = charges.map(({ amount }) => amount).sort(compare);
  return (
    gaps.every((gap) => gap >= SHORTEST_MONTH_DAYS - 1 && gap <= 33) &&
    gaps.some((gap) => gap % 7 !== 0) &&
    isWithin(amounts[0] as Money, amounts.at(-1) as Money, METERED_SPREAD_PERCENT)
  );
}

/** Splits a list wherever two neighbours do not belong together. */
export function runsOf<Item>(items: Item[], belong: (a: Item, b: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && belong(run.at(-1) as Item, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

function pairsOf<Item>(items: Item[]): [Item, Item][] {
  return items.slice(1).map((item, index) => [items[index] as Item, item]);
}

const gapsOf = (charges: Billed[]): number[] => pairsOf(charges).map(([a, b]) => b.day - a.day);

const median = (gaps: number[]): number => gaps.toSorted((a, b) => a - b)[(gaps.length - 1) >> 1] as number;
