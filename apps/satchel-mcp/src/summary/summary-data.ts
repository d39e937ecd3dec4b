import { sentences } from "@fintech-mcp/mcp-core";
import { type PeriodReport, periodOutput, unrecognisedWarning } from "@fintech-mcp/mcp-core/period";
import { formatMoney, readMoney, toNumber } from "@fintech-mcp/money";
import { z } from "zod";
import { MAX_PAGE_SIZE } from "../provider/satchel.ts";
import { NARRATIVES } from "../scopes.ts";
import { groupedCount, moneyData, moneyOutput } from "../wording/results.ts";
import { MAX_CHARGES } from "./findings.ts";
import { merchantOutput, subscriptionData, subscriptionOutput } from "./merchant-data.ts";
import type { Activity, Part } from "./read-activity.ts";

const COUNTING_BASIS =
  "Totals count EXECUTED transactions only, by UTC day, net of refunds and reversals, and without own transfers or conversions. " +
  "A fee that was charged on top of a payment is not in out. For a period it is in fees, and in the balances as unlisted.";
const ADVICE = "This is for information only, and is not financial advice.";

const flow = z.object({
  currency: z.string(),
  in: z.number(),
  out: z.number(),
  net: z.number(),
  inExact: z.string(),
  outExact: z.string(),
  netExact: z.string(),
  count: z.int(),
});

const wholeSummary = z.object({
  conclusion: z.string(),
  period: z.object({ from: z.string(), to: z.string() }).optional().describe("The days asked for, or else those read"),
  ...periodOutput.pick({ complete: true, incomplete: true }).shape,
  transactionCount: z.int().describe("Transactions read, in any state"),
  countedTransactions: z.int().describe("Those that are in flows"),
  flows: z.array(flow),
  pending: z.array(flow).describe("PROCESSING, and so not in flows"),
  excluded: z
    .array(flow.extend({ reason: z.string(), undirectedExact: z.string().optional() }))
    .describe("Not in flows. The reason is rejected, own_transfer, conversion, or unknown state or direction"),
  unknownStates: z.array(z.string()),
  ...periodOutput.pick({ groupBy: true, groups: true, others: true, ranked: true, fees: true, notes: true }).shape,
  topMerchants: z.array(merchantOutput).describe("Ranked within each currency"),
  subscriptions: z.array(subscriptionOutput),
  balances: z
    .array(
      periodOutput.shape.balances.element.extend({
        name: z.string(),
        balance: moneyOutput.describe("Now, whatever the period"),
      }),
    )
    .describe("With a period, opening + in - out + the other, signed figures = closing"),
  derived: z.literal(true),
  narrativesIncluded: z.boolean().describe("When false, merchants and subscriptions were not analysed"),
  limitations: z.object({
    requestedTransactionLimit: z.int().describe("Rows on a page. A period is read through as many pages as it takes"),
    transactionsReturned: z.int(),
    availableTransactionCount: z.int(),
    completeHistory: z.boolean().describe("Whether every transaction that the customer has is covered"),
    countingBasis: z.string(),
    merchantAndRecurringBasis: z.string(),
    advice: z.string(),
  }),
  chartHint: z.object({ type: z.string(), orientation: z.string(), sortBy: z.string(), splitBy: z.string() }),
  asOf: z.string(),
});

/** The fields that only one part has. */
const FIELDS = {
  totals: {
    pending: true,
    excluded: true,
    groupBy: true,
    groups: true,
    others: true,
    ranked: true,
    fees: true,
    balances: true,
  },
  merchants: { topMerchants: true, subscriptions: true, chartHint: true },
} as const satisfies Record<Part, object>;

export const summaryOutput = wholeSummary.partial({ ...FIELDS.totals, ...FIELDS.merchants });

export type SummaryData = z.output<typeof wholeSummary>;

export function partOf(data: SummaryData, only: Part | undefined): z.output<typeof summaryOutput> {
  if (!only) return data;
  const leftOut = FIELDS[only === "totals" ? "merchants" : "totals"];
  return Object.fromEntries(Object.entries(data).filter(([name]) => !(name in leftOut))) as SummaryData;
}

export function summaryData(activity: Activity, withNarratives: boolean): SummaryData {
  const { forPeriod, report, findings, accounts } = activity;
  const { from, to, complete, incomplete, rowsInPeriod, totals, apart, groupBy, groups, others, ranked } = report;
  const merchants = findings.merchants();
  return {
    conclusion: conclusionOf(activity, withNarratives),
    ...((forPeriod || rowsInPeriod > 0) && { period: { from, to } }),
    complete,
    ...(incomplete && { incomplete }),
    transactionCount: rowsInPeriod,
    countedTransactions: totals.reduce((rows, { count }) => rows + count, 0),
    flows: totals.map(flowData),
    pending: apart.filter(({ treatment }) => treatment === "pending").map(flowData),
    excluded: apart
      .filter(({ treatment }) => treatment !== "pending")
      .map((kept) => ({
        reason: kept.treatment,
        ...flowData(kept),
        ...(kept.undirected && { undirectedExact: kept.undirected }),
      })),
    unknownStates: findings.unknownStates,
    groupBy,
    groups,
    others,
    ranked,
    fees: report.fees,
    notes: report.notes,
    topMerchants: merchants.top,
    subscriptions: findings.subscriptions().map(subscriptionData),
    balances: accounts.map(({ id, name, balance }) => ({
      account: `${id}`,
      name,
      currency: balance.currency,
      balance: moneyData(balance),
      ...report.balances.find(({ account }) => account === `${id}`),
    })),
    derived: true,
    narrativesIncluded: withNarratives,
    limitations: {
      requestedTransactionLimit: MAX_PAGE_SIZE,
      transactionsReturned: rowsInPeriod,
      availableTransactionCount: findings.availableCount,
      completeHistory: complete && rowsInPeriod === findings.availableCount,
      countingBasis: COUNTING_BASIS,
      merchantAndRecurringBasis: merchantBasis(withNarratives, merchants.ranked, findings.missedCharges),
      advice: ADVICE,
    },
    chartHint: { type: "bar", orientation: "horizontal", sortBy: "total", splitBy: "currency" },
    asOf: new Date().toISOString(),
  };
}

function flowData({ currency, count, ...exact }: PeriodReport["totals"][number]): z.output<typeof flow> {
  const number = (decimal: string): number => toNumber(readMoney(decimal, currency));
  const figures = { in: number(exact.in), out: number(exact.out), net: number(exact.net) };
  return { currency, ...figures, inExact: exact.in, outExact: exact.out, netExact: exact.net, count };
}

/** It may be all that a client shows, so it leads with what it covers. It holds no third party's words. */
function conclusionOf({ forPeriod, report, findings }: Activity, withNarratives: boolean): string {
  const { from, to, complete, rowsInPeriod, totals } = report;
  if (!forPeriod && complete && rowsInPeriod === 0) return "There are no transactions.";
  const rows = groupedCount(rowsInPeriod, "transaction");
  const partial = forPeriod
    ? `partial: ${rows} read so far`
    : `partial: ${rowsInPeriod} of ${groupedCount(findings.availableCount, "transaction")}`;
  const flows = totals.map(({ currency, ...exact }) =>
    (["in", "out", "net"] as const)
      .map((side) => `${side} ${formatMoney(readMoney(exact[side], currency))}`)
      .join(", "),
  );
  const warning = unrecognisedWarning(report.apart);
  const figures = flows.join("; ") || (complete && !warning ? "no executed income or spending" : "no figures");
  const whole = warning ? "all read, not all recognised" : "complete";
  const coverage = report.incomplete ? partial : `${complete ? whole : "no totals"}: ${rows}`;
  return sentences(
    `${from} to ${to} (${coverage}): ${figures}.`,
    warning,
    !withNarratives && "Merchants and subscriptions were not analysed.",
  );
}

function merchantBasis(withNarratives: boolean, ranked: boolean, missedCharges: boolean): string {
  if (!withNarratives) return `Merchants and subscriptions were not analysed, because ${NARRATIVES} is not granted.`;
  return sentences(
    "Merchants and subscriptions are guessed from the text of executed payments and their refunds, and are not categories from Satchel.",
    "A subscription takes three like charges at regular intervals, so a monthly one shows only in three months or more.",
    missedCharges && `Only the newest ${groupedCount(MAX_CHARGES, "payment")} were searched for subscriptions.`,
    !ranked && "There were too many merchants to rank: each total is exact, but a larger one may be missing.",
  );
}
