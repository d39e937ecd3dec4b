import * as oidc from "openid-client";
import { UpstreamError } from "../provider/upstream-error.ts";
import type { ClientCredentials, Credential } from "./grants/grant.ts";
import type { SignInRuntime } from "./sign-in-needs.ts";
import { credentialOf, TIMEOUT_SECONDS } from "./token-reply.ts";

/** Providers differ on the status of a refusal, and Auth0 calls a wrong secret `access_denied`. */
const REFUSES_CLIENT = /^(invalid_client|unauthorized_client|invalid_grant|access_denied)$/;
const OTHER_STANDARD_CODE = /^(invalid_(request|scope|target)|unsupported_grant_type)$/;

/**
 * Asks `PROVIDER_TOKEN_URL` for a token. Gives `undefined` when the id and secret are refused, and throws an
 * `UpstreamError` that holds nothing of the reply when that cannot be told.
 */
export async function requestToken(
  { settings, upstream }: Pick<SignInRuntime, "settings" | "upstream">,
  client: ClientCredentials,
): Promise<Credential | undefined> {
  const { PROVIDER_TOKEN_URL: url, PROVIDER_TOKEN_AUDIENCE: audience, PROVIDER_TOKEN_AUTH: method } = settings;
  if (!url) throw new UpstreamError("not-sent", "PROVIDER_TOKEN_URL is no longer set");
  const proof = (method === "client_secret_basic" ? oidc.ClientSecretBasic : oidc.ClientSecretPost)(client.secret);
  const configuration = new oidc.Configuration({ issuer: url, token_endpoint: url }, client.id, undefined, proof);
  configuration.timeout = TIMEOUT_SECONDS;
  // The settings allow plain http only on loopback.
  if (new URL(url).protocol === "http:") oidc.allowInsecureRequests(configuration);
  let status: number | undefined;
  configuration[oidc.customFetch] = async (...request) => {
    const response = await upstream.fetch(...request);
    status = response.status;
    return response;
  };

  try {
    return { ...credentialOf(await oidc.clientCredentialsGrant(configuration, audience ? { audience } : {})), client };
  } catch (error) {
    const code = error instanceof oidc.ResponseBodyError ? error.error : "";
    if (status === 401 || ((status === 400 || status === 403) && REFUSES_CLIENT.test(code))) return undefined;
    const answer = `answered ${status}${OTHER_STANDARD_CODE.test(code) ? ` (${code})` : ""} with no usable token`;
    throw new UpstreamError("not-sent", `PROVIDER_TOKEN_URL ${status ? answer : "could not be reached"}`);
  }
}
