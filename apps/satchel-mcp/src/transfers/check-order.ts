import type { ToolError } from "@fintech-mcp/mcp-core";
import { nothingSent } from "@fintech-mcp/mcp-core/attempts";
import { compare, formatMoney, type Money, MoneyError, parseMoney } from "@fintech-mcp/money";
import type { Account } from "../provider/redact.ts";
import type { Order } from "./transfer-draft.ts";

interface CheckedOrder {
  from: Account;
  to: Account;
  amount: Money;
}

export const NO_MONEY_MOVED = "This call moved no money.";

export function refusal(reason: string, advice?: string): ToolError {
  return nothingSent(reason, { assurance: NO_MONEY_MOVED }, advice);
}

/** Refuses an order that does not fit the caller's own accounts. */
export function checkOrder(order: Order, accounts: readonly Account[]): CheckedOrder {
  const accountOf = (id: number): Account => {
    const account = accounts.find((candidate) => candidate.id === id);
    if (!account) throw refusal(`account ${id} was not found.`, "Take ids from satchel_list_accounts.");
    return account;
  };
  const [from, to] = [accountOf(order.fromAccountId), accountOf(order.toAccountId)];
  const { currency } = from.balance;
  if (from === to) throw refusal("both sides are the same account.", "Check from_account_id and to_account_id.");
  if (to.balance.currency !== currency) {
    throw refusal(
      `account ${from.id} holds ${currency} and account ${to.id} holds ${to.balance.currency}, and this tool does not convert.`,
    );
  }
  const amount = amountOf(order.amount, currency);
  if (amount.units === 0n) throw refusal("amount must be more than zero.");
  return { from, to, amount };
}

/** Why the source account cannot pay, if it cannot. */
export function shortfall({ from, amount }: CheckedOrder): string | undefined {
  if (compare(from.balance, amount) >= 0) return undefined;
  return `account ${from.id} holds ${formatMoney(from.balance)}, which is less than ${formatMoney(amount)}`;
}

function amountOf(text: string, currency: string): Money {
  try {
    return parseMoney(text, currency);
  } catch (error) {
    throw error instanceof MoneyError ? refusal(`amount cannot be used. ${error.message}`) : error;
  }
}
