import { type Cell, fitList, fitPage, inline, paragraphs, type ToolResult, table } from "@fintech-mcp/mcp-core";
import type { Pagination, Reply } from "../provider/envelope.ts";
import { structured } from "../provider/response-mode.ts";

/** Sokin's dialect sends a result's data once. */
const BUDGET = { jsonBlock: false };
const MAX_READS = 4;

type AnyPage = Reply<{ data: unknown[]; pagination: Pagination }>;

export function headedTable(heading: string, columns: string[], rows: Cell[][]): string {
  return rows.length === 0 ? `${heading}.` : paragraphs(`${heading}:`, table(columns, rows));
}

/** A model that sees only the text must not take one page for the whole list. */
export function pageNote(shown: number, { hasMore, nextToken, totalItems }: Pagination): string | undefined {
  const showing = `Showing ${shown}${typeof totalItems === "number" ? ` of ${totalItems}` : ""}`;
  if (!hasMore) return (totalItems ?? 0) > shown ? `${showing}; this is the last page.` : undefined;
  if (!nextToken) return `${showing}; more exist, but Sokin gave no way to read them.`;
  return `${showing}; more available, next_token=${inline(nextToken)}`;
}

/**
 * Reads and renders one page. Only Sokin can make a token for a place in its lists, so a page that is too long for one
 * result is read again with the limit that fits.
 */
export async function fittedPage<Page extends AnyPage, Result extends ToolResult<unknown>>(
  limit: number | undefined,
  read: (limit: number | undefined) => Promise<Page>,
  render: (page: Page) => Result,
): Promise<Result> {
  let page = await read(limit);
  for (let reads = 1; ; reads++) {
    const renderFirst = ({ length }: unknown[]): Result =>
      render(length === page.data.length ? page : firstRows(page, length));
    const { rows, result } = fitPage(page.data, renderFirst, BUDGET);
    if (rows.length === page.data.length || reads === MAX_READS) return result;
    page = await read(rows.length);
  }
}

/** Sokin's token would skip the rows that are cut, so the page is left with none. */
function firstRows<Page extends AnyPage>(page: Page, count: number): Page {
  const pagination = { ...page.pagination, hasMore: true, nextToken: null };
  const raw = { ...page.raw, data: (page.raw.data as unknown[]).slice(0, count), pagination };
  return { ...page, data: page.data.slice(0, count), pagination, raw };
}

interface WholeList<Row> {
  reply: Reply<{ data: Row[] | { items: Row[] } }>;
  nextToken: string | undefined;
  keyOf(row: Row): string;
  describe(rows: Row[]): string;
}

type Rows<Row> = WholeList<Row>["reply"]["data"];
const rowsIn = <Row>(data: Rows<Row>): Row[] => (Array.isArray(data) ? data : data.items);
const withRows = <Row>(data: Rows<Row>, items: Row[]): Rows<Row> => (Array.isArray(data) ? items : { ...data, items });

/** Renders a list that Sokin does not page, under tokens of our own if it is too long for one result. */
export function fittedList<Row, Envelope>(
  request: Parameters<typeof structured>[0],
  { reply, nextToken: given, keyOf, describe }: WholeList<Row> & { reply: Reply<Envelope> },
): { text: string; data: Envelope } {
  const all = rowsIn(reply.data);
  function render(rows: Row[], nextToken: string | undefined): { text: string; data: Envelope } {
    if (rows.length === all.length) return { text: describe(all), data: structured<Envelope>(request, reply) };
    const pagination = { nextToken: nextToken ?? null, totalItems: all.length, hasMore: nextToken !== undefined };
    const rawData = reply.raw.data as Rows<unknown>;
    const rawOf = new Map(all.map((row, at) => [row, rowsIn(rawData)[at]]));
    const rawRows = rows.map((row) => rawOf.get(row));
    const raw = { ...reply.raw, data: withRows(rawData, rawRows), pagination };
    return {
      text: paragraphs(describe(rows), pageNote(rows.length, pagination)),
      data: structured<Envelope>(request, { ...reply, data: withRows(reply.data, rows), pagination, raw }),
    };
  }
  return fitList(all, render, { jsonBlock: BUDGET.jsonBlock, keyOf, cursor: { name: "next_token", value: given } });
}
