import { type Account, addDays, type Books, type Ledger, ledger, type Period, utcDay } from "@fintech-mcp/ledger";
import { readMoney } from "@fintech-mcp/money";
import { type AccountSummary, getAccount, listAccounts, mayReadInstructions } from "../provider/accounts.ts";
import type { Connection } from "../provider/connection.ts";
import type { InstructionOwner } from "../provider/instructions.ts";
import { entryOf, ledgerSource } from "./ledgers.ts";
import { coverageNote, holdingsIn, referenceOf, type Scope } from "./scope.ts";

/** One account, read by its own routes alone. It cannot tell a transfer to the corporate itself from any other. */
export async function accountBooks(connection: Connection, reference: string): Promise<Books> {
  async function accountsNow(): Promise<Account[]> {
    const { currency, currentBalance } = (await getAccount(connection, reference)).data;
    return [{ id: reference, currency, balance: readMoney(currentBalance, currency) }];
  }
  return booksOf(connection, await accountsNow(), accountsNow);
}

/** The accounts in a scope. `instructions` are the owners whose instructions the user may read. */
export async function scopeBooks(
  connection: Connection,
  scope: Scope,
): Promise<Books & { instructions: InstructionOwner[]; hidesInstructions: boolean }> {
  const holdings = await holdingsIn(connection, scope);
  const accounts = holdings.flatMap(({ chosen }) => chosen.map(accountOf));
  const ownNames = new Map(
    holdings.flatMap(({ corporate, all }) => {
      const names = new Set([corporate.corporateName, corporate.corporateReference, ...all.map(referenceOf)]);
      return all.map((each) => [referenceOf(each), names] as const);
    }),
  );
  async function accountsNow(): Promise<Account[]> {
    const lists = await Promise.all(
      holdings.map(({ corporate }) => listAccounts(connection, corporate.corporateReference)),
    );
    const isChosen = (each: AccountSummary): boolean => accounts.some(({ id }) => id === referenceOf(each));
    return lists.flatMap(({ data }) => data.filter(isChosen).map(accountOf));
  }
  const readable = holdings.filter(({ all }) => all.some(mayReadInstructions));
  const note = coverageNote(scope, holdings);
  return {
    ...booksOf(connection, accounts, accountsNow, ownNames),
    notes: note ? [note] : [],
    instructions: readable.flatMap(({ corporate: { corporateReference }, chosen }): InstructionOwner[] =>
      scope.account_reference ? chosen.map((each) => ({ ccaReference: referenceOf(each) })) : [{ corporateReference }],
    ),
    hidesInstructions: holdings.some((each) => each.all.length > 0 && !readable.includes(each)),
  };
}

function accountOf(summary: AccountSummary): Account {
  const currency = summary.currencyCode;
  return { id: referenceOf(summary), currency, balance: readMoney(summary.balance, currency) };
}

function booksOf(
  connection: Connection,
  accounts: Account[],
  accountsNow: Books["accountsNow"],
  ownNames?: ReadonlyMap<string, ReadonlySet<string>>,
): Books {
  const ledgers = (period: Period, suffix = ""): Ledger[] =>
    accounts.map((account) =>
      ledger({
        name: account.id + suffix,
        source: ledgerSource(connection, account.id, period),
        movementOf: (row) => entryOf(row, account, ownNames?.get(account.id)),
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
