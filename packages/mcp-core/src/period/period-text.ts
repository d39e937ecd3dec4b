import { type Cell, inline, table } from "../tool/untrusted-text.ts";
import { counted, paragraphs } from "../tool/wording.ts";
import { type PeriodReport, unrecognisedWarning } from "./report.ts";

const FIGURES = ["Currency", "In", "Out", "Net", "Rows"];
const SIDES = ["in", "out", "net"] as const;
const CURRENCIES_ABREAST = 4;
const FEE_HEADINGS = {
  currency: "Currency",
  total: "Total",
  charged: "Charged (in Out)",
  fx: "FX fees (in the amounts converted)",
  onTop: "Charged on top of payments (not in Out)",
  chargedOnFx: "Of charged, for FX",
  fxUnread: "Converted with fee unread",
};
const BALANCE_HEADINGS = {
  account: "Account",
  currency: "Currency",
  opening: "Opening",
  in: "+ In",
  out: "- Out",
  conversion: "+ Conversions",
  ownTransfer: "+ Own transfers",
  unknown: "+ Not recognised",
  unlisted: "+ Unlisted charges and corrections",
  closing: "= Closing",
};
const APART_NAMES = {
  conversion: "Conversions",
  own_transfer: "Transfers between own accounts",
  reversal: "Reversed",
  pending: "Pending",
  rejected: "Rejected",
  unknown: "Not recognised",
};

export const headingOf = (field: string): string => field.charAt(0).toUpperCase() + field.slice(1);

/** A report as text that stands alone. An incomplete one says so before any figure. */
export function periodText(report: PeriodReport): string {
  const { incomplete, totals, apart, notes } = report;
  const isOneMonth = report.groupBy === "month" && report.from.slice(0, 7) === report.to.slice(0, 7);
  const warning = unrecognisedWarning(apart);
  const [settled, keptApart] = flowsText(totals, apart);
  return paragraphs(
    headline(report),
    warning,
    settled
      ? paragraphs(settled, !isOneMonth && groupsText(report))
      : !incomplete && !warning && "No settled money came in or went out.",
    keptApart,
    feesText(report),
    !incomplete && balancesText(report),
    notes.filter((note) => note !== warning).join(" "),
  );
}

/** A table of the totals, and one of what was kept out of them, where there is anything to show. */
export function flowsText(totals: PeriodReport["totals"], apart: PeriodReport["apart"]): (string | false)[] {
  const lines = apart.map((kept) => {
    const undirected = kept.undirected ? ` (and ${kept.undirected} of unknown direction)` : "";
    return [APART_NAMES[kept.treatment] + undirected, ...figures(kept)];
  });
  return [
    totals.length > 0 && table(FIGURES, totals.map(figures)),
    apart.length > 0 && `Kept out of the totals:\n\n${table(["Kind", ...FIGURES], lines)}`,
  ];
}

function feesText({ fees }: PeriodReport): string | false {
  return fees.length > 0 && `Fees:\n\n${usedColumns(FEE_HEADINGS, fees)}`;
}

function balancesText({ balances }: PeriodReport): string {
  const proved = balances.filter(({ unproved }) => !unproved);
  const reasons = new Set(balances.flatMap(({ unproved }) => unproved ?? []));
  const accounts = (reason: string): string =>
    balances.flatMap(({ account, unproved }) => (unproved === reason ? inline(account) : [])).join(", ");
  return paragraphs(
    proved.length > 0 && `Balances:\n\n${usedColumns(BALANCE_HEADINGS, proved)}`,
    ...[...reasons].map((reason) => `No balance is proved for ${accounts(reason)}. ${reason}`),
  );
}

function usedColumns<Name extends string>(
  headings: Record<Name, string>,
  lines: Partial<Record<NoInfer<Name>, string>>[],
): string {
  const used = (Object.keys(headings) as Name[]).filter((name) => lines.some((line) => line[name]));
  return table(
    used.map((name) => headings[name]),
    lines.map((line) => used.map((name) => line[name])),
  );
}

function headline({ from, to, complete, incomplete, rowsInPeriod, apart }: PeriodReport): string {
  const rows = counted(rowsInPeriod, "row");
  const totals = unrecognisedWarning(apart) ? "Totals of the recognised rows only" : "Complete totals";
  if (complete) return `${totals} for ${from} to ${to}, both days included (${rows}).`;
  return incomplete
    ? `INCOMPLETE: partial figures for ${from} to ${to}, from ${rows} read so far. ${incomplete.nextStep}`
    : `INCOMPLETE: no totals for ${from} to ${to}. Of ${rows}, none was recognised as settled money in or out. Use a statement from the provider.`;
}

type Grouped = Pick<PeriodReport, "groupBy" | "groups" | "others" | "ranked" | "totals">;

export function groupsText(grouped: Grouped): string {
  const { groupBy, groups, others, ranked, totals } = grouped;
  if (groupBy === "month" && ranked && others.length === 0) return monthsText(grouped);
  const label = (name: string | undefined): Cell => {
    if (name === undefined) return "(none)";
    return groupBy === "month" || groupBy === "account" ? name : { quote: name };
  };
  const rest = groupBy === "month" ? "(earlier months)" : "(all others)";
  const lines = totals.flatMap(({ currency }) => [
    ...groups.filter((group) => group.currency === currency).map((group) => [label(group.name), ...figures(group)]),
    ...others.filter((other) => other.currency === currency).map((other) => [rest, ...figures(other)]),
  ]);
  const caveat = ranked ? "" : " (too many to rank: each line is exact, but a larger one may be among the others)";
  return `By ${groupBy}${caveat}:\n\n${table([headingOf(groupBy), ...FIGURES], lines)}`;
}

/** A row for each month with the currencies side by side, which takes a third fewer tokens than a row for each pair. */
function monthsText({ groups, totals }: Grouped): string {
  const tables: string[] = [];
  for (let start = 0; start < totals.length; start += CURRENCIES_ABREAST) {
    const currencies = totals.slice(start, start + CURRENCIES_ABREAST).map(({ currency }) => currency);
    const shown = groups.filter(({ currency }) => currencies.includes(currency));
    const lines = [...new Set(shown.map(({ name }) => name))].sort().map((month) => [
      month,
      ...currencies.flatMap((currency) => {
        const group = shown.find((each) => each.name === month && each.currency === currency);
        return SIDES.map((side) => group?.[side]);
      }),
    ]);
    const headings = currencies.flatMap((currency) => SIDES.map((side) => `${inline(currency)} ${side}`));
    tables.push(table(["Month", ...headings], lines));
  }
  return paragraphs("By month:", ...tables);
}

function figures(flow: PeriodReport["totals"][number]): Cell[] {
  return [flow.currency, flow.in, flow.out, flow.net, flow.count];
}
