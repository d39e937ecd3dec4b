import type { SignInRuntime } from "../sign-in-needs.ts";
import type { Grant } from "./grant.ts";
import { grantsOf } from "./grant-store.ts";

/** A grant as a person may see it. */
export interface SignedInApp extends Pick<Grant, "userId" | "scopes" | "readOnly"> {
  grantId: string;
  clientId: string;
  /** Chosen by the app, so it proves nothing. */
  name: string;
  /** To the minute. Absent if no request has been recorded in 30 days. */
  lastUsedAt: number | undefined;
}

export interface SignedInApps {
  /** Gives `undefined` once the grant has ended. */
  get(grantId: string): Promise<SignedInApp | undefined>;
  of(userId: string): Promise<SignedInApp[]>;
  revoke(grantId: string): Promise<void>;
}

/**
 * The apps that users have signed in, for a page that manages them. It checks nobody's right to see or end one.
 *
 * @example
 * for (const { grantId } of await signedInApps(runtime).of(userId)) await signedInApps(runtime).revoke(grantId);
 */
export function signedInApps(runtime: SignInRuntime): SignedInApps {
  const grants = grantsOf(runtime);
  async function get(grantId: string): Promise<SignedInApp | undefined> {
    const [grant, lastUsedAt] = await Promise.all([grants.get(grantId), grants.lastUse(grantId)]);
    if (!grant) return undefined;
    const { userId, client, scopes, readOnly } = grant;
    return { grantId, userId, clientId: client.label, name: client.name, scopes, readOnly, lastUsedAt };
  }
  return {
    get,
    of: async (userId) => (await Promise.all((await grants.idsOf(userId)).map(get))).filter((app) => app !== undefined),
    revoke: (grantId) => grants.end(grantId, "approver_request"),
  };
}
