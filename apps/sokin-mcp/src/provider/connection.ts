import type { Records } from "@fintech-mcp/draft-gate/store";
import type { Call, Runtime } from "@fintech-mcp/mcp-core";
import { LRUCache } from "lru-cache";
import type { Payee } from "./beneficiaries.ts";

/** What never changes about an account. A balance is never kept, and a hit is no proof of access. */
export interface AccountFacts {
  currency: string;
  corporateReference?: string;
}

/** What the provider functions need of a tool's context. */
export interface Connection extends Pick<Call, "request" | "caller" | "deadline"> {
  /** By user and account, so that nobody learns of an account from another's reads. */
  accountFacts: LRUCache<string, AccountFacts>;
  /** By account, for every user and replica. Use one only once Sokin has shown the caller that account. */
  accountOwners: Records<Required<AccountFacts>>;
  /** By user and payee, the currencies that it took when last read. It can be out of date, so it decides no result. */
  payeeCurrencies: LRUCache<string, string[]>;
  /** Is told of every payee that is read. It does not delay the read, and never fails it. */
  payeeWatch: { saw(corporate: string, payees: Payee[]): void };
}

/** A cache key that only this user's calls can make. */
export function userKey({ caller }: Pick<Call, "caller">, reference: string): string {
  return `${caller.userId.length}:${caller.userId}${reference}`;
}

/** The part of a connection that lasts from call to call. */
export type Remembered = Pick<Connection, "accountFacts" | "accountOwners" | "payeeCurrencies">;

export function createRemembered({ records }: Pick<Runtime, "records">): Remembered {
  return {
    accountOwners: records("account-owner", 1),
    accountFacts: new LRUCache({ max: 50_000, ttl: 3_600_000 }),
    payeeCurrencies: new LRUCache({ max: 10_000 }),
  };
}
