import type { CursorPage } from "@fintech-mcp/pagination";

type FetchPage<Row> = (cursor: string | undefined, signal: AbortSignal) => Promise<CursorPage<Row>>;

/**
 * Asks for a list's next page as soon as one arrives for which `isWanted` holds, so that it is there when the work on
 * that one is done. A walk that stops there has wasted one request.
 */
export function readAhead<Row>(
  fetchPage: FetchPage<Row>,
  isWanted: (page: CursorPage<Row>) => boolean,
): FetchPage<Row> {
  let ahead: { cursor: string; page: Promise<CursorPage<Row>> } | undefined;
  return async (cursor, signal) => {
    const early = ahead?.cursor === cursor ? ahead?.page : undefined;
    ahead = undefined;
    const page = await (early ?? fetchPage(cursor, signal));
    const { nextCursor } = page;
    if (nextCursor && isWanted(page)) {
      ahead = { cursor: nextCursor, page: fetchPage(nextCursor, signal) };
      // The walk meets a failure when it asks for that page, which it may never do.
      ahead.page.catch(() => undefined);
    }
    return page;
  };
}
