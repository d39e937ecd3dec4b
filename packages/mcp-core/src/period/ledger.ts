import type { Movement } from "@fintech-mcp/money";
import { type Source, type WalkResult, walk } from "@fintech-mcp/pagination";
import type { WalkBounds } from "./long-walk.ts";

/** One paged list that holds part of a period. */
export interface Ledger {
  name: string;
  walk(bounds: WalkBounds, add: (movement: Movement) => void): Promise<WalkResult>;
}

/**
 * @example
 * ledger({ name: account.id, source, movementOf, until: (row) => row.date < args.from })
 */
export function ledger<Row>(options: {
  /** Unique among the ledgers of one summary, and the same when it is continued. */
  name: string;
  /** Pass the signal that its `fetchPage` is given on to the provider request. */
  source: Source<Row>;
  /** Called once for each row. Return `undefined` to leave one out. Rows outside the period are left out anyway. */
  movementOf(row: Row): Movement | undefined;
  /** True of a row that proves that no later row is in the period. Without it the whole list is read. */
  until?: (row: Row) => boolean;
}): Ledger {
  return {
    name: options.name,
    walk: (bounds, add) =>
      walk(options.source, { ...bounds, until: options.until }, (row) => {
        const movement = options.movementOf(row);
        if (movement) add(movement);
      }),
  };
}
