import { hash } from "node:crypto";
import type { Entry } from "@fintech-mcp/ledger";
import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import type { LedgerEntry } from "../provider/ledger.ts";
import { awaitsHold, isSettled, movementsOf, unknownMovement, withRole } from "./movements.ts";

/** How far apart the legs of one transfer are taken to lie. Only a hold may be any older than the rest. */
export const LEG_SPREAD_MS = 3 * DAY_MS;

// These bound what a walk holds in memory and what a continuation stores.
const MAX_OPEN_LEGS = 2000;
const MAX_CLOSED_GROUPS = 50_000;
/** Two pages. A walk drops repeats itself, but forgets what it has passed when it is resumed. */
const MAX_RECENT_IDS = 400;

type Add = (movement: Entry) => void;

interface SavedTransfers {
  open: [group: string, legs: LedgerEntry[]][];
  closed: [digest: string, settled: boolean][];
  recentIds: string[];
}

/** Gathers entries, newest first, by `transferGroup`, and gives each transfer's movements once its legs are all in. */
export class Transfers {
  #open = new Map<string, LedgerEntry[]>();
  #openLegs = 0;
  /** Groups already totalled, and whether each had a settlement. */
  #closed = new Map<string, boolean>();
  #recentIds = new Set<string>();

  take(entry: LedgerEntry, add: Add): void {
    if (this.#isRepeat(entry.id)) return;
    const group = entry.transferGroup;
    if (group) {
      const legs = this.#open.get(group) ?? [];
      if (legs.some(({ id }) => id === entry.id)) return;
      legs.push(entry);
      this.#open.set(group, legs);
      this.#openLegs++;
    } else {
      for (const movement of movementsOf([entry])) add(movement);
    }

    const horizon = Date.parse(entry.createdAt) + LEG_SPREAD_MS;
    for (const [name, legs] of this.#open) {
      const crowded = this.#openLegs > MAX_OPEN_LEGS;
      if (!crowded && Date.parse((legs.at(-1) as LedgerEntry).createdAt) <= horizon) break;
      if (crowded || !awaitsHold(legs)) this.#close(name, legs, add);
    }
  }

  /** For when no more entries can be read. */
  closeAll(add: Add): void {
    for (const [name, legs] of this.#open) this.#close(name, legs, add);
  }

  save(): SavedTransfers {
    return {
      open: [...this.#open],
      closed: [...this.#closed].slice(-MAX_CLOSED_GROUPS),
      recentIds: [...this.#recentIds].slice(-MAX_RECENT_IDS),
    };
  }

  /** A continuation from a release that did not group legs has nothing saved. */
  restore(saved: SavedTransfers | undefined): void {
    // A continuation can be used twice, so what it holds is copied and never changed.
    this.#open = new Map(saved?.open.map(([name, legs]) => [name, [...legs]]));
    this.#openLegs = [...this.#open.values()].flat().length;
    this.#closed = new Map(saved?.closed);
    this.#recentIds = new Set(saved?.recentIds);
  }

  #isRepeat(id: string): boolean {
    if (this.#recentIds.has(id)) return true;
    if (this.#recentIds.size === 2 * MAX_RECENT_IDS)
      this.#recentIds = new Set([...this.#recentIds].slice(MAX_RECENT_IDS));
    this.#recentIds.add(id);
    return false;
  }

  #close(name: string, legs: LedgerEntry[], add: Add): void {
    this.#open.delete(name);
    this.#openLegs -= legs.length;
    const digest = hash("sha256", name, "base64url").slice(0, 10);
    const settled = this.#closed.get(digest);
    this.#closed.set(digest, settled || isSettled(legs));
    for (const movement of settled === undefined ? movementsOf(legs) : lateMovements(legs, settled)) add(movement);
  }
}

/** For legs that lie long before others of their transfer, which are in the totals already. */
function lateMovements(legs: LedgerEntry[], settled: boolean): Entry[] {
  // A payment can be captured in parts.
  if (settled && isSettled(legs)) return movementsOf(legs);
  if (withRole(legs, "hold").length > 0 && !isSettled(legs)) return settled ? [] : movementsOf(legs);
  return legs.map(unknownMovement);
}
