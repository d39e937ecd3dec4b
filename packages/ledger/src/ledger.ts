import type { LongWalk, Position, Source, WalkBounds, WalkResult, WalkStop } from "@fintech-mcp/pagination";
import { walk } from "@fintech-mcp/pagination";
import { isInPeriod, type Period } from "./days.ts";
import type { Entry } from "./entry.ts";

const LEDGERS_AT_ONCE = 8;

/** One paged list that holds part of a period. */
export interface Ledger {
  name: string;
  walk(bounds: WalkBounds, add: (entry: Entry) => void): Promise<WalkResult>;
}

/** @example ledger({ name: account.id, source, movementOf }) */
export function ledger<Row>(options: {
  /** Unique among the ledgers that are read together, and the same when the reading is continued. */
  name: string;
  /** Pass the signal that its `fetchPage` is given on to the provider request. */
  source: Source<Row>;
  /** Called once for each row. Return `undefined` to leave one out. Rows outside the period are left out anyway. */
  movementOf(row: Row): Entry | undefined;
  /** The period's first day, for a source with a promised order. Without this or `until`, the whole list is read. */
  since?: string;
  /** True of a row that proves that no later row is in the period. */
  until?: (row: Row) => boolean;
}): Ledger {
  return {
    name: options.name,
    walk: (bounds, add) =>
      walk(options.source, { ...bounds, since: options.since, until: options.until }, (row) => {
        const entry = options.movementOf(row);
        if (entry) add(entry);
      }),
  };
}

/** How far each ledger has been read, by name. One that is missing has not been started. */
export type Places = Map<string, Position | "done">;

/**
 * Hands over a period's entries, reading ledgers side by side from their `places`, which it updates. It returns why it
 * stopped short, if it did. That has no `resume` when any ledger can never be finished from where it is.
 */
export async function readLedgers(
  ledgers: readonly Ledger[],
  { period, longWalk, places = new Map() }: { period: Period; longWalk: LongWalk; places?: Places },
  visit: (entry: Entry) => void,
): Promise<WalkStop | undefined> {
  const queue = ledgers.filter(({ name }) => places.get(name) !== "done");
  const stops: WalkStop[] = [];
  const add = (entry: Entry): unknown => isInPeriod(entry.date, period) && visit(entry);

  async function work(): Promise<void> {
    for (let next = queue.shift(); next && stops.length === 0; next = queue.shift()) {
      const { name, walk } = next;
      const stop = await longWalk((bounds) => walk(bounds, add), places.get(name) as Position | undefined);
      if (stop) stops.push(stop);
      const place = stop ? stop.resume : "done";
      if (place) places.set(name, place);
    }
  }

  await Promise.all(Array.from({ length: LEDGERS_AT_ONCE }, work));
  return worstStop(stops);
}

/** Why readings that were made together stopped. They can go on only if each of them can. */
export function worstStop(stops: readonly (WalkStop | undefined)[]): WalkStop | undefined {
  return stops.find((stop) => stop && !stop.resume) ?? stops.find(Boolean);
}
