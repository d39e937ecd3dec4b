import { formatMoney, readMoney, toDecimal } from "@fintech-mcp/money";
import type { Transaction } from "../provider/redact.ts";
import type { Transfer } from "../provider/satchel.ts";

/** A transfer as it is asked for. Its currency is that of the accounts. */
export type Order = Omit<Transfer, "currency">;

/** ISO 4217's code for no currency, in which every spelling of an amount has one shortest form. */
const shortest = (amount: string): string => toDecimal(readMoney(amount, "XXX"));

/** Two transfers are the same when they move the same amount the same way, whoever asks for them. */
export function identityOf({ fromAccountId, toAccountId, amount }: Order): unknown {
  return [fromAccountId, toAccountId, shortest(amount)];
}

/** Whether `row` is the debit of such a transfer. The debit's id is what names a transfer. */
export function isDebitOf(order: Order, row: Transaction): boolean {
  return (
    row.direction === "out" &&
    row.accountId === order.fromAccountId &&
    row.partnerAccountId === order.toAccountId &&
    shortest(toDecimal(row.amount)) === shortest(order.amount)
  );
}

export function describeTransfer({ amount, currency, fromAccountId, toAccountId }: Transfer): string {
  return `${formatMoney(readMoney(amount, currency))} from account ${fromAccountId} to account ${toAccountId}`;
}
