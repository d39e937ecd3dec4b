import type { Money } from "@fintech-mcp/money";
import type { Period } from "./days.ts";
import type { Entry } from "./entry.ts";
import type { Ledger } from "./ledger.ts";

export interface Account {
  /** What its entries give as their `account`. */
  id: string;
  currency: string;
  /** The ISO 4217 code of its amounts, where `currency` is only a label. */
  valuedIn?: string;
  /** The booked balance now, or a sentence on why the provider does not give it. */
  balance: Money | string;
  /** Whether `balance` is already less the pending payments, so that those which are read must be added back. */
  netOfPending?: boolean;
  /** A condition on which the balance rests. It is shown wherever the balance is. */
  assumes?: string;
}

/** JSON state that a reading gathers, and needs back when it is continued. */
export interface Carry {
  save(): unknown;
  restore(saved: unknown): void;
}

/**
 * The lists that hold a period's entries. Together they must also give every later entry, since a past balance is
 * worked back from today's. Earlier entries do no harm.
 */
export interface Reading {
  ledgers: readonly Ledger[];
  /** For a provider that filters by date: the lists of what came after the period. Only balances need them. */
  later?: readonly Ledger[];
  carry?: Carry | undefined;
}

export interface EntryDetail {
  balanceAfter: Money;
  /** The entry itself, then whatever was booked with it and is missing from the list. */
  entries: Entry[];
}

/** All that a provider supplies: some of one customer's accounts, with their balances and entries. */
export interface Books {
  /** As they stood before any entry was read. */
  accounts: readonly Account[];
  entries(period: Period): Reading;
  /** The same accounts afresh, to learn whether money moved during the reading. */
  accountsNow(): Promise<readonly Account[]>;
  /** For a provider whose list leaves out some charges. Its balances are then taken from these details. */
  detail?(id: string): Promise<EntryDetail | undefined>;
  /** Gives an entry the names under which a search totals it, such as one for all of a merchant's spellings. */
  groupAs?(entry: Entry): Entry;
  /** What a reader must know about how this provider's rows were dated and named. */
  notes?: readonly string[];
  /** Set when this caller's entries have no counterparty, description or reference: a sentence on what would show them. */
  textWithheld?: string | undefined;
}
