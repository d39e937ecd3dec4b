import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type ProviderRequest, ToolError, UpstreamError } from "@fintech-mcp/mcp-core";
import pLimit from "p-limit";
import type { SokinContext } from "../context.ts";
import { causeText } from "../payments/submit-refusals.ts";

/**
 * A send that begins at the last moment has 30 seconds more, which is still inside a host's 60. This is also no longer
 * than a look-back's own limit, so a slow one fails here instead of passing with part of its period.
 */
const TIME_LIMIT_MS = 25_000;
const ROWS_AT_ONCE = 8;
const READS_AT_ONCE = 16;
const MIN_WAIT_MS = 250;
const DEFAULT_WAIT_MS = 5000;
const ROWS_PER_PROGRESS = 10;

/** How one call works through a batch: a few rows at a time, within Sokin's rate limit and the host's patience. */
export interface Pace {
  /** Its reads wait out rate limits, and fail when time is up. Its writes are left alone. */
  context: SokinContext;
  /** Starts no row after a halt, and always waits for those that it started. */
  each<Item>(items: Item[], verb: string, work: (item: Item) => Promise<void>): Promise<void>;
  /** True once a rate limit has passed. False for any other error, and for a wait that is too long, which halts. */
  waitOut(error: unknown): Promise<boolean>;
  halt(error: unknown): void;
  /** Why rows may be left, as a sentence. */
  pause(): string | undefined;
}

/** When `work` ends, so do the reads that it no longer waits for: they would spend the rate limit of the next call. */
export async function withPace<Result>(context: SokinContext, work: (pace: Pace) => Promise<Result>): Promise<Result> {
  const over = new AbortController();
  const timer = setTimeout(() => over.abort(), TIME_LIMIT_MS);
  try {
    return await work(startPace(context, over.signal));
  } finally {
    clearTimeout(timer);
    over.abort();
  }
}

function startPace(context: SokinContext, signal: AbortSignal): Pace {
  const deadline = Date.now() + TIME_LIMIT_MS;
  setMaxListeners(2 * READS_AT_ONCE, signal);
  const cancelled = context.signal();
  const limitReads = pLimit(READS_AT_ONCE);
  let resumeAt = 0;
  let halted: string | undefined;

  function pause(): string | undefined {
    if (halted) return halted;
    if (signal.aborted) return "One call had no time for every row.";
    return cancelled.aborted ? "The call was cancelled." : undefined;
  }

  async function rest(): Promise<void> {
    if (resumeAt > Date.now()) await sleep(resumeAt - Date.now());
  }

  async function waitOut(error: unknown): Promise<boolean> {
    if (!(error instanceof UpstreamError) || error.status !== 429) return false;
    const waitMs = Math.max(error.retryAfterMs ?? DEFAULT_WAIT_MS, MIN_WAIT_MS);
    if (Date.now() + waitMs >= deadline) {
      halted = `Sokin's rate limit was reached, so wait ${Math.ceil(waitMs / 1000)} seconds.`;
      return false;
    }
    resumeAt = Math.max(resumeAt, Date.now() + waitMs);
    await rest();
    return true;
  }

  const request: ProviderRequest = async (route, options) => {
    if (!(route.read ?? route.method === "GET")) return context.request(route, options);
    for (;;) {
      try {
        return await limitReads(() => rest().then(() => context.request(route, { ...options, signal })));
      } catch (error) {
        if (await waitOut(error)) continue;
        throw signal.aborted ? new ToolError("Sokin did not answer in time") : error;
      }
    }
  };

  return {
    context: { ...context, request },
    async each(items, verb, work) {
      const total = items.length;
      const faults: unknown[] = [];
      let done = 0;
      await pLimit(ROWS_AT_ONCE).map(items, async (item) => {
        if (faults.length > 0 || pause()) return;
        await work(item).catch((error: unknown) => faults.push(error));
        if (++done % ROWS_PER_PROGRESS === 0 || done === total) {
          context.progress({ progress: done, total, message: `${verb} ${done} of ${total} rows` });
        }
      });
      if (faults.length > 0) throw faults[0];
    },
    waitOut,
    halt(error) {
      halted ??= pause() ?? `The work stopped early: ${causeText(error)}.`;
    },
    pause,
  };
}
