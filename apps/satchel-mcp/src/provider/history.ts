import { numberedSource, type Source } from "@fintech-mcp/pagination";
import type { Transaction } from "./redact.ts";
import { MAX_PAGE_SIZE, type Satchel, type TransactionPage } from "./satchel.ts";

export const dayOf = ({ date }: Transaction): string => date.slice(0, 10);

export function isNewestFirst(rows: readonly Transaction[]): boolean {
  return rows.every((row, index) => dayOf(row) <= dayOf(rows[index - 1] ?? row));
}

/** Every transaction, which Satchel documents as newest first. `first` saves reading page 1 again. */
export function historyOf(satchel: Satchel, first?: TransactionPage): Source<Transaction> {
  let unread = first;
  return numberedSource({
    keyOf: (row) => row.id,
    newestFirstBy: [(row) => row.date],
    async fetchPage(number, signal) {
      const page = unread ?? (await satchel.transactions(number, MAX_PAGE_SIZE, signal));
      unread = undefined;
      return page;
    },
  });
}
