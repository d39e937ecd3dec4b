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
import { z } from "zod";
import { type Bound, type CustomerPolicy, idKey } from "./policy-file.ts";

/** A share lasts to the end of the step that it falls in, so a tally's size is fixed and no window is cut short. */
const WINDOWS = {
  day: { ms: DAY_MS, stepMs: 10 * 60_000, words: "24 hours" },
  month: { ms: 30 * DAY_MS, stepMs: 4 * 3_600_000, words: "30 days" },
};
type Window = keyof typeof WINDOWS;
type WindowLeft = { window: Window; limit: Money; used: Money; left: Money };
const WINDOW_NAMES = Object.keys(WINDOWS) as Window[];

/** Tallies count in the smallest unit that any amount can have. */
const SCALE = 18;

/** One limit as it stands. Amounts are plain decimals. `each` has no `used`. */
export const limitLeft = z.object({
  currency: z.string(),
  limit: z.enum(["each", "day", "month"]),
  amount: z.string(),
  used: z.string().optional(),
  left: z.string(),
});
export type LimitLeft = z.output<typeof limitLeft>;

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

/** Each limit over time that the policy sets in a currency, as it stands. */
function windowsOf(view: View<unknown>, customer: string, { limits }: CustomerPolicy, currency: string): WindowLeft[] {
  return WINDOW_NAMES.flatMap((window) => {
    const limit = limits?.[currency]?.[window];
    if (!limit) return [];
    const used = totalIn(view, spentTally(customer, currency, window), currency);
    return { window, limit, used, left: compare(used, limit) < 0 ? subtract(limit, used) : zero(currency) };
  });
}

export function limitsLeft(view: View<unknown>, customer: string, policy: CustomerPolicy): LimitLeft[] {
  return Object.entries(policy.limits ?? {}).flatMap(([currency, { each }]) => [
    ...(each ? [{ currency, limit: "each" as const, amount: toDecimal(each), left: toDecimal(each) }] : []),
    ...windowsOf(view, customer, policy, currency).map(({ window, limit, used, left }) => ({
      currency,
      limit: window,
      amount: toDecimal(limit),
      used: toDecimal(used),
      left: toDecimal(left),
    })),
  ]);
}

/** The first limit over time that `debit` would pass. */
export function windowPassed(view: View<unknown>, { customer, policy }: Bound, debit: Money): Denial | undefined {
  const passed = windowsOf(view, customer, policy, debit.currency).find(({ left }) => compare(debit, left) > 0);
  if (!passed) return undefined;
  const { window, limit, left } = passed;
  return {
    code: "limit_exceeded",
    message: `${formatMoney(debit)} would pass the limit of ${formatMoney(limit)} in ${WINDOWS[window].words}, of which ${formatMoney(left)} is left`,
  };
}
