import { type Account, addDays, type Books, type Ledger, ledger, type Period, utcDay } from "@fintech-mcp/ledger";
import { readMoney } from "@fintech-mcp/money";
import { type AccountSummary, findCorporateOf, getAccount, listAccounts } from "../provider/accounts.ts";
import type { Connection } from "../provider/connection.ts";
import { listCorporates, resolveCorporate } from "../provider/corporates.ts";
import { UnavailableError } from "../provider/errors.ts";
import type { InstructionOwner } from "../provider/instructions.ts";
import { entryOf, ledgerSource } from "./ledgers.ts";
import { SCOPE_HINT } from "./scope.ts";

const referenceOf = (account: AccountSummary): string => account.corporateCurrencyAccountReference;

/** One account, read by its own routes alone. It cannot tell a transfer to the corporate itself from any other. */
export async function accountBooks(connection: Connection, reference: string): Promise<Books> {
  async function accountsNow(): Promise<Account[]> {
    const { currency, currentBalance } = (await getAccount(connection, reference)).data;
    return [{ id: reference, currency, balance: readMoney(currentBalance, currency) }];
  }
  return booksOf(connection, await accountsNow(), accountsNow);
}

/** A corporate's accounts, or `only` one of them. There is no `instructions` for a user who may not read them. */
export async function corporateBooks(
  connection: Connection,
  named: string | undefined,
  only: string | undefined,
): Promise<Books & { instructions: InstructionOwner | undefined }> {
  const reference =
    only && !named ? await findCorporateOf(connection, only) : await resolveCorporate(connection, named);
  if (!reference) throw new UnavailableError(SCOPE_HINT);
  const chosen = (all: AccountSummary[]): Account[] =>
    all
      .filter((each) => !only || referenceOf(each) === only)
      .map((each) => ({
        id: referenceOf(each),
        currency: each.currencyCode,
        balance: readMoney(each.balance, each.currencyCode),
      }));
  const [corporates, all] = await Promise.all([listCorporates(connection), listAccounts(connection, reference)]);
  const corporate = corporates.data.items.find((each) => each.corporateReference === reference);
  const accounts = chosen(all.data);
  if (!corporate || (only && accounts.length === 0)) throw new UnavailableError(SCOPE_HINT);

  const ownNames = new Set([corporate.corporateName, reference, ...all.data.map(referenceOf)]);
  const accountsNow = async (): Promise<Account[]> => chosen((await listAccounts(connection, reference)).data);
  const readsInstructions = all.data.some(({ availableBalance }) => (availableBalance ?? null) !== null);
  const owner = only ? { ccaReference: only } : { corporateReference: reference };
  return {
    ...booksOf(connection, accounts, accountsNow, ownNames),
    instructions: readsInstructions ? owner : undefined,
  };
}

function booksOf(
  connection: Connection,
  accounts: Account[],
  accountsNow: Books["accountsNow"],
  ownNames?: ReadonlySet<string>,
): Books {
  const ledgers = (period: Period, suffix = ""): Ledger[] =>
    accounts.map((account) =>
      ledger({
        name: account.id + suffix,
        source: ledgerSource(connection, account.id, period),
        movementOf: (row) => entryOf(row, account, ownNames),
      }),
    );
  return {
    accounts,
    accountsNow,
    entries({ from, to }) {
      // Sokin's day may be ahead of UTC, so only a period that takes in tomorrow can have nothing after it.
      const hasLater = to !== undefined && to <= utcDay(Date.now());
      return { ledgers: ledgers({ from, to }), later: hasLater ? ledgers({ from: addDays(to, 1) }, " later") : [] };
    },
  };
}
