import type { CredentialSource } from "../provider/provider.ts";

/** Who is calling, and what they may do. */
export interface Caller {
  /** The same for one person across sign-ins and tokens. Drafts, codes and cards belong to it. Never a secret. */
  userId: string;
  /** The OAuth client, or how the caller got in without one: `api-key`, `sandbox` or `stdio`. */
  clientId: string;
  scopes: ReadonlySet<string>;
  readOnly: boolean;
  /** The bearer token for the provider. Getting it may mean asking an identity provider, so ask as late as possible. */
  credential: CredentialSource;
  /** The provider knows no person behind this credential, so it sends no one-time code and may ask for no approval. */
  isMachine?: boolean;
  /** The stored grant of a caller who signed in, by which `callerOfGrant` finds them again. Never a secret. */
  grantId?: string;
  /**
   * Reads the grant from the store, past every cache. Gives `undefined` once it is revoked or has expired, and throws
   * when the store fails. Absent on a caller with no grant.
   */
  afresh?(): Promise<Caller | undefined>;
}

/** Gives the caller behind a bearer token, or `undefined` for a bad one. Throws when that cannot be told. */
export type Authenticator = (token: string) => Promise<Caller | undefined> | Caller | undefined;
