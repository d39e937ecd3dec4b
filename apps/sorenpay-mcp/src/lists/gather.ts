import { fitPage } from "@fintech-mcp/mcp-core";
import { collect, encodePosition } from "@fintech-mcp/pagination";
import type { SorenPayContext } from "../context.ts";
import type { PagedList } from "../provider/paged-list.ts";
import { type ListResult, listResult, positionOf, thirdPartyNote } from "./listing.ts";

/** Each costs a request, and SorenPay allows a key 100 in a minute. */
const OWNERS_PER_CALL = 20;
const AT_ONCE = 5;

/** Collects rows that SorenPay gives only for one card or agent at a time: those of `id`, or of the next page of owners. */
export async function gather<Owner extends { id: string }, Row>(
  context: SorenPayContext,
  options: {
    owners: PagedList<Owner>;
    /** Plural, as in `cards`. */
    noun: string;
    id: string | undefined;
    cursor: string | undefined;
    rowsOf(id: string, owner?: Owner): Promise<{ rows: Row[]; complete: boolean }>;
    timeOf(row: Row): string;
    summary(count: number): string;
    /** Said when an owner's rows were not `complete`. */
    ifPartial: string;
    freeText: string;
  },
): Promise<ListResult<Row>> {
  const { noun, id, rowsOf, timeOf } = options;
  const query = ["gather", noun];
  const bounds = { limit: OWNERS_PER_CALL, maxPages: 2, resume: positionOf(options.cursor, query) };
  const page = id ? undefined : await collect(options.owners(context.request), bounds);
  const owners = page?.rows ?? [];
  const parts = id ? [await rowsOf(id)] : [];
  for (let start = 0; start < owners.length; start += AT_ONCE) {
    parts.push(...(await Promise.all(owners.slice(start, start + AT_ONCE).map((owner) => rowsOf(owner.id, owner)))));
  }
  const found = parts.flatMap(({ rows }) => rows).sort((a, b) => Date.parse(timeOf(b)) - Date.parse(timeOf(a)));
  const nextCursor = page?.resume && encodePosition(page.resume, query);

  function render(rows: Row[]): ListResult<Row> {
    const notes = [
      page?.complete === false && `This is not all: only ${owners.length} ${noun} were checked.`,
      nextCursor && `For older ${noun}, call again with cursor="${nextCursor}".`,
      rows.length < found.length && `This is not all: ${found.length - rows.length} older rows did not fit.`,
      parts.some(({ complete }) => !complete) && options.ifPartial,
    ].filter((note) => typeof note === "string");
    const listing = { rows, paging: { complete: notes.length === 0, nextCursor }, notes };
    return listResult(options.summary(rows.length), listing, [thirdPartyNote(rows, options.freeText)]);
  }
  return fitPage(found, render).result;
}
