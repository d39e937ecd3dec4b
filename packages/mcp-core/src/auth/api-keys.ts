import { LRUCache } from "lru-cache";
import { UpstreamError } from "../provider/upstream-error.ts";
import type { Authenticator, Caller } from "./caller.ts";
import { userIdOf } from "./user-ids.ts";

// Every tool call sends the key to the provider again, so a revoked key reads nothing during these minutes.
const KNOWN_KEY_TTL_MS = 5 * 60_000;
const BAD_KEY_TTL_MS = 5000;

/** What an app's `checkKey` says of a key, where an error with one of the statuses in `refusals` is a no. */
export function verdictOf(check: Promise<unknown>, refusals: number[]): Promise<boolean> {
  return check.then(Boolean, (error: unknown) => {
    if (error instanceof UpstreamError && refusals.includes(error.status ?? 0)) return false;
    throw error;
  });
}

/** Accepts a provider's API key as a bearer token. The provider is asked once; only the key's hash is kept. */
export function apiKeyAuthenticator(checkKey: (key: string) => Promise<unknown>, scopes: string[]): Authenticator {
  const granted = new Set(scopes);
  const verdicts = new LRUCache<string, boolean, string>({
    max: 10_000,
    ttl: KNOWN_KEY_TTL_MS,
    ignoreFetchAbort: true,
    async fetchMethod(_userId, _stale, { context: key, options }) {
      const known = await verdictOf(checkKey(key), [401, 403]);
      if (!known) options.ttl = BAD_KEY_TTL_MS;
      return known;
    },
  });
  return async (key): Promise<Caller | undefined> => {
    const userId = userIdOf("key", key);
    if (!(verdicts.get(userId) ?? (await verdicts.fetch(userId, { context: key })))) return undefined;
    return { userId, clientId: "api-key", scopes: granted, readOnly: false, credential: async () => key };
  };
}
