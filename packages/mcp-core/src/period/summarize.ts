import {
  type Balance,
  type Books,
  BooksReader,
  balanceLine,
  type Carry,
  type Entry,
  type FeeLine,
  FeeTotals,
  type GroupBy,
  type Ledger,
  periodFigures,
  type SavedReader,
  worstStop,
} from "@fintech-mcp/ledger";
import { PeriodTotals, type SavedTotals } from "@fintech-mcp/money";
import type { WalkStop } from "@fintech-mcp/pagination";
import type { RecordsFactory } from "../store/records.ts";
import type { Call } from "../tool/call.ts";
import { fitPage } from "../tool/result-budget.ts";
import { inline } from "../tool/untrusted-text.ts";
import { openContinuations } from "./continuations.ts";
import { longWalker, nextStepAfter } from "./long-walk.ts";
import { checkPeriod, type PeriodArguments } from "./period-input.ts";
import { periodText } from "./period-text.ts";
import { explain, forgiving } from "./provider-faults.ts";
import { buildReport, type PeriodReport } from "./report.ts";

/** How many groups each currency may show, as far as their names leave room. */
const GROUP_LIMITS = [2, 5, 10, Infinity];
const NO_BOOKS: Books = { accounts: [], entries: () => ({ ledgers: [] }), accountsNow: async () => [] };

export interface PeriodRequest {
  args: Omit<PeriodArguments, "group_by"> & { group_by: GroupBy };
  /** Gives the rows, and each account's balances. */
  books?: Books;
  /** Further lists of the period's rows, or all of them where there are no `books`. They may add to the fees, and not to the balances. */
  ledgers?: readonly Ledger[] | ((fees: FeeTotals) => readonly Ledger[]);
  /** What a reader must know about how this provider's rows were dated and counted. */
  notes?: string[];
  /** Further JSON state that the tool gathers from the rows, and needs back when the walk is continued. */
  carry?: Carry;
  /** For a tool that cuts long names itself. Otherwise fewer groups are shown when their names would not fit. */
  shortensNames?: boolean;
}

/** Totals a period for one call. */
export type SummarizePeriod = (request: PeriodRequest) => Promise<PeriodReport>;

interface Checkpoint extends SavedReader {
  totals: SavedTotals;
  fees?: FeeLine[];
}

/**
 * Exact totals for a period: sends progress, stops when cancelled, waits out a short rate limit, and otherwise ends in
 * time with a continuation. The running totals stay on the server, so the last call gives the whole period's figures.
 *
 * @example
 * start(runtime) {
 *   const summarizerFor = periodSummarizer(runtime);
 *   return (call) => ({ summarizePeriod: summarizerFor(call) });
 * }
 * // In the tool, with `input: periodInput` and `output: periodOutput`:
 * const report = await summarizePeriod({ args, ledgers: [ledger({ name: "main", source, movementOf })] });
 * return { text: periodText(report), data: report };
 */
export function periodSummarizer(runtime: {
  records: RecordsFactory;
}): (call: Pick<Call, "caller" | "deadline" | "lane" | "signal" | "progress">) => SummarizePeriod {
  const continuations = openContinuations(runtime);

  return (call) =>
    async ({ args, books = NO_BOOKS, ledgers = [], notes = [], carry, shortensNames }) => {
      checkPeriod(args);
      const fees = new FeeTotals();
      const own = books.entries(args);
      const further = typeof ledgers === "function" ? ledgers(fees) : ledgers;
      const names = [...further, ...own.ledgers].map(({ name }) => name).sort();
      const checkpoints = continuations<Checkpoint>(call.caller, [args.from, args.to, args.group_by, names]);
      const earlier = await checkpoints.load(args.continuation);
      fees.restore(earlier?.fees ?? []);

      const totals = new PeriodTotals(args.group_by, earlier?.totals);
      const reading = { ...own, carry: both(own.carry, carry) };
      const reader = new BooksReader({ ...forgiving(books), entries: () => reading }, args, earlier);
      const longWalk = longWalker(call);
      const add = (entry: Entry): void => {
        totals.add(entry.fee && args.group_by === "type" ? { ...entry, type: "fee" } : entry);
        fees.addEntry(entry);
      };
      const readBooks = async (): Promise<{ periodEnd?: WalkStop; laterEnd?: WalkStop; proved?: Balance[] }> => {
        const periodEnd = await reader.readPeriod(longWalk, add);
        if (periodEnd) return { periodEnd };
        const laterEnd = await reader.readLater(longWalk);
        return laterEnd ? { laterEnd } : { proved: await reader.balances(Boolean(books.detail)) };
      };
      const [read, furtherEnd] = await Promise.all([readBooks(), reader.readBeside(further, longWalk, add)]).catch(
        explain,
      );
      const isPartial = Boolean(read.periodEnd ?? furtherEnd);
      const end = worstStop([read.periodEnd, furtherEnd, read.laterEnd]);
      const stop =
        end && (await checkpoints.keep(end, () => ({ ...reader.save(), totals: totals.save(), fees: fees.lines() })));

      // The totals can be whole while the later entries, which only the balances need, are not.
      const unproved =
        isPartial || !stop
          ? "Not every entry has been read."
          : `Later entries are still unread. ${nextStepAfter(stop)}`;
      const balances: Balance[] =
        (!stop && read.proved) || books.accounts.map(({ id, currency }) => ({ account: id, currency, unproved }));
      const assumed = new Set(balances.flatMap((each) => (each.unproved === undefined && each.assumes) || []));
      const remarks = [
        ...(books.notes ?? []),
        ...notes,
        ...assumed,
        ...(books.detail ? addHiddenCharges(fees, balances) : []),
      ];
      const more = { fees: fees.lines(), balances: balances.map(balanceLine) };
      const partial = isPartial ? stop : undefined;
      const report = (limits: number[]): PeriodReport =>
        buildReport(args, { ...periodFigures(totals, args.group_by, limits.at(-1)), ...more }, partial, remarks);
      const render = (limits: number[]): { text: string; data: PeriodReport } => {
        const data = report(limits);
        return { text: periodText(data), data };
      };
      return shortensNames ? report(GROUP_LIMITS) : fitPage(GROUP_LIMITS, render).result.data;
    };
}

/** Gives a note if some are missing. */
function addHiddenCharges(fees: FeeTotals, balances: Balance[]): string[] {
  const unknown: string[] = [];
  for (const balance of balances) {
    const charges = balance.unproved === undefined && balance.charges;
    if (!charges) unknown.push(inline(balance.account));
    else if (charges.units > 0n) fees.add("onTop", charges);
  }
  if (unknown.length === 0) return [];
  return [`The fees may be higher: those charged on top of payments could not be proved for ${unknown.join(", ")}.`];
}

function both(one: Carry | undefined, other: Carry | undefined): Carry | undefined {
  if (!one || !other) return one ?? other;
  return {
    save: () => [one.save(), other.save()],
    restore(saved) {
      one.restore((saved as unknown[])[0]);
      other.restore((saved as unknown[])[1]);
    },
  };
}
