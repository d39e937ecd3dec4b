import { rateLimitWait } from "@fintech-mcp/pagination";
import pLimit from "p-limit";
import { isRead, type ProviderRequest } from "../provider/provider.ts";
import type { Call } from "../tool/call.ts";

const ROWS_AT_ONCE = 8;
const UNSTATED_WAIT_MS = 5000;
const ROWS_PER_PROGRESS = 10;

/** Why a call may have left rows undone. */
export type Stop =
  { cause: "time" | "cancelled" } | { cause: "rate_limit"; seconds: number } | { cause: "fault"; error: unknown };

/** How one call works through many rows: a few at a time, within the provider's rate limit and the call's deadline. */
export interface CallBudget<Context> {
  /** Its reads wait out rate limits. Its writes are left alone. */
  context: Context;
  /** Starts no row after a stop, and always waits for those that it started. */
  each<Item>(items: Item[], verb: string, work: (item: Item) => Promise<void>): Promise<void>;
  /** True once a rate limit has passed. False for any other error, and for a wait that is too long, which stops. */
  waitOut(error: unknown): Promise<boolean>;
  halt(error: unknown): void;
  stopped(): Stop | undefined;
}

export function callBudget<Context extends Pick<Call, "deadline" | "request" | "signal" | "progress">>(
  context: Context,
): CallBudget<Context> {
  const { deadline } = context;
  const wait = rateLimitWait({
    deadline: deadline.workUntil,
    signal: deadline.signal,
    unstatedWaitMs: UNSTATED_WAIT_MS,
  });
  const cancelled = context.signal();
  let halted: Stop | undefined;

  function stopped(): Stop | undefined {
    if (wait.retryAfterSeconds !== undefined) return { cause: "rate_limit", seconds: wait.retryAfterSeconds };
    if (halted) return halted;
    if (Date.now() >= deadline.workUntil) return { cause: "time" };
    return cancelled.aborted ? { cause: "cancelled" } : undefined;
  }

  const request: ProviderRequest = async (route, options) => {
    if (!isRead(route)) return context.request(route, options);
    for (;;) {
      try {
        await wait.rest();
        return await context.request(route, options);
      } catch (error) {
        if (!(await wait.waitOut(error))) throw error;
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

  return { context: { ...context, request }, each, waitOut: wait.waitOut, halt, stopped };
}
