import { type Flow, type GroupBy, type KEPT_APART, negate, type PeriodTotals, toDecimal } from "@fintech-mcp/money";
import type { Balance } from "./balances.ts";

const MAX_GROUPS = 120;
const MAX_GROUPS_PER_CURRENCY = { month: 36, counterparty: 20, type: 20, account: 60, card: 40, agent: 40 };

type Line = Record<"currency" | "in" | "out" | "net", string> & { count: number };

/** A `PeriodSummary` as JSON, with exact decimal strings, and with few enough groups to read. */
export interface Figures {
  rowsInPeriod: number;
  totals: Line[];
  groupBy: GroupBy;
  groups: (Line & { name?: string })[];
  others: Line[];
  ranked: boolean;
  apart: (Line & { treatment: (typeof KEPT_APART)[number]; undirected?: string })[];
}

export function periodFigures(running: PeriodTotals, groupBy: GroupBy, groupLimit = Infinity): Figures {
  const currencies = running.summary(0).totals.length;
  const maxGroups = Math.min(groupLimit, MAX_GROUPS_PER_CURRENCY[groupBy], Math.ceil(MAX_GROUPS / currencies));
  const { totals, groups, others, ranked, apart } = running.summary(maxGroups);
  return {
    rowsInPeriod: [...totals, ...apart].reduce((rows, { count }) => rows + count, 0),
    totals: totals.map(lineOf),
    groupBy,
    groups: groups.map((group) => ({ ...(group.name !== null && { name: group.name }), ...lineOf(group) })),
    others: others.map(lineOf),
    ranked,
    apart: apart.map((kept) => ({
      treatment: kept.treatment,
      ...lineOf(kept),
      ...(kept.undirected.units > 0n && { undirected: toDecimal(kept.undirected) }),
    })),
  };
}

/** `opening` + `in` − `out` + the signed figures that are present = `closing`. */
export type BalanceLine = Record<"account" | "currency", string> &
  Partial<
    Record<
      "opening" | "in" | "out" | "conversion" | "ownTransfer" | "unknown" | "unlisted" | "closing" | "unproved",
      string
    >
  >;

export function balanceLine(balance: Balance): BalanceLine {
  const { account, currency } = balance;
  if (balance.unproved !== undefined) return { account, currency, unproved: balance.unproved };
  const { opening, closing, steps, unlisted } = balance;
  const others = { conversion: steps.conversion, ownTransfer: steps.own_transfer, unknown: steps.unknown, unlisted };
  const moved = Object.entries(others).filter(([, amount]) => amount.units !== 0n);
  return {
    account,
    currency,
    opening: toDecimal(opening),
    in: toDecimal(steps.in),
    out: toDecimal(negate(steps.out)),
    ...Object.fromEntries(moved.map(([name, amount]) => [name, toDecimal(amount)])),
    closing: toDecimal(closing),
  };
}

function lineOf({ currency, in: moneyIn, out, net, count }: Flow): Line {
  return { currency, in: toDecimal(moneyIn), out: toDecimal(out), net: toDecimal(net), count };
}
