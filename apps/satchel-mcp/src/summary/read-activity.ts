import { isInPeriod, utcDay } from "@fintech-mcp/ledger";
import { ToolError } from "@fintech-mcp/mcp-core";
import { checkPeriod, type PeriodArguments, type PeriodReport } from "@fintech-mcp/mcp-core/period";
import type { SatchelContext } from "../context.ts";
import { dayOf } from "../provider/history.ts";
import type { Account } from "../provider/redact.ts";
import { MAX_PAGE_SIZE, type TransactionPage } from "../provider/satchel.ts";
import { NARRATIVES } from "../scopes.ts";
import { customerBooks } from "./books.ts";
import { Findings } from "./findings.ts";
import { byMerchant } from "./movement.ts";

const EARLIEST_DAY = "1970-01-01";
const NO_FEES_ON_TOP = "Without from or to, fees leaves out those that were charged on top of payments.";

/** The halves of a summary, of which a caller may ask for one. */
export const PARTS = ["totals", "merchants"] as const;
export type Part = (typeof PARTS)[number];

type Arguments = Partial<PeriodArguments> & Pick<PeriodArguments, "group_by"> & { only?: Part | undefined };

export interface Activity {
  /** False when the rows are simply the newest ones, and the report's dates are theirs. */
  forPeriod: boolean;
  report: PeriodReport;
  findings: Findings;
  accounts: Account[];
}

/** Totals a whole period when either end of one is given, and otherwise the newest page of transactions. */
export async function readActivity({ only, ...args }: Arguments, context: SatchelContext): Promise<Activity> {
  const { satchel } = context;
  const forPeriod = Boolean(args.from ?? args.to);
  const today = utcDay(Date.now());
  const asked = { ...args, from: args.from ?? EARLIEST_DAY, to: args.to ?? today };
  checkPeriod(asked);
  if (args.continuation && !forPeriod) {
    throw new ToolError("Error: continuation needs the same from and to as the call that returned it.");
  }
  if (args.group_by === "counterparty" && !satchel.withNarratives) {
    throw new ToolError(
      `Error: grouping by counterparty needs the ${NARRATIVES} scope. Group by month or type instead.`,
    );
  }

  const [accounts, first] = await Promise.all([
    satchel.accounts(),
    args.continuation ? undefined : satchel.transactions(1, MAX_PAGE_SIZE),
  ]);
  const findings = new Findings();
  findings.availableCount = first?.total ?? 0;
  function total(period: PeriodArguments, page: TransactionPage | undefined): Promise<PeriodReport> {
    const books = customerBooks(satchel, accounts, {
      first: page,
      label(entry, { state }) {
        if (!isInPeriod(entry.date, period)) return entry;
        const named = byMerchant(entry);
        findings.add(named, state);
        return named;
      },
    });
    // The newest page may begin in the middle of a day, so it has no opening balance.
    const source = forPeriod && only !== "merchants" ? { books } : { ledgers: books.entries(period).ledgers };
    return context.summarizePeriod({ args: period, ...source, carry: findings });
  }
  if (forPeriod || !first) return { forPeriod, accounts, findings, report: await total(asked, first) };

  const days = first.rows.map(dayOf).sort();
  const covered = { ...args, from: days[0] ?? today, to: days.at(-1) ?? today };
  const onePage = { ...first, totalPages: 1, total: first.rows.length };
  // The usual notes speak of a period, and nobody asked for one.
  const report = { ...(await total(covered, onePage)), notes: [NO_FEES_ON_TOP] };
  const isEverything = first.totalPages === 1 && report.rowsInPeriod === first.total;
  return { forPeriod, accounts, findings, report: isEverything ? report : asPartial(report) };
}

function asPartial(report: PeriodReport): PeriodReport {
  const nextStep =
    "Only the newest transactions were read, so even the first of these days may be cut short. For a period's totals, " +
    "call this tool with from and to.";
  return { ...report, complete: false, incomplete: { reason: "truncated", nextStep } };
}
