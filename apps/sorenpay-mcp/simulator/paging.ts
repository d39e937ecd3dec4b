import { HTTPException } from "hono/http-exception";
import { z } from "zod";

const pageQuery = z.strictObject({
  limit: z.coerce.number().int().min(1).max(200).optional(),
  cursor: z.string().optional(),
});

/** A cursor names the last row given, so rows that arrive later do not move the next page. */
export function pageOf<Row extends { id: string }>(
  list: Row[],
  query: Record<string, string>,
  defaultLimit: number,
): { rows: Row[]; nextCursor: string | null } {
  const { limit = defaultLimit, cursor } = pageQuery.parse(query);
  const start = cursor === undefined ? 0 : indexAfter(list, cursor);
  const rows = list.slice(start, start + limit);
  const older = list.length - start - rows.length;
  return { rows, nextCursor: older > 0 ? `${rows.at(-1)?.id}.${older}` : null };
}

/** The count of older rows is in the cursor, so that a page costs the same however deep it lies. */
function indexAfter(list: { id: string }[], cursor: string): number {
  const [id, older] = cursor.split(".");
  const start = list.length - Number(older);
  if (list[start - 1]?.id !== id) throw new HTTPException(400, { message: "The cursor is not valid" });
  return start;
}
