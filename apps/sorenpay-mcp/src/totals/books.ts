import type { Account, Books, Entry } from "@fintech-mcp/ledger";
import type { ProviderRequest } from "@fintech-mcp/mcp-core";
import { roleOf } from "../provider/sources.ts";
import { type Balance, readTreasury } from "../provider/treasury.ts";
import { amountOf } from "./movements.ts";
import { workspaceLedger } from "./workspace-ledger.ts";

/** The two accounts go by their currency labels. */
export const ACCOUNTS = ["USD", "USDC"] as const;
export type AccountName = (typeof ACCOUNTS)[number];

const CAPPED = "SorenPay has capped the balance that it shows, pending a check.";
const NOT_GIVEN = "SorenPay did not give this balance.";
const NOT_READ = "The balance was not read.";
const OLD_HOLDS =
  "SorenPay gives only the spendable balance, so opening and closing are short by any card hold from before the period that is still open.";
const NOTE =
  "Amounts are in dollars, by UTC day of creation. USDC is the stablecoin ledger's dollar value, and is not spendable.";

/** `labelling` gives a function that may add to each entry what the ledger does not say. */
export async function workspaceBooks(
  request: ProviderRequest,
  only?: AccountName,
  labelling?: Promise<(entry: Entry) => Entry>,
): Promise<Books> {
  async function accountsNow(): Promise<Account[]> {
    const { usd, balances, snapshot } = await readTreasury(request);
    const coins = balances?.find((each) => roleOf(each) === "stablecoin");
    const accounts = [
      accountOf("USD", usd.available, usd.held),
      accountOf("USDC", coins?.available ?? { cents: snapshot.stablecoinUsdCents }, coins?.held ?? null),
    ];
    return accounts.filter(({ id }) => !only || id === only);
  }
  const [accounts, label] = await Promise.all([accountsNow(), labelling]);
  return { ...entryBooks(request, only, label), accounts, accountsNow };
}

/** For a search, which needs no balance and so no request for one. */
export function entryBooks(
  request: ProviderRequest,
  only?: AccountName,
  label = (entry: Entry): Entry => entry,
): Books {
  const accounts = ACCOUNTS.filter((id) => !only || id === only).map((id) => ({ id, currency: id, balance: NOT_READ }));
  return {
    accounts,
    accountsNow: async () => accounts,
    entries: ({ from = "1970-01-01" }) =>
      workspaceLedger(request, from, (entry) => (!only || entry.account === only ? label(entry) : undefined)),
    notes: [NOTE],
  };
}

/** SorenPay gives what can be spent. Money that is held has not left the account, so it is added back. */
function accountOf(
  id: AccountName,
  { cents, clamped }: { cents: number | null; clamped?: boolean | undefined },
  held: Balance["held"],
): Account {
  if (clamped || cents === null) return { id, currency: id, balance: clamped ? CAPPED : NOT_GIVEN };
  const balance = amountOf(BigInt(cents) + BigInt(held ?? 0), id);
  return {
    id,
    currency: id,
    valuedIn: "USD",
    balance,
    ...(held === null && { netOfPending: true, assumes: OLD_HOLDS }),
  };
}
