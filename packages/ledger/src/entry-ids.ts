import { hash } from "node:crypto";
import { toDecimal } from "@fintech-mcp/money";
import { type Entry, type IdentifiedEntry, timeOf } from "./entry.ts";

export type SavedIds = [digest: string, seen: number][];

/**
 * Gives an id to entries that have none: a digest of their fields, numbered among those that are alike in all of them.
 * Such twins share a day, so every period that holds one holds all, and gives them the same ids.
 */
export class EntryIds {
  readonly #days = new Map<string, Map<string, number>>();

  /** Pass what `save` returned, when a reading goes on from the middle of a day. */
  constructor(saved?: { day: string; ids: SavedIds } | undefined) {
    if (saved) this.#days.set(saved.day, new Map(saved.ids));
  }

  identify(entry: Entry): IdentifiedEntry {
    if (entry.id !== undefined) return entry as IdentifiedEntry;
    const { account, direction, type, counterparty, description, reference } = entry;
    // Users' accounting programs hold these ids, so the fields and their order must never change.
    const fields = [
      account,
      timeOf(entry),
      toDecimal(entry.amount),
      direction,
      type,
      counterparty,
      description,
      reference,
    ];
    const digest = hash("sha256", JSON.stringify(fields), "buffer").toString("hex", 0, 12);
    const day = this.#days.get(entry.date) ?? new Map<string, number>();
    const seen = (day.get(digest) ?? 0) + 1;
    this.#days.set(entry.date, day.set(digest, seen));
    // A field that is added after a spread gives each copy a hidden class of its own in V8, which doubles its size.
    const identified = { id: "", ...entry };
    identified.id = seen === 1 ? digest : `${digest}-${seen}`;
    return identified as IdentifiedEntry;
  }

  save(day: string): { day: string; ids: SavedIds } {
    return { day, ids: [...(this.#days.get(day) ?? [])] };
  }
}
