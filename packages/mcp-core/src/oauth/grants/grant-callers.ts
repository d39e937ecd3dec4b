import { LRUCache } from "lru-cache";
import type { Authenticator, Caller } from "../../auth/caller.ts";
import { once, onceAtATime, oncePer } from "../../process/once.ts";
import type { CredentialSource } from "../../provider/provider.ts";
import type { IdentityProvider } from "../identity-provider.ts";
import type { SignInApp, SignInRuntime } from "../sign-in-needs.ts";
import { parseToken } from "../tokens.ts";
import { accessExpiry, type Credential, type Grant } from "./grant.ts";
import { type GrantStore, grantsOf } from "./grant-store.ts";
import { createGrantRenewal, renewingSource } from "./renewal.ts";

/** How long another replica may go on accepting a revoked token for reads. A write asks `afresh`. */
const VERIFIED_TTL_MS = 3000;

/** The stored grants, and what keeps their provider tokens fresh. */
export interface SignIns {
  grants: GrantStore;
  tokensOf(grantId: string, credential: Credential): CredentialSource;
  identityProvider(): Promise<IdentityProvider>;
}

interface Verified {
  grantId: string;
  caller: Caller;
  until: number;
}

/** One set for each runtime, so that requests and background work share a renewal. */
export const signInsOf: (runtime: SignInRuntime, app: SignInApp) => SignIns = oncePer(createSignIns);

function createSignIns(runtime: SignInRuntime, app: SignInApp): SignIns {
  const grants = grantsOf(runtime);
  const identityProvider = once(async () =>
    (await import("../identity-provider.ts")).createIdentityProvider(app, runtime),
  );
  const renewalOf = createGrantRenewal(grants, async ({ client, refreshToken }) =>
    client
      ? (await import("../client-credentials.ts")).requestToken(runtime, client)
      : (await identityProvider()).refresh(refreshToken as string),
  );
  const provider = app.provider.name;
  const remedyWhenEnded = `This connection has ended: it was revoked, or its client secret was changed or withdrawn at ${provider}. The user needs to connect again with the current client id and secret.`;
  const tokensOf: SignIns["tokensOf"] = (grantId, credential) =>
    renewingSource(credential, { renew: renewalOf(grantId), log: runtime.log, provider, remedyWhenEnded });
  return { grants, identityProvider, tokensOf };
}

/**
 * The caller behind a stored grant, for work that goes on with no request: on any replica, or in a command. Gives
 * `undefined` once the grant is revoked or has expired, and throws when the store fails. Knowing an id proves nothing,
 * so pass only one that this server stored itself.
 *
 * @example
 * const caller = await callerOfGrant(app, runtime, job.grantId);
 * const request = caller && runtime.upstream.as(caller.credential);
 */
export function callerOfGrant(app: SignInApp, runtime: SignInRuntime, grantId: string): Promise<Caller | undefined> {
  return readCaller(signInsOf(runtime, app), grantId);
}

async function readCaller(signIns: SignIns, grantId: string, opened?: Opened): Promise<Caller | undefined> {
  const grant = await signIns.grants.get(grantId);
  return grant && callerOf(signIns, grantId, grant, opened);
}

/** A write reads its grant twice, and decrypting costs far more than the read. */
type Opened = { sealed: string; credential: Credential };

async function callerOf(signIns: SignIns, grantId: string, grant: Grant, opened?: Opened): Promise<Caller | undefined> {
  const sealed = grant.sealedCredential;
  const credential =
    opened?.sealed === sealed ? opened.credential : await signIns.grants.openCredential(grantId, grant);
  if (!credential) return undefined;
  return {
    userId: grant.userId,
    clientId: grant.client.label,
    scopes: new Set(grant.scopes),
    readOnly: grant.readOnly,
    credential: signIns.tokensOf(grantId, credential),
    isMachine: credential.client !== undefined,
    grantId,
    afresh: () => readCaller(signIns, grantId, { sealed, credential }),
  };
}

/** Accepts this server's access tokens. A check is one read at most, and never waits on a provider. */
export function grantAuthenticator(signIns: SignIns): Authenticator {
  const { grants } = signIns;
  const verified = new LRUCache<string, Verified>({ max: 10_000, ttl: VERIFIED_TTL_MS });
  const checking = onceAtATime<Caller | undefined>();
  grants.onEnd((id) => {
    for (const [token, { grantId }] of [...verified]) if (grantId === id) verified.delete(token);
  });

  async function check(token: string): Promise<Caller | undefined> {
    const { kind, grantId = "" } = parseToken(token) ?? {};
    const now = Date.now();
    const grant = kind === "access" ? await grants.get(grantId) : undefined;
    const expiry = grant ? accessExpiry(grant, token) : 0;
    const caller = grant && expiry > now ? await callerOf(signIns, grantId, grant) : undefined;
    if (!caller) return undefined;
    verified.set(token, { grantId, caller, until: Math.min(expiry, now + VERIFIED_TTL_MS) });
    grants.noteUse(grantId);
    return caller;
  }

  return (token) => {
    const known = verified.get(token);
    return known && known.until > Date.now() ? known.caller : checking(token, () => check(token));
  };
}
