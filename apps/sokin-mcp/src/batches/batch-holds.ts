import { fingerprint } from "@fintech-mcp/draft-gate/store";
import { type Hold, holdsOf } from "@fintech-mcp/mcp-core/attempts";
import type { Batch } from "./batch-record.ts";
import { ranges } from "./notes.ts";
import type { RowStatus } from "./row-statuses.ts";

/** One decision, for all the rows that are held for the same reason. */
export interface BatchHold extends Hold {
  lines: string;
  /** The rows' own holds, which the write path asks for. */
  rowHoldIds: string[];
}

/** The holds on pending rows that the user has not passed yet: all of them, or those that cover `onlyLine`. */
export function openHolds({ acknowledged = [] }: Batch, rows: RowStatus[], onlyLine?: number): BatchHold[] {
  const groups = new Map<string, { code: string; lines: number[]; ids: string[] }>();
  for (const { line, state, draft } of rows) {
    for (const { id, code, message } of state === "pending" && draft ? holdsOf(draft) : []) {
      if (acknowledged.includes(id)) continue;
      const group = groups.get(message) ?? { code, lines: [], ids: [] };
      group.lines.push(line);
      group.ids.push(id);
      groups.set(message, group);
    }
  }
  return [...groups].flatMap(([message, { code, lines, ids }]) => {
    if (onlyLine !== undefined && !lines.includes(onlyLine)) return [];
    const id = `H${fingerprint(ids).replace(/[-_]/g, "").slice(0, 9)}`;
    return { id, code, message, lines: ranges(lines), rowHoldIds: ids };
  });
}
