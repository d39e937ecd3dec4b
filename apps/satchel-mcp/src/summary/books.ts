import { type Account, type Books, type Entry, ledger } from "@fintech-mcp/ledger";
import { ToolError } from "@fintech-mcp/mcp-core";
import { historyOf } from "../provider/history.ts";
import type { Account as SatchelAccount, Transaction } from "../provider/redact.ts";
import type { Satchel, TransactionPage } from "../provider/satchel.ts";
import { WITHHELD_NOTE } from "../wording/results.ts";
import { byMerchant, entryOf } from "./movement.ts";

interface Choices {
  /** One account's id. */
  only?: number | undefined;
  /** Saves reading page 1 again. */
  first?: TransactionPage | undefined;
  /** Sees each row with its entry, and may change the entry. */
  label?(entry: Entry, row: Transaction): Entry;
}

export function customerBooks(satchel: Satchel, all: SatchelAccount[], { only, first, label }: Choices = {}): Books {
  const chosen = (accounts: SatchelAccount[]): Account[] =>
    accounts
      .filter(({ id }) => only === undefined || id === only)
      .map(({ id, balance }) => ({ id: `${id}`, currency: balance.currency, balance }));
  const accounts = chosen(all);
  if (only !== undefined && accounts.length === 0) {
    throw new ToolError(`Error: there is no account ${only}. Take account_id from satchel_list_accounts.`);
  }
  const ownIds = new Set(all.map(({ id }) => id));
  const read = (row: Transaction): Entry =>
    entryOf({ ...row, accountId: accountOf(row) }, ownIds, satchel.withNarratives);

  /** A row that names no account is in the only one of its currency. */
  function accountOf({ accountId, amount }: Transaction): number | undefined {
    if (accountId !== undefined) return accountId;
    const [one, other] = all.filter(({ balance }) => balance.currency === amount.currency);
    return other ? undefined : one?.id;
  }

  function movementOf(row: Transaction): Entry | undefined {
    const entry = read(row);
    if (only === undefined || entry.account === `${only}`) return label?.(entry, row) ?? entry;
    const mayBelong = entry.account === undefined && row.amount.currency === accounts[0]?.currency;
    return mayBelong ? { ...entry, treatment: "unknown", booked: false } : undefined;
  }

  return {
    accounts,
    accountsNow: async () => chosen(await satchel.accounts()),
    entries: ({ from }) => ({
      ledgers: [ledger({ name: "transactions", source: historyOf(satchel, first), since: from, movementOf })],
    }),
    // Only a row's detail shows a fee that was charged on top of it.
    async detail(id) {
      const row = await satchel.transaction(Number(id));
      if (row?.balanceAfter?.currency !== row?.amount.currency || !row?.balanceAfter) return undefined;
      const entry = read(row);
      const { date, bookedAt, account } = entry;
      const fee = row.fee?.currency === row.amount.currency && row.fee.units > 0n && row.fee;
      const charge = { id: `${id}-fee`, account, date, bookedAt, type: "FEE", description: `Fee for ${id}`, fee: true };
      const fees: Entry[] = fee ? [{ ...charge, amount: fee, direction: "out", treatment: "counted" }] : [];
      return { balanceAfter: row.balanceAfter, entries: [entry, ...fees] };
    },
    groupAs: byMerchant,
    textWithheld: satchel.withNarratives ? undefined : WITHHELD_NOTE,
  };
}
