import { LRUCache } from "lru-cache";
import { UpstreamError } from "../provider/upstream-error.ts";
import type { Authenticator, Caller } from "./caller.ts";
import { userIdOf } from "./user-ids.ts";

// Every tool call sends the key to the provider again, so a revoked key reads nothing during these minutes.
const KNOWN_KEY_TTL_MS = 5 * 60_000;
const BAD_KEY_TTL_MS = 5000;

/** As an `Authenticator`. With `afresh` it asks the provider again, whatever it remembers. */
export type KeyAuthenticator = (key: string, afresh?: boolean) => ReturnType<Authenticator>;

/** What an app's `checkKey` says of a key. A 401 is a no. A 403 is no verdict, since any firewall may send one. */
export function verdictOf(check: Promise<unknown>): Promise<boolean> {
  return check.then(Boolean, (error: unknown) => {
    if (error instanceof UpstreamError && error.status === 401) return false;
    throw error;
  });
}

/** Accepts a provider's API key as a bearer token. The provider is asked once; only the key's hash is kept. */
export function apiKeyAuthenticator(checkKey: (key: string) => Promise<unknown>, scopes: string[]): KeyAuthenticator {
  const granted = new Set(scopes);
  const verdicts = new LRUCache<string, boolean, string>({
    max: 10_000,
    ttl: KNOWN_KEY_TTL_MS,
    ignoreFetchAbort: true,
    async fetchMethod(_userId, _stale, { context: key, options }) {
      const known = await verdictOf(checkKey(key));
      if (!known) options.ttl = BAD_KEY_TTL_MS;
      return known;
    },
  });
  return async (key, afresh = false): Promise<Caller | undefined> => {
    const userId = userIdOf("key", key);
    const remembered = afresh ? undefined : verdicts.get(userId);
    if (!(remembered ?? (await verdicts.fetch(userId, { context: key, forceRefresh: afresh })))) return undefined;
    return { userId, clientId: "api-key", scopes: granted, readOnly: false, credential: async () => key };
  };
}
