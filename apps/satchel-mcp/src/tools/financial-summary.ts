import { defineTool, READS, table } from "@fintech-mcp/mcp-core";
import { type PeriodReport, periodInput, periodText } from "@fintech-mcp/mcp-core/period";
import { z } from "zod";
import type { SatchelContext } from "../context.ts";
import { NARRATIVES } from "../scopes.ts";
import { PARTS, type Part, readActivity } from "../summary/read-activity.ts";
import { partOf, type SummaryData, summaryData, summaryOutput } from "../summary/summary-data.ts";
import { inMode, modeField } from "../wording/results.ts";

const MERCHANT_COLUMNS = ["Merchant", "Currency", "Spent, net", "Payments", "Refunded"];
const SUBSCRIPTION_COLUMNS = [
  "Merchant",
  "Currency",
  "Latest",
  "Average",
  "Cadence",
  "Charges",
  "Last",
  "Price changes",
];

export const financialSummary = defineTool({
  name: "satchel_financial_summary",
  title: "Financial summary",
  description:
    "Exact money in, out and net for each currency, with fees and current, opening and closing balances. For a question about a month, quarter or " +
    "year, pass from and to: without them it covers only the newest 200 transactions. Check complete before stating a " +
    `total. With the ${NARRATIVES} scope it also estimates top merchants and subscriptions. For single rows use ` +
    "satchel_list_transactions, and for balances alone satchel_get_balance.",
  annotations: READS,
  input: {
    ...periodInput,
    from: periodInput.from
      .optional()
      .describe("First day, included, as YYYY-MM-DD in UTC. With only to, all earlier days count"),
    to: periodInput.to.optional().describe("Last day, included, as YYYY-MM-DD in UTC. With only from, it is today"),
    only: z
      .enum(PARTS)
      .optional()
      .describe("For a shorter result: totals has fees and balances, and merchants has subscriptions"),
  },
  output: summaryOutput.extend({ mode: modeField }),
  async run(args, context: SatchelContext) {
    const activity = await readActivity(args, context);
    const data = summaryData(activity, context.satchel.withNarratives);
    return inMode(context.mode, summaryText(data, activity.report, args.only), partOf(data, args.only));
  },
});

function summaryText(data: SummaryData, report: PeriodReport, only: Part | undefined): (string | false)[] {
  const { limitations, unknownStates } = data;
  const merchants = data.topMerchants.map((row) => [
    { quote: row.name },
    row.currency,
    row.totalExact,
    row.count,
    row.refundedExact ?? "",
  ]);
  const subscriptions = data.subscriptions.map((row) => [
    { quote: row.product ? `${row.merchant} ${row.product}` : row.merchant },
    row.currency,
    row.latestAmountExact,
    row.averageAmountExact,
    row.cadence,
    row.occurrences,
    row.lastCharged,
    priceHistory(row),
  ]);
  const balances = data.balances.map(({ account, name, balance }) => [
    account,
    { quote: name },
    balance.currency,
    balance.amountExact,
  ]);
  const [hasTotals, hasMerchants] = [only !== "merchants", only !== "totals"];
  return [
    data.conclusion,
    hasTotals ? data.period !== undefined && periodText(report) : (report.incomplete?.nextStep ?? false),
    unknownStates.length > 0 && `States that were not recognised: ${unknownStates.join(", ")}.`,
    hasMerchants && merchants.length > 0 && `Top merchants in each currency:\n\n${table(MERCHANT_COLUMNS, merchants)}`,
    hasMerchants &&
      (subscriptions.length > 0
        ? `Likely subscriptions:\n\n${table(SUBSCRIPTION_COLUMNS, subscriptions)}`
        : data.narrativesIncluded && "No subscription was detected in these transactions."),
    hasTotals &&
      balances.length > 0 &&
      `Balances as of ${data.asOf}:\n\n${table(["Id", "Account", "Currency", "Balance"], balances)}`,
    `${limitations.countingBasis} ${limitations.merchantAndRecurringBasis} ${limitations.advice}`,
  ];
}

/** Newest last. A cell is short, so it holds the latest two, and the structured result has them all. */
function priceHistory({ firstAmountExact, priceChanges }: SummaryData["subscriptions"][number]): string {
  const changes = priceChanges.map(({ date, fromExact, toExact }) => `${fromExact} to ${toExact} on ${date}`);
  const events = firstAmountExact ? [`first charge ${firstAmountExact}`, ...changes] : changes;
  return (events.length > 2 ? [`${events.length - 2} earlier`, ...events.slice(-2)] : events).join("; ");
}
