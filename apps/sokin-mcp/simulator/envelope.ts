import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { z } from "zod";

interface Envelope<Data> {
  message: string;
  data: Data;
}

interface Page<Item> extends Envelope<Item[]> {
  pagination: { nextToken: string | null; previousToken: null; totalItems: number; hasMore: boolean };
}

export function envelope<Data>(data: Data): Envelope<Data> {
  return { message: "Success.", data };
}

export function refuse(status: ContentfulStatusCode, message: string): never {
  throw new HTTPException(status, { message });
}

/** Spread this into the query schema of a paged route. */
export const pageQuery = {
  limit: z.coerce.number().int().min(1).max(100).default(25),
  nextToken: z.string().optional(),
};

interface PageOptions<Row, Item> {
  limit: number;
  nextToken?: string;
  /** Names the list and its filters. A token from another list is refused. */
  scope: string;
  view(row: Row): Item;
  /** Walks `rows` from the end. */
  newestFirst?: boolean;
  /** Only `rows[start]` up to, but without, `rows[end]`. */
  range?: [start: number, end: number];
  /** The caller supplies the count of rows that pass, so that no request has to test them all. */
  filter?: { keep(row: Row): boolean; total: number };
}

/** One page of `rows`. The token holds an index, so appending rows never shifts a walk. */
export function page<Row, Item>(rows: readonly Row[], options: PageOptions<Row, Item>): Page<Item> {
  const { limit, nextToken, scope, filter } = options;
  const [start, end] = options.range ?? [0, rows.length];
  const step = options.newestFirst ? -1 : 1;
  const first = nextToken === undefined ? (step > 0 ? start : end - 1) : readToken(nextToken, scope);
  const data: Item[] = [];
  let next: string | null = null;
  for (let index = first; index >= start && index < end && next === null; index += step) {
    const row = rows[index] as Row;
    if (filter && !filter.keep(row)) continue;
    if (data.length < limit) data.push(options.view(row));
    else next = Buffer.from(`${index}:${scope}`).toString("base64url");
  }
  const totalItems = filter?.total ?? end - start;
  return {
    ...envelope(data),
    pagination: { nextToken: next, previousToken: null, totalItems, hasMore: next !== null },
  };
}

function readToken(token: string, scope: string): number {
  const match = /^(\d+):(.*)$/s.exec(Buffer.from(token, "base64url").toString());
  return match?.[2] === scope ? Number(match[1]) : refuse(400, "Invalid pagination token");
}
