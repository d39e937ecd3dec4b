import { setTimeout as sleep } from "node:timers/promises";
import type { Movement } from "@fintech-mcp/money";
import type { Position } from "@fintech-mcp/pagination";
import type { Call } from "../tool/call.ts";
import { UpstreamError } from "../upstream/upstream-error.ts";
import type { Ledger } from "./ledger.ts";
import type { Stop } from "./report.ts";

const LEDGERS_AT_ONCE = 4;
/** The deadline is the real bound. This one is for a provider that pages for ever and answers at once. */
const MAX_PAGES = 5000;
const PROGRESS_INTERVAL_MS = 500;
const MIN_WAIT_MS = 250;
const UNSTATED_WAIT_MS = 60_000;

/** How far each ledger has been read, by name. One that is missing has not been started. */
export type Places = Map<string, Position | "done">;

/**
 * Reads ledgers side by side from their `places`, which it updates. It returns why it stopped short, if it did;
 * `resumable` is false when a ledger can never be finished from where it is.
 */
export async function walkLedgers(options: {
  ledgers: readonly Ledger[];
  places: Places;
  add(movement: Movement): void;
  deadline: number;
  call: Pick<Call, "signal" | "progress">;
}): Promise<(Stop & { resumable: boolean }) | undefined> {
  const { places, deadline, call } = options;
  const failed = new AbortController();
  const signal = AbortSignal.any([call.signal(), failed.signal]);
  const queue = options.ledgers.filter(({ name }) => places.get(name) !== "done");
  let stop: (Stop & { resumable: boolean }) | undefined;
  let rowsRead = 0;
  let steps = 0;
  let reportedAt = -Infinity;

  const report = (message: string): void => {
    reportedAt = Date.now();
    call.progress({ progress: ++steps, message });
  };
  const add = (movement: Movement): void => {
    rowsRead++;
    options.add(movement);
  };
  const onPage = (): void => {
    if (Date.now() - reportedAt >= PROGRESS_INTERVAL_MS) report(`Read ${rowsRead} rows`);
  };
  // With nothing read, an outage is an error and not a partial result.
  const interruptOn = (error: unknown): boolean =>
    error instanceof UpstreamError && (error.status === 429 || (isOutage(error) && rowsRead + places.size > 0));

  async function finish({ name, walk }: Ledger): Promise<void> {
    while (!stop) {
      const resume = places.get(name) as Position | undefined;
      const result = await walk({ maxPages: MAX_PAGES, deadline, signal, resume, onPage, interruptOn }, add);
      signal.throwIfAborted();
      if (!result.complete && !result.resume) {
        stop = { reason: result.reason, resumable: false };
        return;
      }
      places.set(name, result.resume ?? "done");
      if (result.complete) return;

      const error = result.error as UpstreamError | undefined;
      if (error?.status !== 429) {
        stop ??= { reason: error ? "provider_error" : "time_limit", resumable: true };
        return;
      }
      const waitMs = Math.max(error.retryAfterMs ?? UNSTATED_WAIT_MS, MIN_WAIT_MS);
      const retryAfterSeconds = Math.ceil(waitMs / 1000);
      if (Date.now() + waitMs >= deadline) {
        stop ??= { reason: "rate_limit", retryAfterSeconds, resumable: true };
        return;
      }
      report(`Read ${rowsRead} rows; waiting ${retryAfterSeconds} s for the provider's rate limit`);
      await sleep(waitMs, undefined, { signal });
    }
  }

  async function work(): Promise<void> {
    for (let next = queue.shift(); next; next = queue.shift()) await finish(next);
  }

  try {
    await Promise.all(Array.from({ length: LEDGERS_AT_ONCE }, work));
  } catch (error) {
    failed.abort();
    throw error;
  }
  return stop;
}

function isOutage({ failure, status = 0 }: UpstreamError): boolean {
  return failure === "status" ? status >= 500 : failure !== "malformed";
}
