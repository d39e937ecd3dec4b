import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { UpstreamError } from "../../upstream/upstream-error.ts";
import type { IdentityProvider } from "../identity-provider.ts";
import type { Credential } from "./grant.ts";
import type { GrantStore } from "./grant-store.ts";

/** Longer than a write may take, so that a token does not run out on its way to the provider. */
const RENEW_AHEAD_MS = 60_000;
/** Longer than discovery and a token request together may take. */
const LEASE_MS = 20_000;
const POLL_MS = 100;

/** The provider's bearer token for a grant. Each `UpstreamError` that it throws proves that nothing was sent. */
export type Renewal = (grantId: string, credential: Credential) => Promise<string>;

type Claim = { state: "ended" | "busy" } | { state: "fresh" | "claimed"; credential: Credential };

const lastsFor = ({ expiresAt = Infinity }: Credential, ms: number): boolean => expiresAt - Date.now() > ms;

/**
 * Renews an identity provider's token when it is needed and about to run out. Such providers rotate refresh tokens and
 * punish a second use, so one replica renews under a lease while the others wait.
 */
export function createRenewal(grants: GrantStore, provider: () => Promise<IdentityProvider>, log: Logger): Renewal {
  const renewing = new Map<string, Promise<Credential | undefined>>();

  const claim = (id: string, stale: Credential): Promise<Claim> =>
    grants.update<Claim>(id, async (grant) => {
      const credential = grant && (await grants.openCredential(id, grant));
      if (!credential) return { result: { state: "ended" } };
      if (credential.expiresAt !== stale.expiresAt && lastsFor(credential, 0)) {
        return { result: { state: "fresh", credential } };
      }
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

  /** Gives `undefined` when the grant is over, and throws when that cannot be told. */
  async function renew(id: string, stale: Credential): Promise<Credential | undefined> {
    for (let waitedMs = 0; waitedMs <= LEASE_MS; waitedMs += POLL_MS) {
      const claimed = await claim(id, stale);
      if (claimed.state === "ended") return undefined;
      if (claimed.state === "fresh") return claimed.credential;
      if (claimed.state === "claimed") return renewUnderLease(id, claimed.credential);
      if (lastsFor(stale, 0)) return stale;
      await sleep(POLL_MS);
    }
    throw new Error("Another replica is still renewing this token");
  }

  async function renewUnderLease(id: string, credential: Credential): Promise<Credential | undefined> {
    let renewed: Credential | undefined;
    try {
      renewed = await (await provider()).refresh(credential.refreshToken as string);
    } catch (error) {
      await release(id);
      throw error;
    }
    await (renewed ? release(id, renewed) : grants.end(id, "provider_refused"));
    return renewed;
  }

  return async (id, credential) => {
    if (!credential.refreshToken || lastsFor(credential, RENEW_AHEAD_MS)) return credential.token;
    const pending = renewing.get(id) ?? renew(id, credential).finally(() => renewing.delete(id));
    renewing.set(id, pending);
    const renewed = await pending.catch((error: Error) => {
      log.warn({ problem: error.message }, "a provider token could not be renewed");
      if (lastsFor(credential, 0)) return credential;
      throw new UpstreamError("not-sent", "The provider's token has run out and could not be renewed");
    });
    if (!renewed) throw new UpstreamError("status", "The sign-in has ended", { status: 401 });
    return renewed.token;
  };
}
