import { LRUCache } from "lru-cache";
import { UpstreamError } from "../provider/upstream-error.ts";
import type { Authenticator, Caller } from "./caller.ts";
import { type CheckLimit, TooManyChecks } from "./check-limit.ts";
import type { Arrival } from "./client-address.ts";
import { userIdOf } from "./user-ids.ts";

// Every tool call sends the key to the provider again, so a revoked key reads nothing during these minutes.
const KNOWN_KEY_TTL_MS = 5 * 60_000;
const BAD_KEY_TTL_MS = 5000;

/** As an `Authenticator`. With `afresh` it asks the provider again, whatever it remembers. */
export type KeyAuthenticator = (key: string, arrival?: Arrival, afresh?: boolean) => ReturnType<Authenticator>;

/** The users whose keys the provider has accepted lately. It lets nobody in: it only spares a key its address's limit. */
export interface KnownKeys {
  has(userId: string): Promise<boolean>;
  add(userId: string): void;
  delete(userId: string): Promise<void>;
}

/** What an app's `checkKey` says of a key. A 401 is a no. A 403 is no verdict, since any firewall may send one. */
export function verdictOf(check: Promise<unknown>): Promise<boolean> {
  return check.then(Boolean, (error: unknown) => {
    if (error instanceof UpstreamError && error.status === 401) return false;
    throw error;
  });
}

/**
 * Accepts a provider's API key as a bearer token. The provider is asked once; only the key's hash is kept. An address
 * that is past its limit throws `TooManyChecks`, except for a key that the provider has accepted before.
 */
export function apiKeyAuthenticator(
  checkKey: (key: string) => Promise<unknown>,
  { scopes, limit, known }: { scopes: string[]; limit: CheckLimit; known: KnownKeys },
): KeyAuthenticator {
  const granted = new Set(scopes);

  async function isGood(userId: string, key: string, arrival?: Arrival): Promise<boolean> {
    const check = (): Promise<boolean> => verdictOf(checkKey(key));
    try {
      return await limit(arrival, check);
    } catch (error) {
      if (!(error instanceof TooManyChecks && (await known.has(userId)))) throw error;
      const verdict = await check();
      if (!verdict) await known.delete(userId);
      return verdict;
    }
  }

  const verdicts = new LRUCache<string, boolean, () => Promise<boolean>>({
    max: 10_000,
    ttl: KNOWN_KEY_TTL_MS,
    ignoreFetchAbort: true,
    async fetchMethod(userId, _stale, { context: ask, options }) {
      const verdict = await ask();
      if (verdict) known.add(userId);
      else options.ttl = BAD_KEY_TTL_MS;
      return verdict;
    },
  });
  return async (key, arrival, afresh = false): Promise<Caller | undefined> => {
    const userId = userIdOf("key", key);
    const remembered = afresh ? undefined : verdicts.get(userId);
    const verdict =
      remembered ??
      (await verdicts.fetch(userId, { context: () => isGood(userId, key, arrival), forceRefresh: afresh }));
    if (!verdict) return undefined;
    return { userId, clientId: "api-key", scopes: granted, readOnly: false, credential: async () => key };
  };
}
