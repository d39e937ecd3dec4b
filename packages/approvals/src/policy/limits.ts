import type { Share, View } from "@fintech-mcp/draft-gate";
import { fingerprint } from "@fintech-mcp/draft-gate/store";
import type { Denial, Review } from "@fintech-mcp/mcp-core/attempts";
import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import {
  absolute,
  add,
  compare,
  formatMoney,
  type Money,
  readMoney,
  subtract,
  toDecimal,
  zero,
} from "@fintech-mcp/money";
import { type CustomerPolicy, idKey, type LimitName } from "./policy-file.ts";

/** A share lasts to the end of the step that it falls in, so a tally's size is fixed and no window is cut short. */
const WINDOWS = {
  day: { ms: DAY_MS, stepMs: 10 * 60_000, words: "24 hours" },
  month: { ms: 30 * DAY_MS, stepMs: 4 * 3_600_000, words: "30 days" },
};
type Window = keyof typeof WINDOWS;
const WINDOW_NAMES = Object.keys(WINDOWS) as Window[];

/** Tallies count in the smallest unit that any amount can have. */
const SCALE = 18;

/** One limit as it stands. Amounts are plain decimals. `each` has no `used`. */
export interface LimitLeft {
  currency: string;
  limit: LimitName;
  amount: string;
  used?: string;
  left: string;
}

/** What leaves the source, fees included where the provider gave them. */
export function debitOf({ debit, amount, fees }: Review): Money | undefined {
  const { value, currency } = debit ?? amount ?? {};
  if (value === undefined || !currency) return undefined;
  const sum = absolute(readMoney(value, currency.toUpperCase()));
  return debit || !fees ? sum : add(sum, absolute(readMoney(fees.value, sum.currency)));
}

const spentTally = (customer: string, currency: string, window: Window): string =>
  `spent:${fingerprint([idKey(customer), currency, window])}`;

/** One for each name that the payee goes by, so that a second record of the same bank account gains nothing. */
function unapprovedTallies(customer: string, { requester, payee, destinations }: Review, currency: string): string[] {
  const names = payee ? [idKey(payee.id ?? payee.name ?? ""), ...(payee.accounts ?? [])] : [String(destinations)];
  return [...new Set(names)].map(
    (name) => `unapproved:${fingerprint([idKey(customer), requester.userId, currency, name])}`,
  );
}

function totalIn(view: View<unknown>, tally: string, currency: string): Money {
  return readMoney(toDecimal({ currency, units: view.total(tally), scale: SCALE }), currency);
}

function shareOf(now: number, tally: string, { units, scale }: Money, window: Window): Share {
  const { ms, stepMs } = WINDOWS[window];
  return { tally, amount: String(units * 10n ** BigInt(SCALE - scale)), until: Math.ceil(now / stepMs) * stepMs + ms };
}

/** Taken under any policy, so that a limit which is added later counts what was sent before it. */
export const spendingShares = (now: number, customer: string, debit: Money): Share[] =>
  WINDOW_NAMES.map((window) => shareOf(now, spentTally(customer, debit.currency, window), debit, window));

export const unapprovedShares = (now: number, customer: string, review: Review, debit: Money): Share[] =>
  unapprovedTallies(customer, review, debit.currency).map((tally) => shareOf(now, tally, debit, "day"));

/** What the requester sent to this payee with no approval in the last 24 hours. */
export function sentUnapproved(view: View<unknown>, customer: string, review: Review, currency: string): Money {
  return unapprovedTallies(customer, review, currency)
    .map((tally) => totalIn(view, tally, currency))
    .reduce((most, total) => (compare(total, most) > 0 ? total : most), zero(currency));
}

function leftOf(limit: Money, used: Money): Money {
  return compare(used, limit) < 0 ? subtract(limit, used) : zero(limit.currency);
}

export function limitsLeft(view: View<unknown>, customer: string, { limits = {} }: CustomerPolicy): LimitLeft[] {
  return Object.entries(limits).flatMap(([currency, { each, ...windows }]) => [
    ...(each ? [{ currency, limit: "each" as const, amount: toDecimal(each), left: toDecimal(each) }] : []),
    ...WINDOW_NAMES.flatMap((limit) => {
      const amount = windows[limit];
      if (!amount) return [];
      const used = totalIn(view, spentTally(customer, currency, limit), currency);
      return {
        currency,
        limit,
        amount: toDecimal(amount),
        used: toDecimal(used),
        left: toDecimal(leftOf(amount, used)),
      };
    }),
  ]);
}

/** The first limit over time that `debit` would pass. */
export function windowPassed(
  view: View<unknown>,
  customer: string,
  { limits }: CustomerPolicy,
  debit: Money,
): Denial | undefined {
  for (const window of WINDOW_NAMES) {
    const limit = limits?.[debit.currency]?.[window];
    if (!limit) continue;
    const left = leftOf(limit, totalIn(view, spentTally(customer, debit.currency, window), debit.currency));
    if (compare(debit, left) <= 0) continue;
    return {
      code: "limit_exceeded",
      message: `${formatMoney(debit)} would pass the limit of ${formatMoney(limit)} in ${WINDOWS[window].words}, of which ${formatMoney(left)} is left`,
    };
  }
  return undefined;
}
