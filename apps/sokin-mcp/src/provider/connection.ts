import type { Call } from "@fintech-mcp/mcp-core";
import { LRUCache } from "lru-cache";

/** What never changes about an account. A balance is never kept, and a hit is no proof of access. */
export interface AccountFacts {
  currency: string;
  corporateReference?: string;
}

/** What the provider functions need of a tool's context. */
export interface Connection extends Pick<Call, "request" | "caller"> {
  /** By user and account, so that nobody learns of an account from another's reads. */
  accountFacts: LRUCache<string, AccountFacts>;
}

export function createAccountFacts(): Connection["accountFacts"] {
  return new LRUCache({ max: 50_000, ttl: 3_600_000 });
}
