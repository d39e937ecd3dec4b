import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import { average, compare, type Money, readMoney, subtract } from "@fintech-mcp/money";

/** One executed outgoing payment, as JSON. */
export interface Charge {
  merchant: string;
  currency: string;
  amount: string;
  day: string;
}

export interface Subscription {
  merchant: string;
  occurrences: number;
  average: Money;
  cadence: string;
  lastCharged: string;
}

/** Anything more frequent is a habit, such as the morning's coffee. */
const MIN_GAP_DAYS = 5;
/** It takes two like gaps. */
const MIN_CHARGES = 3;

/** By currency, then from the dearest. */
export function findSubscriptions(charges: readonly Charge[]): Subscription[] {
  const oldestFirst = charges.toSorted((a, b) => (a.day === b.day ? 0 : a.day < b.day ? -1 : 1));
  return groupsOf(oldestFirst, ({ merchant, currency }) => `${currency} ${merchant}`)
    .flatMap((series) => subscriptionIn(series) ?? plansAmongPurchases(series))
    .sort((a, b) => a.average.currency.localeCompare(b.average.currency, "en") || compare(b.average, a.average));
}

/** A shop may also bill a membership. Three equal prices can be chance, so only the usual cadences are believed. */
function plansAmongPurchases(series: Charge[]): Subscription[] {
  return groupsOf(series, ({ amount }) => amount)
    .flatMap((samePrice) => subscriptionIn(samePrice) ?? [])
    .filter(({ cadence }) => cadence === "monthly" || cadence === "weekly");
}

function subscriptionIn(series: Charge[]): Subscription | undefined {
  if (series.length < MIN_CHARGES) return undefined;
  const cadence = cadenceOf(series.map(({ day }) => Date.parse(day) / DAY_MS));
  if (!cadence) return undefined;
  const amounts = series.map(({ amount, currency }) => readMoney(amount, currency)).sort(compare);
  const [least, most] = [amounts[0], amounts.at(-1)] as [Money, Money];
  // A price may rise, or follow an exchange rate, by up to a quarter.
  const spread = subtract(most, least);
  if (least.units === 0n || compare({ ...spread, units: spread.units * 4n }, least) > 0) return undefined;
  const { merchant, day } = series.at(-1) as Charge;
  return { merchant, occurrences: series.length, average: average(amounts), cadence, lastCharged: day };
}

/** `recurring` is a rhythm that most of the gaps keep, but not all. */
function cadenceOf(days: number[]): string | undefined {
  const gaps = days.slice(1).map((day, index) => day - (days[index] as number));
  const usual = gaps.toSorted((a, b) => a - b)[(gaps.length - 1) >> 1] ?? 0;
  const slack = Math.max(2, Math.round(usual / 6));
  const regular = gaps.filter((gap) => Math.abs(gap - usual) <= slack);
  if (usual < MIN_GAP_DAYS || regular.length < MIN_CHARGES - 1 || regular.length * 3 < gaps.length * 2)
    return undefined;
  if (regular.length < gaps.length) return "recurring";
  const mean = Math.round(gaps.reduce((total, gap) => total + gap) / gaps.length);
  if (mean >= 6 && mean <= 8) return "weekly";
  return mean >= 28 && mean <= 32 ? "monthly" : `every ~${mean}d`;
}

function groupsOf(charges: readonly Charge[], keyOf: (charge: Charge) => string): Charge[][] {
  const groups = new Map<string, Charge[]>();
  for (const charge of charges) {
    const key = keyOf(charge);
    const group = groups.get(key);
    if (group) group.push(charge);
    else groups.set(key, [charge]);
  }
  return [...groups.values()];
}
