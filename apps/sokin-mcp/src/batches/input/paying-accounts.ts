import { namesCurrency } from "@fintech-mcp/ledger/tables";
import { inline, quote, ToolError } from "@fintech-mcp/mcp-core";
import type { PaymentContext } from "../../payments/context.ts";
import { listAccounts } from "../../provider/accounts.ts";
import type { Batch } from "../batch-record.ts";
import { availableIn, readCorporate, readSourceAccount, type SourceAccount } from "../source-account.ts";
import { type PayeeDirectory, readDirectory } from "./payee-directory.ts";

export interface PayingAccount {
  reference: string;
  currency: string;
}

export interface Payer {
  directory: PayeeDirectory;
  /** The account for an amount with these currency marks. Throws a `ToolError` unless exactly one fits. */
  accountFor(marks: string[]): PayingAccount;
  sourceOf(account: PayingAccount): Promise<SourceAccount>;
  /** The account that the call named, if it named one. */
  named?: Pick<Batch, "account" | "currency" | "availableBalance">;
}

/** With a corporate, each currency is paid from its account. An account given too takes its own currency, and unmarked rows. */
export async function readPayer(
  context: PaymentContext,
  named: string | undefined,
  corporate: string | undefined,
): Promise<Payer> {
  const owner = named ? readCorporate(context, named) : Promise.resolve(corporate);
  const [source, list, directory] = await Promise.all([
    named ? readSourceAccount(context, named, owner) : undefined,
    corporate ? listAccounts(context, corporate) : undefined,
    owner.then((found) => readDirectory(context, found)),
  ]);
  const own =
    named && source ? { reference: source.account?.externalReference ?? named, currency: source.currency } : undefined;
  const listed = (list?.data ?? []).map((each) => ({
    reference: each.corporateCurrencyAccountReference,
    currency: each.currencyCode,
  }));
  if (own && list && !listed.some(({ reference }) => reference === own.reference)) {
    throw new ToolError(`Error: ${inline(own.reference)} is not an account of that corporate. Nothing was prepared.`);
  }
  return {
    directory,
    named: own && { account: own.reference, currency: own.currency, availableBalance: availableIn(source?.account) },
    sourceOf: async (account) =>
      account === own && source ? source : readSourceAccount(context, account.reference, owner),
    accountFor(marks) {
      const fits = ({ currency }: PayingAccount): boolean => marks.every((mark) => namesCurrency(mark, currency));
      if (own && fits(own)) return own;
      if (own && !list) {
        const mark = marks.find((each) => !namesCurrency(each, own.currency)) ?? "";
        throw new ToolError(
          `The currency ${quote(mark, 20)} is not ${own.currency}, the account's. Give corporate_reference to get one batch for each currency.`,
        );
      }
      return onlyAccount(listed.filter(fits), marks);
    },
  };
}

function onlyAccount(fitting: PayingAccount[], marks: string[]): PayingAccount {
  if (fitting[0] && fitting.length === 1) return fitting[0];
  const given = [...new Set(marks)].slice(0, 3).map((mark) => quote(mark, 20));
  if (fitting.length === 0) {
    throw new ToolError(
      `No account is in the currency ${given.join(" and ")}. Correct it, or pay it with create_fx_payment_instruction and remove the line.`,
    );
  }
  const problem =
    marks.length > 0 ? `The currency ${given.join(" and ")} fits several accounts` : "No currency is given";
  const choices = fitting.slice(0, 8).map(({ reference, currency }) => `${inline(reference)} (${inline(currency)})`);
  throw new ToolError(`${problem}. Give corporate_currency_account too: ${choices.join(" or ")}.`);
}
