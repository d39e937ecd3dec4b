import * as oidc from "openid-client";
import type { Caller } from "../auth/caller.ts";
import { SANDBOX_ROLES, sandboxCaller } from "../auth/sandbox-callers.ts";
import { userIdOf } from "../auth/user-ids.ts";
import { once } from "../process/once.ts";
import type { Credential } from "./grants/grant.ts";
import { refuse } from "./oauth-error.ts";
import { PATHS } from "./paths.ts";
import { SANDBOX_IDENTITY } from "./sandbox-identity.ts";
import type { SignInApp, SignInRuntime } from "./sign-in-needs.ts";
import { credentialOf, TIMEOUT_SECONDS } from "./token-reply.ts";
import { digest } from "./tokens.ts";

/** Refusals to renew that only the person can cure, by signing in again. */
const ENDS_SIGN_IN = /^(invalid_grant|access_denied|(login|interaction|consent|mfa)_required)$/;
const SPENT_CALLBACK = "That sign-in link is incomplete, has expired or was already used. Try again";

/** What ties one round trip through the identity provider together. */
interface Visit {
  state: string;
  verifier: string;
}

export interface Identity extends Pick<Caller, "userId" | "readOnly"> {
  /** The most that this user may grant. Default: every scope. */
  scopes?: ReadonlySet<string>;
  credential: Credential;
}

/** The OpenID Connect provider that knows the app's users. Each method throws when it cannot be reached. */
export interface IdentityProvider {
  signInUrl(visit: Visit): Promise<string>;
  /** Takes the callback's query. Gives `undefined` when the person was not signed in, and refuses a bad code. */
  finish(query: string, visit: Visit): Promise<Identity | undefined>;
  /** Gives `undefined` when the provider has ended the sign-in. */
  refresh(refreshToken: string): Promise<Credential | undefined>;
}

export function createIdentityProvider(app: SignInApp, runtime: SignInRuntime): IdentityProvider {
  const { settings } = runtime;
  const isSandbox = runtime.mode === "sandbox";
  const { issuer, clientId, clientSecret, audience } = isSandbox
    ? { ...SANDBOX_IDENTITY, issuer: new URL(SANDBOX_IDENTITY.path, runtime.providerUrl), clientSecret: undefined }
    : {
        issuer: new URL(settings.OIDC_ISSUER as string),
        clientId: settings.OIDC_CLIENT_ID as string,
        clientSecret: settings.OIDC_CLIENT_SECRET,
        audience: settings.OIDC_AUDIENCE as string,
      };
  // A command has no address of its own, and signs nobody in.
  const callbackUrl = (runtime.publicUrl ?? "http://127.0.0.1") + PATHS.callback;

  // The settings allow plain http only on loopback.
  const execute = issuer.protocol === "http:" ? [oidc.allowInsecureRequests] : [];
  const options = { execute, timeout: TIMEOUT_SECONDS, [oidc.customFetch]: runtime.upstream.fetch };
  const configuration = once(() => oidc.discovery(issuer, clientId, clientSecret, undefined, options));

  return {
    async signInUrl({ state, verifier }) {
      return oidc.buildAuthorizationUrl(await configuration(), {
        redirect_uri: callbackUrl,
        scope: settings.OIDC_SCOPES,
        audience,
        state,
        nonce: nonceOf(verifier),
        code_challenge: digest(verifier),
        code_challenge_method: "S256",
      }).href;
    },
    async finish(query, { state, verifier }) {
      const url = new URL(callbackUrl + query);
      if (url.searchParams.get("error") === "access_denied") return undefined;
      const [code, ...more] = url.searchParams.getAll("code");
      if (!url.searchParams.has("error") && (!code || more.length > 0)) refuse("invalid_request", SPENT_CALLBACK);
      const checks = { expectedState: state, expectedNonce: nonceOf(verifier), pkceCodeVerifier: verifier };
      const tokens = await oidc.authorizationCodeGrant(await configuration(), url, checks).catch((error) => {
        if (refusalOf(error) === "invalid_grant") refuse("invalid_request", SPENT_CALLBACK);
        throw error;
      });
      const { iss, sub } = tokens.claims() as oidc.IDToken;
      // A demo user is the same person here as behind their fixed bearer token.
      const role = isSandbox ? SANDBOX_ROLES.find((name) => name === sub) : undefined;
      const user = role ? sandboxCaller(app, role) : { userId: userIdOf("oidc", iss, sub), readOnly: false };
      return { ...user, credential: credentialOf(tokens) };
    },
    async refresh(refreshToken) {
      try {
        return credentialOf(await oidc.refreshTokenGrant(await configuration(), refreshToken), refreshToken);
      } catch (error) {
        if (ENDS_SIGN_IN.test(refusalOf(error))) return undefined;
        throw error;
      }
    },
  };
}

/** A 401 is about this server's own credentials, whatever its code, and a wrong setting must sign nobody out. */
function refusalOf(error: unknown): string {
  return error instanceof oidc.ResponseBodyError && error.status !== 401 ? error.error : "";
}

const nonceOf = (verifier: string): string => digest(`nonce ${verifier}`);
