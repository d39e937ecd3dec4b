import type { PaymentContext } from "../payments/context.ts";
import { type Account, currencyOf, findCorporateOf, getAccount } from "../provider/accounts.ts";
import { unlessUnavailable } from "../provider/errors.ts";
import { amountText } from "../wording/figures.ts";

/** The paying end of every row. */
export interface SourceAccount {
  account?: Account;
  corporate?: string;
  currency: string;
}

export async function readAccount(context: PaymentContext, reference: string): Promise<Account | undefined> {
  return (await unlessUnavailable(getAccount(context, reference)))?.data;
}

export function readCorporate(context: PaymentContext, reference: string): Promise<string | undefined> {
  return unlessUnavailable(findCorporateOf(context, reference));
}

export async function readSourceAccount(
  context: PaymentContext,
  reference: string,
  corporateRead = readCorporate(context, reference),
): Promise<SourceAccount> {
  const [account, corporate] = await Promise.all([readAccount(context, reference), corporateRead]);
  return { account, corporate, currency: account?.currency ?? (await currencyOf(context, reference)) };
}

export function availableIn(account: Account | undefined): string | null {
  const available = account?.availableBalance ?? null;
  return account && available !== null ? amountText(available, account.currency) : null;
}
