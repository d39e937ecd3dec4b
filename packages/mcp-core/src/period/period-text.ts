import { type Cell, table } from "../tool/untrusted-text.ts";
import { counted } from "../tool/wording.ts";
import { type PeriodReport, unrecognisedWarning } from "./report.ts";

const FIGURES = ["Currency", "In", "Out", "Net", "Rows"];
const GROUP_HEADINGS = {
  month: "Month",
  counterparty: "Counterparty",
  type: "Type",
  account: "Account",
  card: "Card",
  agent: "Agent",
};
const APART_NAMES = {
  conversion: "Conversions",
  own_transfer: "Transfers between own accounts",
  reversal: "Reversals",
  pending: "Pending",
  rejected: "Rejected",
  unknown: "Not recognised",
};

/** A report as text that stands alone. An incomplete one says so before any figure. */
export function periodText(report: PeriodReport): string {
  const { incomplete, totals, apart, notes } = report;
  const warning = unrecognisedWarning(apart);
  const parts = [headline(report)];
  if (warning) parts.push(warning);
  if (totals.length > 0) parts.push(table(FIGURES, totals.map(figures)), groupsText(report));
  else if (!incomplete && !warning) parts.push("No settled money came in or went out.");
  if (apart.length > 0) {
    const lines = apart.map((kept) => {
      const undirected = kept.undirected ? ` (and ${kept.undirected} of unknown direction)` : "";
      return [APART_NAMES[kept.treatment] + undirected, ...figures(kept)];
    });
    parts.push(`Kept out of the totals:\n\n${table(["Kind", ...FIGURES], lines)}`);
  }
  const remarks = notes.filter((note) => note !== warning);
  if (remarks.length > 0) parts.push(remarks.join(" "));
  return parts.join("\n\n");
}

function headline({ from, to, complete, incomplete, rowsInPeriod }: PeriodReport): string {
  const rows = counted(rowsInPeriod, "row");
  if (complete) return `Complete totals for ${from} to ${to}, both days included (${rows}).`;
  return incomplete
    ? `INCOMPLETE: partial figures for ${from} to ${to}, from ${rows} read so far. ${incomplete.nextStep}`
    : `INCOMPLETE: no totals for ${from} to ${to}. Of ${rows}, none was recognised as settled money in or out. Use a statement from the provider.`;
}

function groupsText({ groupBy, groups, others, ranked, totals }: PeriodReport): string {
  const label = (name: string | undefined): Cell => {
    if (name === undefined) return "(none)";
    return groupBy === "month" ? name : { quote: name };
  };
  const rest = groupBy === "month" ? "(earlier months)" : "(all others)";
  const lines = totals.flatMap(({ currency }) => [
    ...groups.filter((group) => group.currency === currency).map((group) => [label(group.name), ...figures(group)]),
    ...others.filter((other) => other.currency === currency).map((other) => [rest, ...figures(other)]),
  ]);
  const caveat = ranked ? "" : " (too many to rank: each line is exact, but a larger one may be among the others)";
  return `By ${groupBy}${caveat}:\n\n${table([GROUP_HEADINGS[groupBy], ...FIGURES], lines)}`;
}

function figures(flow: PeriodReport["totals"][number]): Cell[] {
  return [flow.currency, flow.in, flow.out, flow.net, flow.count];
}
