import { absolute, add, compare, subtract } from "./arithmetic.ts";
import { toDecimal } from "./format.ts";
import { type Money, zero } from "./money.ts";
import { readMoney } from "./parse.ts";

/**
 * The kinds of row that are totalled on their own, because they are neither income nor spending. A `reversal` is a row
 * that was itself undone. Money that came back in a row of its own is `counted`, with `reverses`.
 */
export const KEPT_APART = ["conversion", "own_transfer", "reversal", "pending", "rejected", "unknown"] as const;

/** `counted` is settled money that entered or left the customer's hands. */
export type Treatment = "counted" | (typeof KEPT_APART)[number];

export type GroupBy = "month" | "counterparty" | "type" | "account" | "card" | "agent";

/** One ledger row, as far as totals are concerned. */
export interface Movement {
  /** `YYYY-MM-DD`. */
  date: string;
  /** Unsigned. A negative amount, like a missing direction, makes the row `unknown` and undirected. */
  amount: Money;
  direction: "in" | "out" | undefined;
  treatment: Treatment;
  /** A refund or recall. It comes off the side that it reverses, so money that comes back in lowers `out`. */
  reverses?: boolean | undefined;
  type?: string | null | undefined;
  counterparty?: string | null | undefined;
  account?: string | undefined;
  card?: string | undefined;
  agent?: string | undefined;
}

/** Totals in one currency. */
export interface Flow {
  currency: string;
  in: Money;
  out: Money;
  net: Money;
  /** Rows that could not be put under `in` or `out`. Zero except under `unknown`. */
  undirected: Money;
  count: number;
}

export interface PeriodSummary {
  /** The counted rows, by currency. */
  totals: Flow[];
  /** By currency, then months in order or other groups from the largest. `name` is `null` for rows that have none. */
  groups: (Flow & { name: string | null })[];
  /** By currency, the counted rows that are in no group shown. With `groups`, they add up to `totals`. */
  others: Flow[];
  /** False when there were too many names to track. The groups shown are still exact, but may not be the largest. */
  ranked: boolean;
  apart: (Flow & { treatment: (typeof KEPT_APART)[number] })[];
}

/** Totals so far, as plain JSON. */
export type SavedTotals = (readonly [Section, name: string | null, currency: string, string, string, string, number])[];

type Section = Treatment | "untracked";
type Tally = Omit<Flow, "net"> & { section: Section; name: string | null };

const MAX_TRACKED_GROUPS = 5000;

/**
 * Adds up a stream of ledger rows exactly, in memory that does not grow with their number.
 * @example
 * const totals = new PeriodTotals("month");
 * totals.add({ date: "2026-03-02", amount: parseMoney("9.99", "EUR"), direction: "out", treatment: "counted" });
 * totals.summary(12).totals; // [{ currency: "EUR", in, out, net, count: 1 }]
 */
export class PeriodTotals {
  readonly #groupBy: GroupBy;
  readonly #tallies: Tally[] = [];
  /** A name has one tally for each section and currency that it was seen with, and so few. */
  readonly #byName = new Map<string | null, Tally[]>();

  /** Pass what `save` returned to go on from there, with the same `groupBy`. */
  constructor(groupBy: GroupBy, saved: SavedTotals = []) {
    this.#groupBy = groupBy;
    for (const [section, name, currency, moneyIn, out, undirected, count] of saved) {
      const read = (decimal: string): Money => readMoney(decimal, currency);
      this.#track({ section, name, currency, in: read(moneyIn), out: read(out), undirected: read(undirected), count });
    }
  }

  add(movement: Movement): void {
    const { amount } = movement;
    const side = (amount.units >= 0n && movement.direction) || "undirected";
    const section = side === "undirected" ? "unknown" : movement.treatment;
    const tally = this.#tally(section, amount.currency, section === "counted" ? this.#nameOf(movement) : null);
    if (movement.reverses && section === "counted") {
      const reversed = side === "in" ? "out" : "in";
      tally[reversed] = subtract(tally[reversed], amount);
    } else {
      tally[side] = add(tally[side], absolute(amount));
    }
    tally.count++;
  }

  save(): SavedTotals {
    return this.#tallies.map((tally) => {
      const { section, name, currency, count } = tally;
      return [section, name, currency, toDecimal(tally.in), toDecimal(tally.out), toDecimal(tally.undirected), count];
    });
  }

  /** Shows at most `maxGroups` groups in each currency: the latest months, or the largest by money in plus out. */
  summary(maxGroups: number): PeriodSummary {
    const tallies = this.#tallies;
    const summary: PeriodSummary = { totals: [], groups: [], others: [], ranked: true, apart: [] };
    for (const currency of [...new Set(tallies.map((tally) => tally.currency))].sort()) {
      const within = (section: Section): Tally[] =>
        tallies.filter((tally) => tally.section === section && tally.currency === currency);
      const groups = within("counted").sort(this.#groupBy === "month" ? latestFirst : largestFirst);
      const untracked = within("untracked");
      const shown = groups.slice(0, maxGroups);
      const rest = [...groups.slice(maxGroups), ...untracked];
      if (this.#groupBy === "month") shown.reverse();

      if (shown.length + rest.length > 0) summary.totals.push(combine([...shown, ...rest], currency));
      if (rest.length > 0) summary.others.push(combine(rest, currency));
      if (untracked.length > 0) summary.ranked = false;
      for (const tally of shown) summary.groups.push({ name: tally.name, ...combine([tally], currency) });
      for (const treatment of KEPT_APART) {
        for (const tally of within(treatment)) summary.apart.push({ treatment, ...combine([tally], currency) });
      }
    }
    return summary;
  }

  #nameOf(movement: Movement): string | null {
    return this.#groupBy === "month" ? movement.date.slice(0, 7) : movement[this.#groupBy]?.trim() || null;
  }

  #tally(section: Section, currency: string, name: string | null): Tally {
    const known = this.#byName.get(name)?.find((tally) => tally.section === section && tally.currency === currency);
    if (known) return known;
    // A name is tracked from its first row or never, so no group that is shown can be short.
    if (section === "counted" && this.#tallies.length >= MAX_TRACKED_GROUPS)
      return this.#tally("untracked", currency, null);
    const none = zero(currency);
    return this.#track({ section, name, currency, in: none, out: none, undirected: none, count: 0 });
  }

  #track(tally: Tally): Tally {
    this.#tallies.push(tally);
    this.#byName.set(tally.name, [...(this.#byName.get(tally.name) ?? []), tally]);
    return tally;
  }
}

function combine(tallies: Tally[], currency: string): Flow {
  const none = zero(currency);
  const flow = { currency, in: none, out: none, undirected: none, net: none, count: 0 };
  for (const tally of tallies) {
    flow.in = add(flow.in, tally.in);
    flow.out = add(flow.out, tally.out);
    flow.undirected = add(flow.undirected, tally.undirected);
    flow.count += tally.count;
  }
  flow.net = subtract(flow.in, flow.out);
  return flow;
}

function latestFirst(a: Tally, b: Tally): number {
  return byName(b, a);
}

function largestFirst(a: Tally, b: Tally): number {
  return compare(add(b.in, b.out), add(a.in, a.out)) || byName(a, b);
}

function byName(a: Tally, b: Tally): number {
  return (a.name ?? "") < (b.name ?? "") ? -1 : 1;
}
