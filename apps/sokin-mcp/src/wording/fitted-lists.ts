import { fitList, fitPage, type ToolResult } from "@fintech-mcp/mcp-core";
import type { Pagination, Reply } from "../provider/envelope.ts";

/** Sokin's dialect sends a result's data once. */
const BUDGET = { jsonBlock: false };
const MAX_READS = 4;

type Page<Row> = Reply<{ data: Row[]; pagination: Pagination }>;

/**
 * Reads and renders one page. Only Sokin can make a token for a place in its lists, so a page that is too long for one
 * result is read again with the limit that fits.
 */
export async function fittedPage<Row, Result extends ToolResult<unknown>>(
  limit: number | undefined,
  read: (limit: number | undefined) => Promise<Page<Row>>,
  render: (page: Page<Row>) => Result,
): Promise<Result> {
  let page = await read(limit);
  for (let reads = 1; ; reads++) {
    const renderFirst = ({ length }: Row[]): Result =>
      render(length === page.data.length ? page : firstRows(page, length));
    const { rows, result } = fitPage(page.data, renderFirst, BUDGET);
    if (rows.length === page.data.length || reads === MAX_READS) return result;
    page = await read(rows.length);
  }
}

/** Sokin's token would skip the rows that are cut, so the page is left with none. */
function firstRows<Row>(page: Page<Row>, count: number): Page<Row> {
  const pagination = { ...page.pagination, hasMore: true, nextToken: null };
  const raw = { ...page.raw, data: (page.raw.data as unknown[]).slice(0, count), pagination };
  return { ...page, data: page.data.slice(0, count), pagination, raw };
}

/** Some of a list that Sokin sends whole. `paging` is empty when that is all of it. */
export interface ListPart<Row> {
  rows: Row[];
  /** The same rows as Sokin sent them. */
  rawRows: unknown[];
  paging: { pagination?: Pagination };
}

/** Renders a list that Sokin does not page, under tokens of our own if it is too long for one result. */
export function fittedList<Row, Result extends ToolResult<unknown>>(
  list: { rows: Row[]; rawRows: unknown; keyOf(row: Row): string; nextToken: string | undefined },
  render: (part: ListPart<Row>) => Result,
): Result {
  const { rows, keyOf, nextToken: given } = list;
  const pairs = rows.map((row, index) => ({ row, raw: (list.rawRows as unknown[])[index] }));
  return fitList(
    pairs,
    (shown, nextToken) => {
      const pagination = { nextToken: nextToken ?? null, totalItems: rows.length, hasMore: nextToken !== undefined };
      return render({
        rows: shown.map(({ row }) => row),
        rawRows: shown.map(({ raw }) => raw),
        paging: shown.length < rows.length ? { pagination } : {},
      });
    },
    { ...BUDGET, keyOf: ({ row }) => keyOf(row), cursor: { name: "next_token", value: given } },
  );
}
