import type { Position } from "./position.ts";
import { isRateLimit, rateLimitWait, type WaitOptions } from "./rate-limit-wait.ts";
import { SeenRows } from "./seen-rows.ts";
import type { FailureReason, WalkOptions, WalkResult } from "./walk.ts";

/** The deadline is the real bound. This one is for a provider that pages for ever and answers at once. */
const MAX_PAGES = 5000;

/** What a long walk sets on each `walk` that it makes. */
export type WalkBounds = Omit<WalkOptions<unknown>, "filter" | "since" | "until" | "limit">;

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
  resume?: Position | undefined,
) => Promise<WalkStop | undefined>;

export interface LongWalkOptions extends WaitOptions {
  /** Picks the errors that end a walk resumably. With nothing read yet, they are thrown like any other. */
  isOutage?(error: unknown): boolean;
  /** Called after each page, and with `waitSeconds` before each wait. The next page waits for a promise that it returns. */
  onProgress?(rowsRead: number, waitSeconds?: number): unknown;
}

/**
 * Walks that share a deadline, and wait out a rate limit if time allows. When one throws or is aborted, all throw.
 * @example const stop = await longWalks({ deadline })((bounds) => walk(source, bounds, visit));
 */
export function longWalks({ isOutage, onProgress, ...options }: LongWalkOptions): LongWalk {
  const { deadline, clock } = options;
  const failed = new AbortController();
  const signal = AbortSignal.any([options.signal ?? failed.signal, failed.signal]);
  const wait = rateLimitWait({ ...options, signal });
  const interruptOn = (error: unknown): boolean => isRateLimit(error) || (rowsRead > 0 && isOutage?.(error) === true);
  const bounds = { maxPages: MAX_PAGES, deadline, now: clock && (() => clock.now()), signal, interruptOn };
  let rowsRead = 0;

  const finish: LongWalk = async (walk, resume) => {
    const seen = new SeenRows();
    for (;;) {
      let counted = 0;
      const onPage = async ({ scanned }: { scanned: number }): Promise<void> => {
        rowsRead += scanned - counted;
        counted = scanned;
        await onProgress?.(rowsRead);
      };
      const result = await walk({ ...bounds, resume, seen, onPage });
      signal.throwIfAborted();
      rowsRead += result.scanned - counted;
      if (result.complete) return undefined;
      if (!result.resume) return { reason: result.reason };
      resume = result.resume;
      if (!isRateLimit(result.error)) return { reason: result.error ? "provider_error" : "time_limit", resume };
      if (await wait.waitOut(result.error, (seconds) => onProgress?.(rowsRead, seconds))) continue;
      signal.throwIfAborted();
      return { reason: "rate_limit", retryAfterSeconds: wait.retryAfterSeconds, resume };
    }
  };

  return (walk, resume) =>
    finish(walk, resume).catch((error) => {
      failed.abort(error);
      throw error;
    });
}
