import type { Draft, Subject } from "@fintech-mcp/mcp-core/attempts";
import { formatMoney, readMoney, toDecimal } from "@fintech-mcp/money";
import type { Transaction } from "../provider/redact.ts";
import type { Transfer } from "../provider/satchel.ts";

export const KIND = "transfer";

/** A transfer as it is asked for. Its currency is that of the accounts. */
export type Order = Omit<Transfer, "currency">;

/** ISO 4217's code for no currency, in which every spelling of an amount has one shortest form. */
const shortest = (amount: string): string => toDecimal(readMoney(amount, "XXX"));

/** Two transfers are the same when they move the same amount the same way, whoever asks for them. */
export function subjectOf({ fromAccountId, toAccountId, amount }: Order): Subject {
  return { kind: KIND, identity: [fromAccountId, toAccountId, shortest(amount)] };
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

export const describeDraft = ({ details }: Draft<Transfer>): string => describeTransfer(details);
