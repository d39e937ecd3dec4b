import { type CursorPage, cursorSource } from "../sources.ts";
import { walk } from "../walk.ts";
import type { Head, KeptRows } from "./remembered-list.ts";

const MAX_PAGES = 5000;
const RECENT_MS = 10_000;

export interface CatchUpOptions<Row> {
  /**
   * The caller's own request. The first is made on every use, so a caller who may not read the list learns nothing.
   * With `expectsFew`, the list was up to date moments ago, and a short page will probably do.
   */
  fetchPage(cursor: string | undefined, signal?: AbortSignal, expectsFew?: boolean): Promise<CursorPage<Row>>;
  /** Whether an error could mean that a saved cursor is no longer taken. */
  isRefusal(error: unknown): boolean;
  /** Whose view of the list this is. Without a total, only one viewer's calls share a walk. */
  viewer: string;
  /** In epoch milliseconds. */
  deadline: number;
}

interface VisitOptions {
  /** Notes where an unfinished walk goes on. */
  savesPlace?: boolean;
  signal?: AbortSignal | undefined;
  expectsFew?: boolean;
  /** One that was just read. */
  head?: Head;
}

interface Visit<Row> {
  cursor: string | undefined;
  page: CursorPage<Row>;
  /** The rows kept before the request, and this page's other rows, add up to the provider's total. */
  proved: boolean;
  hadNews: boolean;
  /** As it was before the request. */
  head: Head;
}

/**
 * Brings a remembered list up to date, and says whether it is proved to hold every row that the provider had when the
 * call began. The list may be in any order, but a row must stay in it. Only two things are proof: the provider's total,
 * or a walk from the first page to the last that began after the call did. What was read is kept either way.
 */
export async function catchUp<Row>(kept: KeptRows<Row>, options: CatchUpOptions<Row>): Promise<boolean> {
  const { fetchPage, isRefusal, viewer, deadline } = options;
  const { format, turns, walkedFrom } = kept.list;
  const calledAt = performance.now();

  async function visit(cursor: string | undefined, how: VisitOptions = {}): Promise<Visit<Row>> {
    const { savesPlace, signal, expectsFew } = how;
    // Read first: a row that another caller keeps later may be newer than this total, and would stand in for a missed one.
    const head = how.head ?? (await kept.head());
    const page = await fetchPage(cursor, signal, expectsFew);
    const next = page.hasMore === false ? undefined : (page.nextCursor ?? undefined);
    const place = savesPlace && { resume: next, ...(!next && { hasEnded: true }) };
    const numbers = await kept.keep(page.rows, (now) => {
      const holdsLatest = page.total !== undefined && page.rows.some((row) => format.changedAt(row) >= now.latest);
      return { ...(holdsLatest && { tail: next ? undefined : cursor }), ...place };
    });
    const news = numbers.filter((number) => number >= head.count).length;
    const proved = head.count + news - head.surplus === page.total;
    return { cursor, page, proved, hadNews: news > 0, head };
  }

  const unlessRefused = <Value>(read: Promise<Value>): Promise<Value | undefined> =>
    read.catch((error: unknown) => (isRefusal(error) ? undefined : Promise.reject(error)));

  async function visitGrowingEnd(): Promise<Visit<Row>> {
    const head = await kept.head();
    const expectsFew = head.count > 0 && calledAt - kept.list.provedAtOnce < RECENT_MS;
    return (head.tail && (await unlessRefused(visit(head.tail, { head })))) || visit(undefined, { head, expectsFew });
  }

  /** Pages on from `start` until the total is met, or `goesOn` says not to. */
  async function pageOn(start: Visit<Row>, savesPlace: boolean, goesOn = (_: Visit<Row>) => true) {
    let last = start;
    const seen = { laterNews: false, totals: new Set([start.page.total]) };
    const source = cursorSource<Row>({
      keyOf: format.idOf,
      async fetchPage(cursor, signal) {
        if (cursor === undefined) return start.page;
        last = await visit(cursor, { savesPlace, signal });
        seen.laterNews ||= last.hadNews;
        seen.totals.add(last.page.total);
        return last.page;
      },
    });
    const until = (): boolean => last.proved || !goesOn(last);
    const result = await walk(source, { maxPages: MAX_PAGES, deadline, until }, () => undefined);
    return { ...seen, proved: last.proved, complete: result.complete };
  }

  async function walkAll(from: Visit<Row> | undefined, isSecondPass = false): Promise<boolean> {
    const beganAt = from ? calledAt : performance.now();
    const start = from ?? (await visit(undefined));
    const { proved, complete, laterNews, totals } = await pageOn(start, true);
    if (proved || !complete) return proved;
    const { count, surplus } = await kept.head();
    const { total } = start.page;
    if (total !== undefined && totals.size === 1 && count >= total) {
      if (count - total !== surplus) await kept.keep([], () => ({ surplus: count - total }));
      return true;
    }
    // A row that changes can move to a page that was already passed, and with no steady total nothing would show it.
    if (laterNews && !isSecondPass) return walkAll(undefined, true);
    walkedFrom.set(viewer, beganAt);
    return true;
  }

  const first = await visitGrowingEnd();
  kept.list.provedAtOnce = first.proved && first.cursor === undefined ? calledAt : -Infinity;
  if (first.proved) return true;
  const { total, hasMore } = first.page;
  const isWhole = first.cursor === undefined && hasMore === false;
  if (isWhole) return walkAll(first);
  const countThen = (await kept.head()).count;

  return turns.everywhere("walk", deadline, async () => {
    const { count, resume } = await kept.head();
    if ((walkedFrom.get(viewer) ?? -1) >= calledAt) return true;
    const start = count === countThen ? first : await visitGrowingEnd();
    if (start.proved) return true;
    const isWarm = start.head.count > 0;
    if (isWarm && total !== undefined) {
      const bringsNews = ({ hadNews }: Visit<Row>): boolean => hadNews || start.cursor !== undefined;
      if ((await unlessRefused(pageOn(start, false, bringsNews)))?.proved) return true;
    }
    const resumed = resume ? await unlessRefused(visit(resume, { savesPlace: true })) : undefined;
    if (resumed && (await pageOn(resumed, true)).proved) return true;
    if (Date.now() >= deadline) return false;
    // A new first page lets the callers that are waiting share this walk.
    return walkAll(isWarm ? undefined : start);
  });
}
