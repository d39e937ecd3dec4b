import type { ProviderRequest, Route } from "@fintech-mcp/mcp-core";
import { cursorSource, type Source } from "@fintech-mcp/pagination";
import { z } from "zod";

const MAX_PAGE_SIZE = 200;

/** Opens one of SorenPay's lists, newest first. Pages are as large as SorenPay allows, unless `pageSize` is given. */
export type PagedList<Row> = (request: ProviderRequest, pageSize?: number) => Source<Row>;

/**
 * `limit`, `cursor` and `nextCursor` are assumed. A provider that ignores them sends no `nextCursor`, and its one page
 * is then the whole list only if it is not full: short of `fixedSize` where one is documented, and not exactly `limit`.
 */
export function pagedList<Row extends { id: string }>(list: {
  route: Route;
  params?: Record<string, string>;
  /** The reply's key for the rows. */
  key: string;
  /** Also the allow-list: a field that it does not name goes no further. */
  row: z.ZodType<Row>;
  fixedSize?: number;
  newestFirstBy?: Source<Row>["newestFirstBy"];
}): PagedList<Row> {
  const { route, params, key, fixedSize = Infinity } = list;
  const schema = z.object({
    [key]: z.array(list.row),
    nextCursor: z.string().nullish(),
    hasMore: z.boolean().optional(),
  });
  return (request, limit = MAX_PAGE_SIZE) =>
    cursorSource({
      keyOf: (row) => row.id,
      newestFirstBy: list.newestFirstBy,
      async fetchPage(cursor, signal) {
        const reply = await request(route, { schema, params, query: { limit, cursor }, signal });
        const rows = reply[key] as Row[];
        const { nextCursor, hasMore } = reply as { nextCursor?: string | null; hasMore?: boolean };
        const whole = nextCursor === undefined && rows.length < fixedSize && rows.length !== limit;
        return { rows, hasMore, nextCursor: whole ? null : nextCursor };
      },
    });
}
