import { setTimeout as sleep } from "node:timers/promises";
import type { FailureReason, Position, WalkOptions, WalkResult } from "@fintech-mcp/pagination";
import type { Call } from "../tool/call.ts";
import { ToolError } from "../tool/tool-error.ts";
import { UpstreamError } from "../upstream/upstream-error.ts";

/** From the start of a call. Hosts give up at 60 s, and a tool may have one more read to make after its walk. */
const TIME_LIMIT_MS = 40_000;
/** The deadline is the real bound. This one is for a provider that pages for ever and answers at once. */
const MAX_PAGES = 5000;
const PROGRESS_INTERVAL_MS = 500;
const MIN_WAIT_MS = 250;
const UNSTATED_WAIT_MS = 60_000;

/** What a long walk sets on each `walk` that it makes. */
export type WalkBounds = Omit<WalkOptions<unknown>, "filter" | "until" | "limit">;

/** Why a long walk ended early. `time_limit` also stands for a bound on pages or rows. */
export interface WalkStop {
  reason: FailureReason | "time_limit" | "rate_limit" | "provider_error";
  /** Absent when the list can never be finished from where it is. */
  resume?: Position;
  retryAfterSeconds?: number;
}

/** Reads one list from `resume`, calling `walk` again after each wait. Returns nothing once the list is complete. */
export type LongWalk = (
  walk: (bounds: WalkBounds) => Promise<WalkResult>,
  resume: Position | undefined,
) => Promise<WalkStop | undefined>;

/**
 * The walks of one tool call, which share its time. They send progress, throw when it is cancelled, and wait out a rate
 * limit if time allows. When one throws, the others stop too.
 *
 * @example
 * const longWalk = longWalker(call, Date.now());
 * const stop = await longWalk((bounds) => walk(source, bounds, visit), undefined);
 */
export function longWalker(call: Pick<Call, "signal" | "progress">, startedAt: number): LongWalk {
  const deadline = startedAt + TIME_LIMIT_MS;
  const failed = new AbortController();
  const signal = AbortSignal.any([call.signal(), failed.signal]);
  let rowsRead = 0;
  let steps = 0;
  let reportedAt = -Infinity;

  function report(more = ""): void {
    reportedAt = Date.now();
    call.progress({ progress: ++steps, message: `Read ${rowsRead} rows${more}` });
  }

  // With nothing read, an outage is an error and not a partial result.
  const interruptOn = (error: unknown): boolean =>
    error instanceof UpstreamError && (error.status === 429 || (rowsRead > 0 && isOutage(error)));

  async function walkOnce(walk: Parameters<LongWalk>[0], resume: Position | undefined): Promise<WalkResult> {
    let counted = 0;
    const count = ({ scanned }: { scanned: number }): void => {
      rowsRead += scanned - counted;
      counted = scanned;
    };
    const onPage: WalkBounds["onPage"] = (progress) => {
      count(progress);
      if (Date.now() - reportedAt >= PROGRESS_INTERVAL_MS) report();
    };
    const result = await walk({ maxPages: MAX_PAGES, deadline, signal, resume, onPage, interruptOn });
    signal.throwIfAborted();
    count(result);
    return result;
  }

  const finish: LongWalk = async (walk, from) => {
    for (let resume = from; ; ) {
      const result = await walkOnce(walk, resume);
      if (result.complete) return undefined;
      if (!result.resume) return { reason: result.reason };
      resume = result.resume;
      const error = result.error as UpstreamError | undefined;
      if (error?.status !== 429) return { reason: error ? "provider_error" : "time_limit", resume };

      const waitMs = Math.max(error.retryAfterMs ?? UNSTATED_WAIT_MS, MIN_WAIT_MS);
      const retryAfterSeconds = Math.ceil(waitMs / 1000);
      if (Date.now() + waitMs >= deadline) return { reason: "rate_limit", retryAfterSeconds, resume };
      report(`; waiting ${retryAfterSeconds} s for the provider's rate limit`);
      await sleep(waitMs, undefined, { signal });
    }
  };

  return (walk, resume) =>
    finish(walk, resume).catch((error) => {
      failed.abort();
      throw call.signal().aborted ? new ToolError("The call was cancelled.") : error;
    });
}

function isOutage({ failure, status = 0 }: UpstreamError): boolean {
  return failure === "status" ? status >= 500 : failure !== "malformed";
}
