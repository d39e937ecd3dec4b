import { DAY_MS } from "@fintech-mcp/ledger";
import type { Client } from "../clients/client.ts";
import { chainSeed, digest, randomId, stemOf, successorOf, type TokenPair } from "../tokens.ts";

export const CODE_LIFE_MS = 2 * 60_000;
export const ACCESS_LIFE_MS = 60 * 60_000;
export const IDLE_LIFE_MS = 30 * DAY_MS;
export const REFRESH_GRACE_MS = 30_000;
const MAX_GENERATIONS = 8;

/** A customer's own OAuth client at the provider. */
export interface ClientCredentials {
  id: string;
  secret: string;
}

/** What the provider takes as this user's bearer token: an API key, or an access token and what renews it. */
export interface Credential {
  token: string;
  expiresAt?: number;
  refreshToken?: string;
  client?: ClientCredentials;
}

export const isRenewable = ({ refreshToken, client }: Credential): boolean => Boolean(refreshToken || client);

interface Generation {
  salt: string;
  accessHash: string;
  refreshHash: string;
  issuedAt: number;
}

/** One person's consent to one client, with the hashes of all that was issued for it. Deleting it revokes them all. */
export interface Grant {
  /** The server that it is good for. */
  issuer: string;
  userId: string;
  /** As it was at consent, so that a signed-in client depends on no lookup. */
  client: Pick<Client, "label" | "name" | "proof">;
  scopes: string[];
  readOnly: boolean;
  sealedCredential: string;
  /** When the credential runs out, if it cannot be renewed. */
  endsAt?: number;
  /** Until when one replica has the sole right to renew the credential. */
  renewingUntil?: number;
  code: { hash: string; challenge: string; redirectUri?: string };
  stemHash?: string;
  /** Oldest first. Empty until the code is redeemed. */
  generations: Generation[];
  expiresAt: number;
}

export type Exchange =
  | { outcome: "issued"; grant: Grant; tokens: TokenPair; accessExpiresAt: number }
  /** Something that works once came again, so two parties may hold it. */
  | { outcome: "reused" }
  | { outcome: "unknown" };

/** When an access token stops working, or 0 for one that this grant never issued. */
export function accessExpiry(grant: Grant, accessToken: string): number {
  const accessHash = digest(accessToken);
  const generation = grant.generations.find((candidate) => candidate.accessHash === accessHash);
  return generation ? expiryOf(grant, generation) : 0;
}

/** Whether the grant ever issued this refresh token, spent or not. */
export function issuedRefreshToken(grant: Grant, refreshToken: string): boolean {
  return digest(stemOf(refreshToken)) === grant.stemHash;
}

/** The caller has already checked the code, its verifier and the client. */
export function redeemCode(grant: Grant, grantId: string, now: number): Exchange {
  if (grant.generations.length > 0) return { outcome: "reused" };
  const seed = chainSeed(grantId);
  return advance({ ...grant, stemHash: digest(stemOf(seed)) }, grantId, seed, now);
}

/**
 * Rotates a refresh token. One that was spent moments ago gets the newest pair again, so that a host's processes all
 * end up with the same tokens, and a thief can never start a chain of their own.
 */
export function rotate(grant: Grant, grantId: string, refreshToken: string, now: number): Exchange {
  if (!issuedRefreshToken(grant, refreshToken)) return { outcome: "unknown" };
  const refreshHash = digest(refreshToken);
  const index = grant.generations.findIndex((generation) => generation.refreshHash === refreshHash);
  if (index < 0) return { outcome: "reused" };
  const [next, ...later] = grant.generations.slice(index + 1);
  if (!next) return advance(grant, grantId, refreshToken, now);
  if (now - next.issuedAt > REFRESH_GRACE_MS) return { outcome: "reused" };

  let tokens = successorOf(refreshToken, grantId, next.salt);
  for (const { salt } of later) tokens = successorOf(tokens.refresh, grantId, salt);
  return { outcome: "issued", grant, tokens, accessExpiresAt: expiryOf(grant, later.at(-1) ?? next) };
}

function advance(before: Grant, grantId: string, refreshToken: string, now: number): Exchange {
  const salt = randomId();
  const tokens = successorOf(refreshToken, grantId, salt);
  const generation = { salt, accessHash: digest(tokens.access), refreshHash: digest(tokens.refresh), issuedAt: now };
  const grant = {
    ...before,
    generations: [...before.generations, generation].slice(-MAX_GENERATIONS),
    expiresAt: Math.min(now + IDLE_LIFE_MS, before.endsAt ?? Infinity),
  };
  return { outcome: "issued", grant, tokens, accessExpiresAt: expiryOf(grant, generation) };
}

function expiryOf(grant: Grant, { issuedAt }: Generation): number {
  return Math.min(issuedAt + ACCESS_LIFE_MS, grant.expiresAt);
}
