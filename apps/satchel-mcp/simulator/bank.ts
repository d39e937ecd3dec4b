export const DECIMAL_PLACES = { EUR: 2, USD: 2, GBP: 2, JPY: 0 } as const;
export type Currency = keyof typeof DECIMAL_PLACES;

export interface Account {
  id: number;
  name: string;
  iban: string;
  master: boolean;
  currency: Currency;
  balanceMinor: number;
}

export interface Card {
  id: number;
  name: string;
  number: string;
  provider: string;
  currency: Currency;
  status: string;
}

export interface Row {
  id: number;
  accountId: number;
  currency: Currency;
  /** An ISO 8601 instant in UTC, so that text order is time order. */
  date: string;
  /** Negative for money out. */
  amountMinor: number;
  /** Debited on top of the amount. */
  feeMinor: number;
  type: string;
  state: string;
  narrative: string;
  /** Without one, nothing on the wire tells which way the money went. */
  partner: { name: string; iban?: string; accountId?: number | undefined } | null;
  rejectReason: string | null;
  balanceAfterMinor: number | null;
}

export type NewRow = Pick<Row, "date" | "amountMinor" | "type" | "narrative" | "partner"> &
  Partial<Pick<Row, "feeMinor" | "state" | "rejectReason">> & { account: Account };

export interface Customer {
  accounts: [main: Account, ...Account[]];
  cards: Card[];
  /** Oldest first, by date and then id. */
  rows: Row[];
  /** Those made through the API: the row that debits, then the row that credits. */
  transfers: [Row, Row][];
}

export interface Settings {
  /** For each API key. `null` lifts the limit. */
  rateLimitPerMinute: number | null;
  /** New rows to book after each page of transactions is served. */
  arrivalsPerPage: number;
  /** The state in which a new transfer starts. */
  transferState: "EXECUTED" | "PROCESSING" | "REJECTED";
}

export interface Bank {
  customers: { demo: Customer; other: Customer };
  settings: Settings;
  lastRowId: number;
  now(): number;
}

/** Books rows in the order given, and returns them in that order. */
export function book(bank: Bank, customer: Customer, entries: readonly NewRow[]): Row[] {
  const rows = entries.map(({ account, state = "EXECUTED", ...entry }) => {
    const row: Row = {
      id: ++bank.lastRowId,
      accountId: account.id,
      currency: account.currency,
      feeMinor: 0,
      rejectReason: null,
      balanceAfterMinor: null,
      state,
      ...entry,
    };
    if (state === "EXECUTED") execute(account, row);
    customer.rows.push(row);
    return row;
  });
  const backdated = customer.rows.some((row, index) => byDate(customer.rows[index - 1] ?? row, row) > 0);
  customer.rows.sort((a, b) => byDate(a, b) || a.id - b.id);
  if (backdated) restate(customer);
  return rows;
}

/** A row that is added to the past stands for history, so the balances after it are as if it had always been there. */
function restate({ accounts, rows }: Customer): void {
  const balances = new Map(accounts.map(({ id, balanceMinor }) => [id, balanceMinor]));
  for (const row of rows.toReversed()) {
    if (row.state !== "EXECUTED") continue;
    row.balanceAfterMinor = balances.get(row.accountId) as number;
    balances.set(row.accountId, row.balanceAfterMinor - row.amountMinor + row.feeMinor);
  }
}

export function execute(account: Account, row: Row): void {
  account.balanceMinor += row.amountMinor - row.feeMinor;
  row.balanceAfterMinor = account.balanceMinor;
}

/** The two rows of a move between a customer's own accounts. */
export function ownTransfer(
  from: Account,
  to: Account,
  amountMinor: number,
  details: Pick<NewRow, "date" | "narrative" | "state">,
): NewRow[] {
  const leg = (account: Account, { id, name, iban }: Account, signedMinor: number): NewRow => ({
    ...details,
    account,
    amountMinor: signedMinor,
    type: "OWN_TRANSFER",
    partner: { name, iban, accountId: id },
  });
  return [leg(from, to, -amountMinor), leg(to, from, amountMinor)];
}

export function byDate(a: { date: string }, b: { date: string }): number {
  return a.date < b.date ? -1 : Number(a.date > b.date);
}
