import { add, type Money } from "@fintech-mcp/money";
import { type IdentifiedEntry, signedAmount } from "../entry.ts";
import { indexBy } from "../index-by.ts";

export interface Statement {
  provider: string;
  account: string;
  /** An ISO 4217 code. */
  currency: string;
  from: string;
  to: string;
  /** Booked entries, oldest first. */
  entries: readonly IdentifiedEntry[];
  /** Left out when they are not proved. */
  balances?: { opening: Money; closing: Money } | undefined;
  /** Whether the entries lead exactly from the opening balance to the closing one. */
  addsUp: boolean;
  /** Says that this is only part of what was asked for. */
  warning?: string | undefined;
}

/** OFX and camt.053 cannot be written without balances, or with an entry of unknown direction. */
export type ProvedStatement = Statement & { balances: NonNullable<Statement["balances"]>; addsUp: true };

/**
 * The running balance after each day's entries. Neither OFX nor camt.053 has a place for one beside an entry, except in
 * free text that importers take for the entry's description.
 */
export function dailyBalances({ entries, balances }: ProvedStatement): { day: string; balance: Money }[] {
  const byDay = indexBy(entries, ({ date }) => [date]);
  let balance = balances.opening;
  return [...byDay.keys()].sort().map((day) => {
    for (const entry of byDay.get(day) ?? []) balance = add(balance, signedAmount(entry) as Money);
    return { day, balance };
  });
}

const ENTRIES_PER_BLOCK = 500;

/** Turns entries into bytes a few at a time, so that a long statement is never one string on the heap. */
export function inBlocks<Item>(items: readonly Item[], write: (block: Item[], start: number) => string): Buffer[] {
  const blocks: Buffer[] = [];
  for (let start = 0; start < items.length; start += ENTRIES_PER_BLOCK) {
    blocks.push(Buffer.from(write(items.slice(start, start + ENTRIES_PER_BLOCK), start)));
  }
  return blocks;
}
