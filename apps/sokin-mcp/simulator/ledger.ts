import type { Account, LedgerRow } from "./world.ts";

/** Books `rows` and moves the balance with them. */
export function book(account: Account, rows: LedgerRow[]): void {
  let sorted = true;
  for (const row of rows) {
    sorted &&= (account.ledger.at(-1)?.effectiveDate ?? "") <= row.effectiveDate;
    account.ledger.push(row);
    account.balance += row.direction === "credit" ? row.amount : -row.amount;
  }
  if (!sorted) account.ledger.sort((a, b) => Date.parse(a.effectiveDate) - Date.parse(b.effectiveDate));
}

/** The indexes of the rows from `from` to `to`, both included, as a half-open range. */
export function dateRange(ledger: LedgerRow[], from = "0000-00-00", to = "9999-99-99"): [number, number] {
  const start = firstIndex(ledger, (date) => date >= from);
  const end = firstIndex(ledger, (date) => date > to);
  return [start, Math.max(start, end)];
}

function firstIndex(ledger: LedgerRow[], reached: (date: string) => boolean): number {
  let [low, high] = [0, ledger.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (reached((ledger[middle] as LedgerRow).effectiveDate)) high = middle;
    else low = middle + 1;
  }
  return low;
}
