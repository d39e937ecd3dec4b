import { fitList, type ToolResult } from "@fintech-mcp/mcp-core";
import { z } from "zod";

/** Satchel's dialect sends a result's data once. */
export const BUDGET = { jsonBlock: false };

export const cursorInput = { cursor: z.string().max(100).optional().describe("Only if a result gave one") };
export const cursorOutput = {
  count: z.int().describe("How many there are in all"),
  nextCursor: z.string().optional().describe("More exist: call again with this as cursor"),
};

interface Part<Row> {
  rows: Row[];
  /** Says that these are not all the rows, if they are not. */
  note: string | false;
  paging: { count: number; nextCursor?: string };
}

/** Renders a list that Satchel sends whole, in parts if it is too long for one result. */
export function inParts<Row extends { id: number }, Result extends ToolResult<unknown>>(
  all: Row[],
  cursor: string | undefined,
  render: (part: Part<Row>) => Result,
): Result {
  return fitList(
    all,
    (rows, nextCursor) => {
      const next = nextCursor ? `For more, call again with cursor=${nextCursor}` : "These are the last.";
      const note = rows.length < all.length && `Showing ${rows.length} of them. ${next}`;
      return render({ rows, note, paging: { count: all.length, ...(nextCursor && { nextCursor }) } });
    },
    { ...BUDGET, keyOf: ({ id }) => `${id}`, cursor: { name: "cursor", value: cursor } },
  );
}
