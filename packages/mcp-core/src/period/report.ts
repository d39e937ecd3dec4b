import { type Figures, utcDay } from "@fintech-mcp/ledger";
import { KEPT_APART } from "@fintech-mcp/money";
import { z } from "zod";
import { counted, sentences } from "../tool/wording.ts";
import { nextStepAfter, STOPS, type Stop } from "./long-walk.ts";
import type { PeriodArguments } from "./period-input.ts";

const UNDER_WAY = "The period is not over, so more may yet be added to it.";

const flow = z.object({ currency: z.string(), in: z.string(), out: z.string(), net: z.string(), count: z.int() });

const figure = z.string().optional();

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
  totals: z.array(flow).describe("Settled money in and out, by currency, net of refunds"),
  groupBy: z.enum(["month", "counterparty", "type", "account", "card", "agent"]),
  groups: z.array(flow.extend({ name: z.string().optional() })),
  others: z.array(flow).describe("What the groups shown leave out"),
  ranked: z.boolean().describe("False when the groups shown may not be the largest"),
  apart: z
    .array(flow.extend({ treatment: z.enum(KEPT_APART), undirected: z.string().optional() }))
    .describe("Rows that are not in the totals"),
  fees: z.array(
    z.object({
      currency: z.string(),
      total: z.string(),
      charged: figure.describe("Entries of their own, included in out"),
      fx: figure.describe("Inside the amounts converted"),
      onTop: figure.describe("Charged on top of other entries, and not in out"),
      chargedOnFx: figure.describe("The part of charged that was for conversions"),
      fxUnread: figure.describe("The value of conversions whose fee is missing here"),
    }),
  ),
  balances: z
    .array(
      z.object({
        account: z.string(),
        currency: z.string(),
        opening: figure,
        in: figure,
        out: figure,
        conversion: figure,
        ownTransfer: figure,
        unknown: figure,
        unlisted: figure.describe("Charges that the provider's list leaves out, and rows with no direction"),
        closing: figure,
        unproved: figure.describe("Why there are no figures"),
      }),
    )
    .describe("opening + in - out + the other, signed figures = closing"),
  notes: z.array(z.string()),
});

export type PeriodReport = z.output<typeof periodOutput>;

export function buildReport(
  { from, to }: Pick<PeriodArguments, "from" | "to">,
  figures: Figures & Pick<PeriodReport, "fees" | "balances">,
  stop: Stop | undefined,
  notes: string[],
): PeriodReport {
  const warning = unrecognisedWarning(figures.apart);
  // The provider has probably changed its words, and empty totals would read as "nothing moved".
  const countedNothing = figures.totals.length === 0 && warning !== undefined;
  return {
    from,
    to,
    complete: !stop && !countedNothing,
    ...(stop && { incomplete: { ...stop, nextStep: nextStep(stop) } }),
    ...figures,
    notes: [warning, to >= utcDay(Date.now()) && UNDER_WAY, ...notes].filter((note) => typeof note === "string"),
  };
}

/** A walk can be complete while its totals are not, because a row of an unknown kind may be real money. */
export function unrecognisedWarning(apart: readonly { treatment: string; count: number }[]): string | undefined {
  const rows = apart.reduce((total, { treatment, count }) => total + (treatment === "unknown" ? count : 0), 0);
  if (rows === 0) return undefined;
  return `The totals leave out ${counted(rows, "unrecognised row")}, so the real figures may be higher.`;
}

function nextStep(stop: Stop): string {
  return sentences(
    "Do not present these figures as the period's totals.",
    nextStepAfter(stop),
    stop.continuation && "That result will include these rows, so never add results together.",
  );
}
