import type { SokinContext } from "../../context.ts";
import { type Account, currencyOf, findCorporateOf, getAccount } from "../../provider/accounts.ts";
import { isUnavailable } from "../../provider/errors.ts";
import { amountText } from "../wording.ts";

/** The paying end of every row. */
export interface SourceAccount {
  account?: Account;
  corporate?: string;
  currency: string;
}

/** A missing permission is final, and is worked round as for a single payment. An outage is not, and must weaken no check. */
export function unlessUnavailable<Value>(read: Promise<Value>): Promise<Value | undefined> {
  return read.catch((error: unknown) => {
    if (isUnavailable(error)) return undefined;
    throw error;
  });
}

export async function readAccount(context: SokinContext, reference: string): Promise<Account | undefined> {
  return (await unlessUnavailable(getAccount(context, reference)))?.data;
}

export async function readSourceAccount(context: SokinContext, reference: string): Promise<SourceAccount> {
  const [account, corporate] = await Promise.all([
    readAccount(context, reference),
    unlessUnavailable(findCorporateOf(context, reference)),
  ]);
  return { account, corporate, currency: account?.currency ?? (await currencyOf(context, reference)) };
}

export function availableIn(account: Account | undefined): string | null {
  const available = account?.availableBalance ?? null;
  return account && available !== null ? amountText(available, account.currency) : null;
}
