import { setTimeout as sleep } from "node:timers/promises";

export interface WaitOptions {
  /** In epoch milliseconds. A wait that would end later is not begun. */
  deadline: number;
  /** Ends every wait at once. */
  signal?: AbortSignal | undefined;
  clock?: { now(): number; sleep(ms: number, signal: AbortSignal | undefined): Promise<unknown> } | undefined;
  /** How long to wait when the provider does not say. Default: a minute. */
  unstatedWaitMs?: number | undefined;
  /** Default: 250, so that `Retry-After: 0` does not start a busy loop. */
  minWaitMs?: number | undefined;
}

/** One pause, shared by everything that spends the same rate limit. Neither method throws. */
export interface RateLimitWait {
  /** Call it before a request. Resolves when no pause is in force, with false if the signal has aborted. */
  rest(): Promise<boolean>;
  /** True when `error` was a rate limit that has now passed, so that the request may be made again. */
  waitOut(error: unknown, onWait?: (seconds: number) => void): Promise<boolean>;
  /** Set once the provider has asked for a wait that does not fit before the deadline. */
  retryAfterSeconds?: number;
}

/** Whether an error has `status: 429`. Its `retryAfterMs` is the wait that the provider asked for. */
export function isRateLimit(error: unknown): error is { retryAfterMs?: number | undefined } {
  return (error as { status?: unknown } | null | undefined)?.status === 429;
}

/** @example if (await rateLimitWait({ deadline: Date.now() + 25_000, signal }).waitOut(error)) await retry(); */
export function rateLimitWait(options: WaitOptions): RateLimitWait {
  const { deadline, signal, unstatedWaitMs = 60_000, minWaitMs = 250 } = options;
  const clock = options.clock ?? { now: () => Date.now(), sleep: (ms) => sleep(ms, undefined, { signal }) };
  let resumeAt = 0;
  const wait: RateLimitWait = {
    async rest() {
      // Another request may lengthen the pause while this one sleeps.
      for (let sleptTo = clock.now(); sleptTo < resumeAt && !signal?.aborted; ) {
        sleptTo = resumeAt;
        await clock.sleep(Math.max(0, resumeAt - clock.now()), signal).catch(() => undefined);
      }
      return !signal?.aborted;
    },
    async waitOut(error, onWait) {
      if (!isRateLimit(error)) return false;
      const waitMs = Math.max(error.retryAfterMs ?? unstatedWaitMs, minWaitMs);
      const seconds = Math.ceil(waitMs / 1000);
      if (clock.now() + waitMs >= deadline) {
        wait.retryAfterSeconds = Math.max(wait.retryAfterSeconds ?? 0, seconds);
        return false;
      }
      resumeAt = Math.max(resumeAt, clock.now() + waitMs);
      onWait?.(seconds);
      return wait.rest();
    },
  };
  return wait;
}
