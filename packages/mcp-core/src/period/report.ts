import { type Flow, KEPT_APART, type PeriodTotals, toDecimal } from "@fintech-mcp/money";
import { z } from "zod";
import { counted } from "../tool/wording.ts";
import { utcDay } from "./days.ts";
import type { WalkStop } from "./long-walk.ts";
import type { PeriodArguments } from "./period-input.ts";

const MAX_GROUPS = 120;
const MAX_GROUPS_PER_CURRENCY = { month: 36, counterparty: 20, type: 20 };
const UNDER_WAY = "The period is not over, so more may yet be added to it.";

const STOPS = {
  time_limit: "the time for one call ran out",
  rate_limit: "the provider's rate limit was reached",
  provider_error: "the provider stopped answering",
  truncated: "the provider gave only its newest rows and no way to read older ones",
  cursor_loop: "the provider's pages went round in a loop",
  shifted: "the ledger changed while it was being read",
  count_mismatch: "the provider's rows did not match its own count of them",
} satisfies Record<WalkStop["reason"], string>;

const flow = z.object({ currency: z.string(), in: z.string(), out: z.string(), net: z.string(), count: z.int() });

/** The `output` of a period tool. Amounts are exact decimal strings. */
export const periodOutput = z.object({
  from: z.string(),
  to: z.string(),
  complete: z.boolean().describe("False means that every figure is partial"),
  incomplete: z
    .object({
      reason: z.enum(Object.keys(STOPS) as (keyof typeof STOPS)[]),
      nextStep: z.string(),
      continuation: z.string().optional(),
      retryAfterSeconds: z.int().optional(),
    })
    .optional(),
  rowsInPeriod: z.int(),
  totals: z.array(flow).describe("Settled money in and out, by currency"),
  groupBy: z.enum(["month", "counterparty", "type"]),
  groups: z.array(flow.extend({ name: z.string().optional() })),
  others: z.array(flow).describe("What the groups shown leave out"),
  ranked: z.boolean().describe("False when the groups shown may not be the largest"),
  apart: z
    .array(flow.extend({ treatment: z.enum(KEPT_APART), undirected: z.string().optional() }))
    .describe("Rows that are not in the totals"),
  notes: z.array(z.string()),
});

export type PeriodReport = z.output<typeof periodOutput>;

/** Why a walk did not cover its period. */
export interface Stop extends Omit<WalkStop, "resume"> {
  continuation?: string;
}

export function buildReport(
  { from, to, group_by: groupBy }: PeriodArguments,
  running: PeriodTotals,
  stop: Stop | undefined,
  notes: string[],
): PeriodReport {
  const currencies = running.summary(0).totals.length;
  const maxGroups = Math.min(MAX_GROUPS_PER_CURRENCY[groupBy], Math.ceil(MAX_GROUPS / currencies));
  const { totals, groups, others, ranked, apart } = running.summary(maxGroups);
  // The provider has probably changed its words, and empty totals would read as "nothing moved".
  const countedNothing = totals.length === 0 && unrecognisedWarning(apart) !== undefined;
  return {
    from,
    to,
    complete: !stop && !countedNothing,
    ...(stop && { incomplete: { ...stop, nextStep: nextStep(stop) } }),
    rowsInPeriod: [...totals, ...apart].reduce((rows, { count }) => rows + count, 0),
    totals: totals.map(toStrings),
    groupBy,
    groups: groups.map((group) => ({ ...(group.name !== null && { name: group.name }), ...toStrings(group) })),
    others: others.map(toStrings),
    ranked,
    apart: apart.map((kept) => ({
      treatment: kept.treatment,
      ...toStrings(kept),
      ...(kept.undirected.units > 0n && { undirected: toDecimal(kept.undirected) }),
    })),
    notes: [unrecognisedWarning(apart), isUnderWay(to) && UNDER_WAY, ...notes].filter(
      (note) => typeof note === "string",
    ),
  };
}

/** A walk can be complete while its totals are not, because a row of an unknown kind may be real money. */
export function unrecognisedWarning(apart: readonly { treatment: string; count: number }[]): string | undefined {
  const rows = apart.reduce((total, { treatment, count }) => total + (treatment === "unknown" ? count : 0), 0);
  if (rows === 0) return undefined;
  return `The totals leave out ${counted(rows, "unrecognised row")}, so the real figures may be higher.`;
}

function isUnderWay(lastDay: string): boolean {
  return lastDay >= utcDay(Date.now());
}

function toStrings({ currency, in: moneyIn, out, net, count }: Flow): z.output<typeof flow> {
  return { currency, in: toDecimal(moneyIn), out: toDecimal(out), net: toDecimal(net), count };
}

function nextStep({ reason, continuation, retryAfterSeconds }: Stop): string {
  const warning = `Reading stopped because ${STOPS[reason]}. Do not present these figures as the period's totals.`;
  if (continuation) {
    const when = retryAfterSeconds ? `In ${retryAfterSeconds} seconds, call` : "Call";
    return `${warning} ${when} this tool again with the same arguments and continuation="${continuation}". That result will include these rows, so never add results together.`;
  }
  return reason === "truncated"
    ? `${warning} Ask for a more recent period, or use a statement from the provider.`
    : `${warning} Start again with no continuation, or ask for a shorter period.`;
}
