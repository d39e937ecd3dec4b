import { absolute, average, compare, type Money, readMoney, subtract, toDecimal } from "@fintech-mcp/money";
import { DAY_MS, utcDay } from "../days.ts";
import { groupsOf, indexBy } from "../index-by.ts";
import {
  type Billed,
  type Billing,
  billingOf,
  isMonthly,
  isWithin,
  keepsInterval,
  MIN_CHARGES,
  runsOf,
} from "./billing.ts";

/** One settled payment to a merchant, or a refund from one, as JSON. */
export interface Charge {
  merchant: string;
  product?: string | undefined;
  currency: string;
  /** An unsigned decimal. */
  amount: string;
  /** `YYYY-MM-DD`. */
  day: string;
  refund?: boolean | undefined;
}

export interface Subscription {
  merchant: string;
  product: string | undefined;
  occurrences: number;
  /** Without the opening charge, and rounded half to even. */
  average: Money;
  latest: Money;
  /** The first charge, if it was unlike those after it. */
  opening: Money | undefined;
  /** Oldest first. `day` is that of the first charge at the new price. */
  priceChanges: { day: string; from: Money; to: Money }[];
  /** `weekly`, `monthly`, `every ~Nd`, or `recurring` when some charges broke the rhythm. */
  cadence: string;
  lastCharged: string;
}

type Paid = Billed & Pick<Charge, "merchant" | "product" | "refund">;
type Plan = Billing<Paid>;

/** Enough to believe a rhythm that was picked out of other charges, though it is broken or unusual. */
const MANY_CHARGES = 6;
const WEEKEND_DAYS = 2;

/**
 * The subscriptions among charges given in any order, by currency and then from the dearest.
 * @example
 * const days = ["2026-01-05", "2026-02-05", "2026-03-05"];
 * findSubscriptions(days.map((day) => ({ merchant: "GYM", currency: "EUR", amount: "30", day })))[0]?.cadence; // "monthly"
 */
export function findSubscriptions(charges: readonly Charge[]): Subscription[] {
  const oldestFirst = charges
    .map(({ day, amount, currency, ...rest }) => ({
      ...rest,
      day: Date.parse(day) / DAY_MS,
      amount: readMoney(amount, currency),
    }))
    .filter(({ amount }) => amount.units > 0n)
    .sort((a, b) => a.day - b.day || Number(a.refund ?? false) - Number(b.refund ?? false) || byAmount(a, b));

  const standing = groupsOf(withoutLetterCodes(oldestFirst), (charge) => `${merchantKey(charge)} ${priceKey(charge)}`)
    .flatMap(withoutRefunded)
    .sort(byDay);
  return groupsOf(standing, productKey)
    .flatMap(plansIn)
    .map(subscriptionOf)
    .sort((a, b) => a.average.currency.localeCompare(b.average.currency, "en") || compare(b.average, a.average));
}

const merchantKey = ({ merchant, amount }: Paid): string => `${amount.currency} ${merchant}`;
const productKey = (charge: Paid): string => `${merchantKey(charge)}*${charge.product ?? ""}`;
const priceKey = ({ amount }: Paid): string => toDecimal(amount);
const stemOf = (merchant: string): string => merchant.replace(/ \S+$/, "");
const byDay = (a: Paid, b: Paid): number => a.day - b.day;
const byAmount = (a: Paid, b: Paid): number => priceKey(a).localeCompare(priceKey(b), "en");
const chargesOf = ({ opening, charges }: Plan): Paid[] => (opening ? [opening, ...charges] : charges);
const dayOfMonth = ({ day }: Paid): number => new Date(day * DAY_MS).getUTCDate();

/**
 * A code of letters alone reads as a word. It shows by coming only once: as a product, or as the last word of a name
 * whose other words keep charging the same price.
 */
function withoutLetterCodes(rows: Paid[]): Paid[] {
  const counter = (all: Paid[], keyOf: (row: Paid) => string): ((row: Paid) => number) => {
    const payments = indexBy(all, (row) => (row.refund ? [] : [keyOf(row)]));
    return (row) => payments.get(keyOf(row))?.length ?? 0;
  };
  const [ofName, ofProduct] = [counter(rows, merchantKey), counter(rows, productKey)];
  const shortened = rows.map((row) => ({
    ...row,
    merchant: ofName(row) === 1 ? stemOf(row.merchant) : row.merchant,
    product: ofProduct(row) === 1 ? undefined : row.product,
  }));
  const atPrice = counter(shortened, (row) => `${merchantKey(row)} ${priceKey(row)}`);
  return shortened.map((row, index) =>
    atPrice(row) < MIN_CHARGES ? { ...row, merchant: (rows[index] as Paid).merchant } : row,
  );
}

/** Of one merchant's rows at one amount, each refund undoes the latest charge before it. */
function withoutRefunded(rows: Paid[]): Paid[] {
  const standing: Paid[] = [];
  for (const row of rows) {
    if (row.refund) standing.pop();
    else standing.push(row);
  }
  return standing;
}

/** One text may cover several products, told apart by their day or their price, and purchases besides. */
function plansIn(series: Paid[]): Plan[] {
  const whole = billingOf(series);
  if (whole) return [whole];
  const byDays = plansAmong(byBillingDay(series));
  const byPrices = plansAmong(byPrice(series));
  const [onDays, onPrices] = [byDays, byPrices].map((plans) => plans.flatMap(chargesOf).length) as [number, number];
  // A frequent customer has some charges on like days by chance, so the days must explain most of them.
  return onDays > onPrices && onDays * 3 >= series.length * 2 ? byDays : byPrices;
}

/** Three like charges among many can be chance, so only the usual rhythms are believed at once. */
function plansAmong(candidates: Paid[][]): Plan[] {
  return candidates
    .flatMap((series) => billingOf(series) ?? [])
    .filter(({ interval, isRegular, charges }) => {
      const isUsual = isMonthly(interval) || [7, 91, 365].some((usual) => Math.abs(interval - usual) <= 1);
      return charges.length >= MANY_CHARGES ? isUsual || isRegular : isUsual && isRegular;
    });
}

function byBillingDay(series: Paid[]): Paid[][] {
  const inMonth = series.toSorted((a, b) => dayOfMonth(a) - dayOfMonth(b));
  const days = runsOf(inMonth, (a, b) => dayOfMonth(b) - dayOfMonth(a) <= WEEKEND_DAYS);
  const [first, last] = [inMonth[0], inMonth.at(-1)] as [Paid, Paid];
  const wrapsAround = days.length > 1 && dayOfMonth(first) + 30 - dayOfMonth(last) <= WEEKEND_DAYS;
  if (wrapsAround) days[0]?.push(...(days.pop() as Paid[]));
  return days.map((charges) => charges.sort(byDay));
}

/** The charges at each price, joined where one price takes over from another. */
function byPrice(series: Paid[]): Paid[][] {
  const repeated: Paid[][] = [];
  for (const next of groupsOf(series, priceKey)) {
    const distance = (earlier: Paid[]): Money =>
      absolute(subtract((earlier.at(-1) as Paid).amount, (next[0] as Paid).amount));
    const [nearest] = repeated
      .filter((earlier) => takesOver(earlier, next))
      .sort((a, b) => compare(distance(a), distance(b)));
    if (nearest) nearest.push(...next);
    else if (next.length > 1) repeated.push(next);
  }
  return repeated;
}

function takesOver(earlier: Paid[], next: Paid[]): boolean {
  const [before, last, first] = [earlier.at(-2), earlier.at(-1), next[0]] as [Paid, Paid, Paid];
  if (first.day <= last.day || !keepsInterval(first.day - last.day, last.day - before.day)) return false;
  // A single charge may be a purchase, so it must fall on the very day and be near the old price.
  return next.length > 1
    ? isWithin(last.amount, first.amount, 100n)
    : dayOfMonth(first) === dayOfMonth(last) && isWithin(last.amount, first.amount, 50n);
}

function subscriptionOf(plan: Plan): Subscription {
  const { charges, opening } = plan;
  const last = charges.at(-1) as Paid;
  const dayOf = ({ day }: Paid): string => utcDay(day * DAY_MS);
  return {
    merchant: last.merchant,
    product: last.product,
    occurrences: chargesOf(plan).length,
    average: average(charges.map(({ amount }) => amount)),
    latest: last.amount,
    opening: opening?.amount,
    priceChanges: plan.priceChanges.map(({ before, after }) => ({
      day: dayOf(after),
      from: before.amount,
      to: after.amount,
    })),
    cadence: cadenceOf(plan),
    lastCharged: dayOf(last),
  };
}

function cadenceOf({ interval, isRegular }: Plan): string {
  if (!isRegular) return "recurring";
  if (interval >= 6 && interval <= 8) return "weekly";
  return isMonthly(interval) ? "monthly" : `every ~${interval}d`;
}
