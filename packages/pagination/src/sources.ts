/** Names a page: a provider's cursor, a page number, or `null` for the first page. */
export type PageAddress = string | number | null;

/** One page, in the form that a walk reads. */
export interface Page<Row> {
  rows: readonly Row[];
  /** `"end"` only when the provider said so; `"unreachable"` when there may be more but no way to ask for it. */
  next: { address: PageAddress } | "end" | "unreachable";
  total: number | undefined;
}

/** A list that can be read a page at a time. Make one with `cursorSource` or `numberedSource`. */
export interface Source<Row> {
  /** Whether a page's rows change when rows before it are added or removed. */
  shifts: boolean;
  keyOf: ((row: Row) => string | number) | undefined;
  newestFirstBy?: NewestFirstBy<Row>;
  read(address: PageAddress, signal: AbortSignal): Promise<Page<Row>>;
}

/**
 * Give it only if the provider documents the list as newest first: a row's UTC time in ISO 8601. Where the provider does
 * not say which of a row's times sorts the list, give each.
 */
type NewestFirstBy<Row> = readonly ((row: Row) => string)[] | undefined;

export interface CursorPage<Row> {
  rows: readonly Row[];
  /** Without `hasMore`, `null` proves the end and `undefined` leaves it unknown. */
  nextCursor?: string | null | undefined;
  hasMore?: boolean | undefined;
  /** The size of the whole list. Give it only if it counts exactly the rows that paging will return. */
  total?: number | undefined;
}

/**
 * A list paged by cursor. Give `keyOf` when rows have a unique id, so that repeated rows are dropped.
 * @example cursorSource({ keyOf: (card) => card.id, fetchPage: (cursor) => api.cards({ cursor }) })
 */
export function cursorSource<Row>(options: {
  fetchPage(cursor: string | undefined, signal: AbortSignal): Promise<CursorPage<Row>>;
  keyOf?: (row: Row) => string | number;
  newestFirstBy?: NewestFirstBy<Row>;
}): Source<Row> {
  return {
    shifts: false,
    keyOf: options.keyOf,
    newestFirstBy: options.newestFirstBy,
    async read(address, signal) {
      const page = await options.fetchPage(address === null ? undefined : String(address), signal);
      return { rows: page.rows, next: afterCursorPage(page), total: page.total };
    },
  };
}

function afterCursorPage({ hasMore, nextCursor }: CursorPage<unknown>): Page<unknown>["next"] {
  if (hasMore === false) return "end";
  if (nextCursor) return { address: nextCursor };
  return hasMore === undefined && nextCursor === null ? "end" : "unreachable";
}

export interface NumberedPage<Row> {
  rows: readonly Row[];
  /** Zero is taken as one empty page. */
  totalPages: number;
  /** The size of the whole list, which is how a walk notices that pages have shifted. */
  total: number;
}

/**
 * A list paged by number, from 1. Keep the page size the same for a walk and for whatever resumes it.
 * @example numberedSource({ keyOf: (row) => row.id, fetchPage: (page) => api.transactions({ page, limit: 200 }) })
 */
export function numberedSource<Row>(options: {
  fetchPage(page: number, signal: AbortSignal): Promise<NumberedPage<Row>>;
  keyOf: (row: Row) => string | number;
  newestFirstBy?: NewestFirstBy<Row>;
}): Source<Row> {
  return {
    shifts: true,
    keyOf: options.keyOf,
    newestFirstBy: options.newestFirstBy,
    async read(address, signal) {
      const number = Number(address ?? 1);
      const { rows, totalPages, total } = await options.fetchPage(number, signal);
      return { rows, next: number < totalPages ? { address: number + 1 } : "end", total };
    },
  };
}

/**
 * Where a numbered page stands. There is always at least one page, so "until `page === totalPages`" ends.
 * @example describePage({ page: 1, pageSize: 20, total: 0 }) // { totalPages: 1, hasMore: false }
 */
export function describePage(at: { page: number; pageSize: number; total: number }): {
  totalPages: number;
  hasMore: boolean;
} {
  const totalPages = Math.max(1, Math.ceil(at.total / at.pageSize));
  return { totalPages, hasMore: at.page < totalPages };
}
