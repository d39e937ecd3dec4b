import { collect, type Source } from "@fintech-mcp/pagination";
import { addDays, DAY_MS, isInPeriod, type Period } from "./days.ts";

/** A longer list waits on the provider's rate limit more than on its round trips, and would fill memory. */
const MAX_PAGES = 20;
/** Slices are aimed at this share of a page, so that few need a second. */
const PAGE_SHARE = 0.75;
/** Slices that do not finish are lost, so they must leave a call time to get further page by page. */
const MAX_WAIT_MS = 5000;
const YEAR_DAYS = 366;

/**
 * A period of a list that the provider filters by day, in fewer round trips. When the first page shows that a few more
 * follow, the earlier days are asked for side by side, and the whole list is given as one page. That happens only if the
 * rows add up to the provider's own count. After any failure or doubt, the list is read page by page.
 *
 * @example slicedByDay({ period, sourceOf: (days) => ledgerOf(account, days), dayOf: (row) => row.day })
 */
export function slicedByDay<Row>(options: {
  period: Period;
  sourceOf(period: Period): Source<Row>;
  dayOf(row: Row): string;
}): Source<Row> {
  const { period, sourceOf, dayOf } = options;
  const whole = sourceOf(period);

  async function readAll(rows: readonly Row[], total: number, signal: AbortSignal): Promise<Row[] | undefined> {
    const days = rows.map(dayOf);
    const isNewestFirst = days.every((day, at) => isInPeriod(day, period) && day <= (days[at - 1] ?? day));
    if (!isNewestFirst || total <= 2 * rows.length || total > MAX_PAGES * rows.length) return undefined;
    // The page may end in the middle of its oldest day, so that day is read again.
    const newest = rows.filter((row) => dayOf(row) !== days.at(-1));
    const failed = new AbortController();
    const bounds = {
      maxPages: MAX_PAGES,
      deadline: Date.now() + MAX_WAIT_MS,
      interruptOn: () => true,
    };
    const slices = slicesAfter(days, total - newest.length, period).map(async (slice) => {
      // Slices that keep to their own days share no row, so the count shows whether any row is missing.
      const until = (row: Row): boolean => !isInPeriod(dayOf(row), slice);
      const stop = AbortSignal.any([signal, failed.signal]);
      const read = await collect(sourceOf(slice), { ...bounds, until, signal: stop });
      if (!read.complete) failed.abort();
      return read.rows;
    });
    const all = newest.concat(...(await Promise.all(slices)));
    return !failed.signal.aborted && all.length === total ? all : undefined;
  }

  return {
    ...whole,
    async read(address, signal) {
      const page = await whole.read(address, signal);
      const rows =
        address === null && typeof page.next === "object" && (await readAll(page.rows, page.total ?? 0, signal));
      return rows ? { rows, next: "end", total: page.total } : page;
    },
  };
}

/** Covers the period from its start to the first page's oldest day, newest first. `days` are that page's. */
function slicesAfter(days: string[], rowsLeft: number, { from }: Period): Period[] {
  const oldest = days.at(-1) as string;
  const daysFrom = (start: string, end: string): number => (Date.parse(end) - Date.parse(start)) / DAY_MS + 1;
  const pagesLeft = rowsLeft / days.length;
  // A period may begin long before its first row, so past a year the first page's pace says how far back rows go.
  const likelyDays = Math.max(YEAR_DAYS, daysFrom(oldest, days[0] as string) * pagesLeft);
  const reach = Math.min(likelyDays, from ? daysFrom(from, oldest) : Infinity);
  const width = Math.ceil(reach / Math.ceil(pagesLeft / PAGE_SHARE));
  const count = Math.ceil(reach / width);
  return Array.from({ length: count }, (_, at) => ({
    from: at === count - 1 ? from : addDays(oldest, 1 - (at + 1) * width),
    to: addDays(oldest, -at * width),
  }));
}
