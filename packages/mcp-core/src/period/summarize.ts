import { hash, randomBytes } from "node:crypto";
import { type Ledger, periodFigures, readLedgers } from "@fintech-mcp/ledger";
import { MoneyError, PeriodTotals, type SavedTotals } from "@fintech-mcp/money";
import type { Position, WalkStop } from "@fintech-mcp/pagination";
import type { RecordsFactory } from "../store/records.ts";
import type { Call } from "../tool/call.ts";
import { ToolError } from "../tool/tool-error.ts";
import { longWalker, type Stop } from "./long-walk.ts";
import { checkPeriod, type PeriodArguments } from "./period-input.ts";
import { buildReport, type PeriodReport } from "./report.ts";

const CONTINUATION_MINUTES = 30;
const MAX_CONTINUATIONS_PER_USER = 20;

export interface PeriodRequest {
  args: PeriodArguments;
  /** Everything that holds the period's rows. A continuation fits only the same names. */
  ledgers: readonly Ledger[];
  /** What a reader must know about how this provider's rows were dated and counted. */
  notes?: string[];
  /** Further JSON state that the tool gathers from the rows, and needs back when the walk is continued. */
  carry?: { save(): unknown; restore(saved: unknown): void };
}

/** Totals a period for one call. */
export type SummarizePeriod = (request: PeriodRequest) => Promise<PeriodReport>;

/** A walk that was cut short. It is never changed, so a call that a host repeats counts nothing twice. */
interface Checkpoint {
  query: string;
  places: [string, Position | "done"][];
  totals: SavedTotals;
  carried: unknown;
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
}): (call: Pick<Call, "caller" | "signal" | "progress">) => SummarizePeriod {
  const checkpoints = runtime.records<Checkpoint>("period", 1);

  return (call) => {
    // The reads that a tool makes before its walk count against the same limit.
    const startedAt = Date.now();
    return async ({ args, ledgers, notes = [], carry }) => {
      checkPeriod(args);
      const { userId, scopes } = call.caller;
      // Scopes are part of the query, or a token with fewer of them could read names that another had gathered.
      const names = ledgers.map(({ name }) => name).sort();
      const query = hash("sha256", JSON.stringify([args.from, args.to, args.group_by, names, [...scopes].sort()]));
      const earlier = args.continuation
        ? checked(await checkpoints.get(`${userId}:${args.continuation}`), query)
        : undefined;
      if (earlier) carry?.restore(earlier.carried);

      const totals = new PeriodTotals(args.group_by, earlier?.totals);
      const places = new Map(earlier?.places);
      const reading = { period: args, places, longWalk: longWalker(call, startedAt) };
      const end = await readLedgers(ledgers, reading, (entry) => totals.add(entry)).catch(explain);
      const figures = periodFigures(totals, args.group_by);
      if (!end) return buildReport(args, figures, undefined, notes);

      const { resume, ...stop }: Stop & WalkStop = end;
      if (resume) {
        stop.continuation = randomBytes(9).toString("hex");
        const checkpoint = { query, places: [...places], totals: totals.save(), carried: carry?.save() };
        const cap = { owner: userId, max: MAX_CONTINUATIONS_PER_USER };
        await checkpoints.set(`${userId}:${stop.continuation}`, checkpoint, CONTINUATION_MINUTES * 60_000, cap);
      }
      return buildReport(args, figures, stop, notes);
    };
  };
}

function checked(checkpoint: Checkpoint | undefined, query: string): Checkpoint {
  if (checkpoint?.query === query) return checkpoint;
  throw new ToolError(
    checkpoint
      ? "Error: that continuation was made for other arguments, accounts or permissions. Repeat the earlier call's arguments, or leave continuation out to start again."
      : `Error: that continuation is unknown or over ${CONTINUATION_MINUTES} minutes old, or ${MAX_CONTINUATIONS_PER_USER} newer ones have replaced it. Leave it out to start again.`,
  );
}

export function explain(error: unknown): never {
  if (!(error instanceof MoneyError)) throw error;
  throw new ToolError(
    `Error: the provider sent an amount that cannot be read exactly, so there is no total. ${error.message}`,
  );
}
