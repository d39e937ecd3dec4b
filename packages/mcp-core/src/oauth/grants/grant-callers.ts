import { LRUCache } from "lru-cache";
import type { Authenticator, Caller } from "../../auth/caller.ts";
import { parseToken } from "../tokens.ts";
import { accessExpiry } from "./grant.ts";
import type { GrantStore } from "./grant-store.ts";
import type { Renewal } from "./renewal.ts";

/** How long another replica may go on accepting a revoked token. */
const VERIFIED_TTL_MS = 3000;

interface Verified {
  grantId: string;
  caller: Caller;
  until: number;
}

/** Accepts this server's access tokens. A check is one read at most, and never waits on a provider. */
export function grantAuthenticator(grants: GrantStore, freshToken: Renewal): Authenticator {
  const verified = new LRUCache<string, Verified>({ max: 10_000, ttl: VERIFIED_TTL_MS });
  const checking = new Map<string, Promise<Caller | undefined>>();
  grants.onEnd((id) => {
    for (const [token, { grantId }] of [...verified]) if (grantId === id) verified.delete(token);
  });

  async function check(token: string): Promise<Caller | undefined> {
    const { kind, grantId = "" } = parseToken(token) ?? {};
    const now = Date.now();
    const grant = kind === "access" ? await grants.get(grantId) : undefined;
    const expiry = grant ? accessExpiry(grant, token) : 0;
    const credential = grant && expiry > now && (await grants.openCredential(grantId, grant));
    if (!credential) return undefined;
    const caller: Caller = {
      userId: grant.userId,
      clientId: grant.client.label,
      scopes: new Set(grant.scopes),
      readOnly: grant.readOnly,
      credential: () => freshToken(grantId, credential),
    };
    verified.set(token, { grantId, caller, until: Math.min(expiry, now + VERIFIED_TTL_MS) });
    return caller;
  }

  return (token) => {
    const known = verified.get(token);
    if (known && known.until > Date.now()) return known.caller;
    const pending = checking.get(token) ?? check(token).finally(() => checking.delete(token));
    checking.set(token, pending);
    return pending;
  };
}
