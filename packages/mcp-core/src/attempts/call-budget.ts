import { setMaxListeners } from "node:events";
import { rateLimitWait } from "@fintech-mcp/pagination";
import pLimit from "p-limit";
import { isRead, type ProviderRequest } from "../provider/provider.ts";
import { UpstreamError } from "../provider/upstream-error.ts";
import type { Call } from "../tool/call.ts";

const ROWS_AT_ONCE = 8;
const READS_AT_ONCE = 16;
const UNSTATED_WAIT_MS = 5000;
const ROWS_PER_PROGRESS = 10;

/** Why a call may have left rows undone. */
export type Stop =
  { cause: "time" | "cancelled" } | { cause: "rate_limit"; seconds: number } | { cause: "fault"; error: unknown };

/** How one call works through many rows: a few at a time, within the provider's rate limit and the host's patience. */
export interface CallBudget<Context> {
  /** Its reads wait out rate limits, and fail when time is up. Its writes are left alone. */
  context: Context;
  /** Starts no row after a stop, and always waits for those that it started. */
  each<Item>(items: Item[], verb: string, work: (item: Item) => Promise<void>): Promise<void>;
  /** True once a rate limit has passed. False for any other error, and for a wait that is too long, which stops. */
  waitOut(error: unknown): Promise<boolean>;
  halt(error: unknown): void;
  stopped(): Stop | undefined;
}

/** When `work` ends, so do the reads that it no longer waits for: they would spend the rate limit of the next call. */
export async function withCallBudget<Context extends Pick<Call, "request" | "signal" | "progress">, Result>(
  context: Context,
  limitMs: number,
  work: (budget: CallBudget<Context>) => Promise<Result>,
): Promise<Result> {
  const over = new AbortController();
  const { signal } = over;
  setMaxListeners(0, signal);
  const timer = setTimeout(() => over.abort(), limitMs);
  const wait = rateLimitWait({ deadline: Date.now() + limitMs, signal, unstatedWaitMs: UNSTATED_WAIT_MS });
  const cancelled = context.signal();
  const limitReads = pLimit(READS_AT_ONCE);
  let halted: Stop | undefined;

  function stopped(): Stop | undefined {
    if (wait.retryAfterSeconds !== undefined) return { cause: "rate_limit", seconds: wait.retryAfterSeconds };
    if (halted) return halted;
    return signal.aborted || cancelled.aborted ? { cause: signal.aborted ? "time" : "cancelled" } : undefined;
  }

  const request: ProviderRequest = async (route, options) => {
    if (!isRead(route)) return context.request(route, options);
    for (;;) {
      try {
        return await limitReads(() => wait.rest().then(() => context.request(route, { ...options, signal })));
      } catch (error) {
        if (await wait.waitOut(error)) continue;
        throw signal.aborted
          ? new UpstreamError("timeout", `${route.method} ${route.path}: the call's time is up`)
          : error;
      }
    }
  };

  async function each<Item>(items: Item[], verb: string, workOn: (item: Item) => Promise<void>): Promise<void> {
    const total = items.length;
    const faults: unknown[] = [];
    let done = 0;
    await pLimit(ROWS_AT_ONCE).map(items, async (item) => {
      if (faults.length > 0 || stopped()) return;
      await workOn(item).catch((error: unknown) => faults.push(error));
      if (++done % ROWS_PER_PROGRESS === 0 || done === total) {
        context.progress({ progress: done, total, message: `${verb} ${done} of ${total} rows` });
      }
    });
    if (faults.length > 0) throw faults[0];
  }

  function halt(error: unknown): void {
    halted ??= stopped() ?? { cause: "fault", error };
  }

  try {
    return await work({ context: { ...context, request }, each, waitOut: wait.waitOut, halt, stopped });
  } finally {
    clearTimeout(timer);
    over.abort();
  }
}
