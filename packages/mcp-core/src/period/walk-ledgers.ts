import type { Movement } from "@fintech-mcp/money";
import type { Position } from "@fintech-mcp/pagination";
import type { Ledger } from "./ledger.ts";
import type { LongWalk, WalkStop } from "./long-walk.ts";

const LEDGERS_AT_ONCE = 4;

/** How far each ledger has been read, by name. One that is missing has not been started. */
type Places = Map<string, Position | "done">;

/**
 * Reads ledgers side by side from their `places`, which it updates. It returns why it stopped short, if it did. That has
 * no `resume` when any ledger can never be finished from where it is.
 */
export async function walkLedgers(options: {
  ledgers: readonly Ledger[];
  places: Places;
  add(movement: Movement): void;
  longWalk: LongWalk;
}): Promise<WalkStop | undefined> {
  const { places, add, longWalk } = options;
  const queue = options.ledgers.filter(({ name }) => places.get(name) !== "done");
  const stops: WalkStop[] = [];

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
  return stops.find(({ resume }) => !resume) ?? stops[0];
}
