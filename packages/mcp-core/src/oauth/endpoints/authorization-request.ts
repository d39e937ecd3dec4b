import type { Authority } from "../authority.ts";
import type { Client } from "../clients/client.ts";
import { isRegistered } from "../clients/redirect-uris.ts";
import { type OAuthError, refuse } from "../oauth-error.ts";
import { requireOwnResource } from "./parameters.ts";

const MAX_STATE_LENGTH = 2048;

/** Where the answer to an authorization request goes. */
interface ReturnAddress {
  redirectUri: string;
  state: string | undefined;
}

export interface AuthorizationRequest extends ReturnAddress {
  clientId: string;
  /** A client with one redirect URI may leave it out, and then need not repeat it for its token. */
  namedRedirectUri: boolean;
  challenge: string;
}

/** Until this has passed, no answer may be sent to the client. */
export function returnAddressOf(query: Record<string, string>, client: Client): ReturnAddress {
  const { redirectUris } = client;
  const redirectUri = query.redirect_uri ?? (redirectUris.length === 1 ? redirectUris[0] : undefined);
  if (!redirectUri || !isRegistered(redirectUri, redirectUris)) {
    refuse("invalid_request", "redirect_uri is not one that this client registered");
  }
  if (Buffer.byteLength(query.state ?? "") > MAX_STATE_LENGTH) {
    refuse("invalid_request", `state must not exceed ${MAX_STATE_LENGTH} bytes`);
  }
  return { redirectUri, state: query.state };
}

/** Checks the rest of the request, and gives its PKCE challenge. */
export function challengeOf(parameters: URLSearchParams, authority: Authority): string {
  if (parameters.get("response_type") !== "code") refuse("unsupported_response_type", "response_type must be code");
  const challenge = parameters.get("code_challenge") ?? "";
  if (parameters.get("code_challenge_method") !== "S256" || !/^[\w-]{43}$/.test(challenge)) {
    refuse("invalid_request", "PKCE is required: send code_challenge, with code_challenge_method S256");
  }
  requireOwnResource(parameters, authority);
  return challenge;
}

/** `iss` lets a client that uses several servers tell which one answered. */
export function answerUrl({ redirectUri, state }: ReturnAddress, iss: string, answer: string | OAuthError): string {
  const url = new URL(redirectUri);
  const result =
    typeof answer === "string" ? { code: answer } : { error: answer.code, error_description: answer.message };
  for (const [name, value] of Object.entries({ ...result, state, iss })) if (value) url.searchParams.set(name, value);
  return url.href;
}
