import type { TokenEndpointResponse } from "openid-client";
import type { Credential } from "./grants/grant.ts";

/** How long one request to a token URL or an identity provider may take. */
export const TIMEOUT_SECONDS = 8;
/** For a provider that does not say how long its token lasts. */
const ASSUMED_LIFE_SECONDS = 3600;

export function credentialOf(tokens: TokenEndpointResponse, earlierRefreshToken?: string): Credential {
  return {
    token: tokens.access_token,
    expiresAt: Date.now() + (tokens.expires_in ?? ASSUMED_LIFE_SECONDS) * 1000,
    refreshToken: tokens.refresh_token ?? earlierRefreshToken,
  };
}
