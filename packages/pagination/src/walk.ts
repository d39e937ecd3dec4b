import { PromisedOrder } from "./order.ts";
import { type Position, START } from "./position.ts";
import { SeenRows } from "./seen-rows.ts";
import type { Page, PageAddress, Source } from "./sources.ts";
import { Trail } from "./trail.ts";

export interface WalkOptions<Row> {
  /** The most pages to read. Finding the place to resume from does not count. */
  maxPages: number;
  /** Applied before `limit`. */
  filter?: ((row: Row) => boolean) | undefined;
  /** The most matching rows to take. */
  limit?: number | undefined;
  /**
   * A UTC day or time, in ISO 8601, before which no row is wanted. The walk ends early only where the source's
   * `newestFirstBy` proves that nothing is left. It drops no row, so `filter` as well.
   */
  since?: string | undefined;
  /** True of the first row beyond the range wanted. The walk takes your word and ends there, so for dates use `since`. */
  until?: ((row: Row) => boolean) | undefined;
  /** When to stop, in epoch milliseconds, even in the middle of a request. */
  deadline?: number | undefined;
  now?: (() => number) | undefined;
  signal?: AbortSignal | undefined;
  resume?: Position | undefined;
  /** Set by a long walk, so that it still knows a repeat after a wait. */
  seen?: SeenRows | undefined;
  /** Picks the errors, such as a rate limit, that end the walk as `interrupted`. Any other is thrown. */
  interruptOn?: ((error: unknown) => boolean) | undefined;
  /** Called after each page that the walk goes on from. */
  onPage?: ((progress: WalkProgress) => void | Promise<void>) | undefined;
}

export interface WalkProgress {
  pages: number;
  /** Distinct rows looked at. */
  scanned: number;
  matched: number;
  /** The size of the whole list, if the provider gives it. */
  total: number | undefined;
}

/** The walk stopped at one of its own bounds, and can be resumed. */
export type PauseReason = "limit" | "page_cap" | "deadline" | "aborted" | "interrupted";

/**
 * The provider's paging failed, so resuming would not help.
 * - `truncated`: there may be more rows, but it gave no way to ask for them.
 * - `cursor_loop`: it gave a cursor that had been used already.
 * - `shifted`: the list changed so that rows may have been missed, or rows without keys may have come twice.
 * - `count_mismatch`: its rows do not add up to its own total.
 */
export type FailureReason = "truncated" | "cursor_loop" | "shifted" | "count_mismatch";

export type WalkEnd =
  | { complete: true; reason?: undefined; resume?: undefined }
  | {
      complete: false;
      reason: PauseReason;
      resume: Position;
      /** True when a further match was seen. Otherwise there may or may not be one. */
      moreMatches: boolean;
      /** What `interruptOn` picked. */
      error?: unknown;
    }
  | { complete: false; reason: FailureReason; resume?: undefined };

/** `readBackTo` is a time that no unread row is later than, where a promised order proves one. */
export type WalkResult = WalkProgress & WalkEnd & { readBackTo?: string | undefined };

/**
 * Hands each matching row to `visit` once, in order, holding one page at a time.
 * `complete` is true only when the list's end, its promised order or `until` proved that no row is left.
 * @example const { complete } = await walk(ledger, { maxPages: 500 }, (row) => totals.add(row));
 */
export async function walk<Row>(
  source: Source<Row>,
  options: WalkOptions<Row>,
  visit: (row: Row) => void,
): Promise<WalkResult> {
  const { maxPages, filter, since, until, limit = Infinity, deadline = Infinity, now = Date.now } = options;
  if (!(maxPages >= 1 && limit >= 1)) throw new RangeError("maxPages and limit must be at least 1.");
  const trail = new Trail(source, options.resume ?? START, options.seen ?? new SeenRows());
  const order = new PromisedOrder(source, options.resume?.brokenOrders);
  const finish = (): WalkEnd => (trail.mayHaveRepeated ? fail("shifted") : { complete: true });
  const progress: WalkProgress = { pages: 0, scanned: 0, matched: 0, total: undefined };
  const pause = (reason: PauseReason, detail?: { moreMatches: true } | { error: unknown }): WalkEnd => ({
    complete: false,
    reason,
    resume: { ...trail.position(), brokenOrders: order.broken },
    moreMatches: false,
    ...detail,
  });

  function passRows(address: PageAddress, rows: readonly Row[], start: number): WalkEnd | undefined {
    for (let index = start; index < rows.length; index++) {
      const row = rows[index] as Row;
      if (trail.isRepeat(row)) continue;
      if (until?.(row)) return finish();
      if (!filter || filter(row)) {
        if (progress.matched >= limit) return pause("limit", { moreMatches: true });
        visit(row);
        progress.matched++;
      }
      trail.pass(address, rows, index);
      order.see(row);
      progress.scanned++;
    }
    return trail.overrun ? fail("count_mismatch") : undefined;
  }

  async function passPages(): Promise<WalkEnd> {
    let address = options.resume?.page ?? null;
    const used = new Set<PageAddress>();
    for (let pagesLeft = maxPages; ; ) {
      if (options.signal?.aborted) return pause("aborted");
      if (now() >= deadline) return pause("deadline");
      let page: Page<Row> | "aborted" | "deadline";
      try {
        page = await readInTime(source, address, deadline - now(), options.signal);
      } catch (error) {
        if (options.interruptOn?.(error)) return pause("interrupted", { error });
        throw error;
      }
      if (typeof page === "string") return pause(page);
      used.add(address);
      progress.pages++;
      progress.total = page.total;

      const { rows, next } = page;
      const loops = typeof next === "object" && used.has(next.address);
      // A provider that ignores the cursor sends the same page again, and only keys could tell its rows from new ones.
      if (loops && (!source.keyOf || trail.searching)) return fail("cursor_loop");
      const searching = trail.searching;
      const start = trail.enter(page);
      if (start === "shifted") return fail(start);
      if (start === "rewind") {
        if (--pagesLeft < 1) return pause("page_cap");
        address = trail.position().page;
        used.clear();
        continue;
      }
      const end = passRows(address, rows, start);
      if (end) return end;
      if (since && (order.readBackTo ?? since) < since) return finish();
      if (loops) return fail("cursor_loop");
      if (next === "unreachable") return fail("truncated");
      if (next === "end") return trail.short ? fail("count_mismatch") : finish();

      address = next.address;
      trail.leave(address);
      if (progress.matched >= limit) return pause("limit");
      if (!(searching && start === rows.length) && --pagesLeft < 1) return pause("page_cap");
      await options.onPage?.({ ...progress });
    }
  }

  const end = await passPages();
  return { ...progress, ...end, readBackTo: order.readBackTo };
}

/**
 * A `walk` that gathers the matching rows.
 * @example const { rows, complete } = await collect(cards, { maxPages: 10, limit: 25, filter: isFrozen });
 */
export async function collect<Row>(
  source: Source<Row>,
  options: WalkOptions<Row>,
): Promise<WalkResult & { rows: Row[] }> {
  const rows: Row[] = [];
  return { ...(await walk(source, options, (row) => rows.push(row))), rows };
}

function fail(reason: FailureReason): WalkEnd {
  return { complete: false, reason };
}

/** The longest delay that `setTimeout` takes. */
const MAX_TIMER_MS = 2 ** 31 - 1;
const NEVER = new AbortController().signal;

/** Gives up on time even if the source ignores its signal. */
function readInTime<Row>(
  source: Source<Row>,
  address: PageAddress,
  timeLeftMs: number,
  signal: AbortSignal | undefined,
): Promise<Page<Row> | "aborted" | "deadline"> {
  if (!signal && timeLeftMs > MAX_TIMER_MS) return source.read(address, NEVER);
  const request = new AbortController();
  const gaveUp = new Promise<"aborted" | "deadline">((resolve) => {
    request.signal.addEventListener("abort", () => resolve(signal?.aborted ? "aborted" : "deadline"));
  });
  const giveUp = (): void => request.abort();
  const timer = setTimeout(giveUp, Math.min(timeLeftMs, MAX_TIMER_MS));
  signal?.addEventListener("abort", giveUp);
  return Promise.race([gaveUp, source.read(address, request.signal)]).finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  });
}
