import type { Money } from "@fintech-mcp/money";
import type { IdentifiedEntry } from "../entry.ts";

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

const ENTRIES_PER_BLOCK = 500;

/** Turns entries into bytes a few at a time, so that a long statement is never one string on the heap. */
export function inBlocks<Item>(items: readonly Item[], write: (block: Item[], start: number) => string): Buffer[] {
  const blocks: Buffer[] = [];
  for (let start = 0; start < items.length; start += ENTRIES_PER_BLOCK) {
    blocks.push(Buffer.from(write(items.slice(start, start + ENTRIES_PER_BLOCK), start)));
  }
  return blocks;
}
