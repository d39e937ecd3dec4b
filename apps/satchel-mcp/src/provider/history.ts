import { numberedSource, type Source } from "@fintech-mcp/pagination";
import type { Transaction } from "./redact.ts";
import { MAX_PAGE_SIZE, type Satchel, type TransactionPage } from "./satchel.ts";

export interface History {
  source: Source<Transaction>;
  /** Whether `row` proves that no later row of the list falls on or after `since`, a UTC day or instant. */
  isPast(row: Transaction, since: string): boolean;
}

export const dayOf = ({ date }: Transaction): string => date.slice(0, 10);

export function isNewestFirst(rows: readonly Transaction[]): boolean {
  return rows.every((row, index) => dayOf(row) <= dayOf(rows[index - 1] ?? row));
}

/**
 * Every transaction, for a walk. Newest first is only assumed, so a page in any other order means that no row proves
 * anything of those after it, and the walk reads to the end. `first` saves reading page 1 again.
 */
export function historyOf(satchel: Satchel, first?: TransactionPage): History {
  let unread = first;
  let isOrdered = true;
  return {
    source: numberedSource({
      keyOf: (row) => row.id,
      newestFirstBy: [(row) => row.date],
      async fetchPage(number, signal) {
        const page = unread ?? (await satchel.transactions(number, MAX_PAGE_SIZE, signal));
        unread = undefined;
        isOrdered &&= isNewestFirst(page.rows);
        return page;
      },
    }),
    isPast: (row, since) => isOrdered && row.date < since,
  };
}
