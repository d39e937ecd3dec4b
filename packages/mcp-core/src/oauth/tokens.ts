import { createHmac, hash, randomBytes } from "node:crypto";

/** Begins every secret that any server built on this package issues, so that none is mistaken for a provider's key. */
export const OWN_TOKEN_PREFIX = "fmcp_";

const ID_LENGTH = 22;
const TOKEN = new RegExp(`^${OWN_TOKEN_PREFIX}(code|access|refresh)_([\\w-]{${ID_LENGTH}})[\\w-]{43,65}$`);

export type TokenKind = "code" | "access" | "refresh";

export interface TokenPair {
  access: string;
  refresh: string;
}

export const randomId = (): string => randomBytes(16).toString("base64url");
export const randomSecret = (): string => randomBytes(32).toString("base64url");

/** SHA-256 as PKCE spells it. Secrets are compared by digest, so the time that takes reveals nothing of them. */
export const digest = (text: string): string => hash("sha256", text, "base64url");

/** A token names its grant, so checking one takes a single read. The name alone grants nothing. */
export function formatToken(kind: TokenKind, grantId: string, secret: string): string {
  return `${OWN_TOKEN_PREFIX}${kind}_${grantId}${secret}`;
}

export function parseToken(token: string): { kind: TokenKind; grantId: string } | undefined {
  const match = TOKEN.exec(token);
  return match ? { kind: match[1] as TokenKind, grantId: match[2] as string } : undefined;
}

/**
 * All of a grant's refresh tokens share a secret stem and differ in their last 43 characters. The stem proves that a
 * token was once issued, however long ago, with no list of spent ones.
 */
export const stemOf = (refreshToken: string): string => refreshToken.slice(0, -43);

/** Starts a grant's chain of refresh tokens. It is never handed out. */
export const chainSeed = (grantId: string): string => formatToken("refresh", grantId, randomId() + randomSecret());

/** The pair that follows a refresh token. It can be worked out again for a repeated request, so no token is stored. */
export function successorOf(refreshToken: string, grantId: string, salt: string): TokenPair {
  const secret = (kind: TokenKind): string =>
    createHmac("sha256", refreshToken)
      .update(kind + salt)
      .digest("base64url");
  return {
    access: formatToken("access", grantId, secret("access")),
    refresh: stemOf(refreshToken) + secret("refresh"),
  };
}
