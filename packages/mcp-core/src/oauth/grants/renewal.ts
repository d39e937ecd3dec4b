import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { onceAtATime } from "../../process/once.ts";
import type { CredentialSource } from "../../provider/provider.ts";
import { UpstreamError } from "../../provider/upstream-error.ts";
import { type Credential, isRenewable } from "./grant.ts";
import type { GrantStore } from "./grant-store.ts";

/** Longer than a write may take, so that a token does not run out on its way to the provider. */
const RENEW_AHEAD_MS = 60_000;
/** Longer than discovery and a token request together may take. */
const LEASE_MS = 20_000;
const POLL_MS = 100;

/** Gives the credential that follows `stale`, or `undefined` when there will be none. Throws when that cannot be told. */
export type Renew = (stale: Credential, isUsable: boolean) => Promise<Credential | undefined>;

type Claim = { state: "ended" | "busy" } | { state: "fresh" | "claimed"; credential: Credential };

const lastsFor = ({ expiresAt = Infinity }: Credential, ms: number): boolean => expiresAt - Date.now() > ms;

/** For a 401 from the API to a token that client credentials earned, which signing in again would not change. */
const refusedTokenRemedy = (provider: string): string =>
  `${provider} issued this token for the client id and secret, and then refused it. If that happens again, ask ${provider} whether this client may make this request.`;

/**
 * Gives a credential's token, renewed when it is about to run out or was refused. Each `UpstreamError` that it throws
 * proves that nothing was sent. `remedyWhenEnded` is for client credentials that have been refused.
 */
export function renewingSource(
  first: Credential,
  options: { renew: Renew; log: Logger; provider: string; remedyWhenEnded: string },
): CredentialSource {
  let held = first;
  const source: CredentialSource = async (refused) => {
    const stale = held;
    const isRefused = refused === stale.token;
    if (!isRenewable(stale) || (!isRefused && lastsFor(stale, RENEW_AHEAD_MS))) return stale.token;
    const isUsable = (): boolean => !isRefused && lastsFor(stale, 0);
    const renewed = await options.renew(stale, isUsable()).catch((error: Error) => {
      options.log.warn({ problem: error.message }, "a provider token could not be renewed");
      if (isUsable()) return stale;
      const cause = error instanceof UpstreamError ? `: ${error.message}` : "";
      throw new UpstreamError("not-sent", `No token for the provider could be had${cause}`);
    });
    if (!renewed) {
      const problem = stale.client ? "The client id and secret were refused" : "The sign-in has ended";
      throw new UpstreamError("status", problem, { status: 401, remedy: first.client && options.remedyWhenEnded });
    }
    if (held === stale) held = renewed;
    return renewed.token;
  };
  source.remedy = first.client && refusedTokenRemedy(options.provider);
  return source;
}

/**
 * Identity providers rotate refresh tokens and punish a second use, and token URLs ration their tokens. So one replica
 * renews a grant's credential under a lease while the others wait.
 */
export function createGrantRenewal(
  grants: GrantStore,
  successorOf: (credential: Credential) => Promise<Credential | undefined>,
): (grantId: string) => Renew {
  const renewing = onceAtATime<Credential | undefined>();

  const claim = (id: string, stale: Credential): Promise<Claim> =>
    grants.update<Claim>(id, async (grant) => {
      const credential = grant && (await grants.openCredential(id, grant));
      if (!credential) return { result: { state: "ended" } };
      const isNewer = credential.token !== stale.token || credential.expiresAt !== stale.expiresAt;
      if (isNewer && lastsFor(credential, 0)) return { result: { state: "fresh", credential } };
      if ((grant.renewingUntil ?? 0) > Date.now()) return { result: { state: "busy" } };
      return { result: { state: "claimed", credential }, write: { ...grant, renewingUntil: Date.now() + LEASE_MS } };
    });

  async function release(id: string, renewed?: Credential): Promise<void> {
    const change = renewed && { sealedCredential: await grants.sealCredential(id, renewed) };
    await grants.update(id, (grant) => ({
      result: undefined,
      write: grant && { ...grant, ...change, renewingUntil: undefined },
    }));
  }

  async function renew(id: string, stale: Credential, isUsable: boolean): Promise<Credential | undefined> {
    for (let waitedMs = 0; waitedMs <= LEASE_MS; waitedMs += POLL_MS) {
      const claimed = await claim(id, stale);
      if (claimed.state === "ended") return undefined;
      if (claimed.state === "fresh") return claimed.credential;
      if (claimed.state === "claimed") return renewUnderLease(id, claimed.credential);
      if (isUsable) return stale;
      await sleep(POLL_MS);
    }
    throw new Error("Another replica is still renewing this token");
  }

  async function renewUnderLease(id: string, credential: Credential): Promise<Credential | undefined> {
    const renewed = await successorOf(credential).catch(async (error: unknown) => {
      await release(id);
      throw error;
    });
    await (renewed ? release(id, renewed) : grants.end(id, "provider_refused"));
    return renewed;
  }

  return (id) => (stale, isUsable) => renewing(`${id} ${isUsable} ${stale.token}`, () => renew(id, stale, isUsable));
}
