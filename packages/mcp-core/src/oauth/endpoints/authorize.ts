import type { Context, Hono } from "hono";
import { TooManyChecks } from "../../auth/check-limit.ts";
import { defaultScopes, usableScopes } from "../../auth/scopes.ts";
import { userIdOf } from "../../auth/user-ids.ts";
import { waysIn } from "../../auth/ways-in.ts";
import { UpstreamError } from "../../provider/upstream-error.ts";
import type { Authority } from "../authority.ts";
import { requestToken } from "../client-credentials.ts";
import { findClient } from "../clients/find-client.ts";
import { publicDocuments } from "../clients/public-documents.ts";
import { isLoopbackUri } from "../clients/redirect-uris.ts";
import { arrivalOf, auditedCheck, auditFailedSignIn } from "../failed-sign-in.ts";
import type { ClientCredentials } from "../grants/grant.ts";
import type { Identity } from "../identity-provider.ts";
import { OAuthError, refuse } from "../oauth-error.ts";
import { type Choices, consentPage, readChoices } from "../pages/consent-page.ts";
import { problemPage } from "../pages/problem-page.ts";
import { PATHS } from "../paths.ts";
import { randomSecret } from "../tokens.ts";
import { type AuthorizationRequest, answerUrl, challengeOf, returnAddressOf } from "./authorization-request.ts";
import { browserBinding } from "./browser-binding.ts";
import { identityScopes } from "./discovery.ts";
import { readForm, singleValues } from "./parameters.ts";
import { countSignIn } from "./sign-in-limit.ts";

interface Consented {
  request: AuthorizationRequest;
  choices: Choices;
  verifier: string;
}

const DENIED = new OAuthError("access_denied", "The person did not allow the connection");
const OUT_OF_DATE = new OAuthError(
  "invalid_request",
  "Nothing was connected, because this sign-in had expired, or began in another browser, or cookies are blocked. Try again below, or cancel to tell the app",
);

/** The browser's part: consent first, and then an API key, client credentials or a visit to the identity provider. */
export function addAuthorization(routes: Hono, authority: Authority): void {
  const { app, runtime, grants } = authority;
  const { publicUrl, log } = runtime;
  const ways = waysIn(app, runtime);
  const documents = publicDocuments(authority.network);
  const asked = browserBinding<AuthorizationRequest>(authority, "consent");
  const consented = browserBinding<Consented>(authority, "callback");

  async function ask(
    c: Context,
    request: AuthorizationRequest,
    choices: Choices,
    problem?: OAuthError,
  ): Promise<Response> {
    const client = await findClient(request.clientId, documents);
    const sealed = await asked.hand(c, request);
    return consentPage(c, authority, { client, redirectUri: request.redirectUri, sealed, choices, problem });
  }

  async function grant(c: Context, request: AuthorizationRequest, choices: Choices, user: Identity): Promise<Response> {
    countSignIn(runtime, user.userId);
    const { label, name, proof } = await findClient(request.clientId, documents);
    // A read-only server asked for no more, so its grants must not gain writes if that setting is later dropped.
    const readOnly = choices.readOnly || user.readOnly || runtime.settings.READ_ONLY;
    const usable = usableScopes(app, { ...runtime.settings, READ_ONLY: readOnly });
    const scopes = choices.scopes.filter((scope) => usable.includes(scope) && (user.scopes?.has(scope) ?? true));
    const code = await grants.create({
      issuer: publicUrl,
      userId: user.userId,
      client: { label, name, proof },
      scopes: [...identityScopes(app), ...scopes],
      readOnly,
      credential: user.credential,
      challenge: request.challenge,
      redirectUri: request.namedRedirectUri ? request.redirectUri : undefined,
    });
    return c.redirect(answerUrl(request, publicUrl, code), 303);
  }

  /** Shows the consent page again, for what the person can mend or wait out. */
  function askAgain(c: Context, request: AuthorizationRequest, choices: Choices, error: unknown): Promise<Response> {
    if (error instanceof OAuthError) return ask(c, request, choices, error);
    if (!(error instanceof TooManyChecks)) throw error;
    const tooMany = new OAuthError("temporarily_unavailable", error.message, 429, error.retryAfterSeconds);
    return ask(c, request, choices, tooMany);
  }

  async function userOfKey(c: Context, key: string): Promise<Identity> {
    const provider = app.provider.name;
    if (!key) refuse("invalid_request", `Enter your ${provider} API key`);
    try {
      const check = /^[\x21-\x7e]{1,4096}$/.test(key) ? authority.authenticateKey(key, arrivalOf(c), true) : undefined;
      const caller = await auditedCheck(runtime, arrivalOf(c), "wrong_key", check);
      if (!caller) refuse("invalid_request", `${provider} does not accept that key. Check that you copied all of it`);
      // A bare key never carries an opt-in scope, but here its owner may choose one. A demo user's limits stand.
      const scopes = caller.clientId === "sandbox" ? caller.scopes : undefined;
      return { ...caller, scopes, credential: { token: await caller.credential() } };
    } catch (error) {
      if (!(error instanceof UpstreamError)) throw error;
      const cause =
        error.status === 403
          ? "because the request was forbidden. Either the key may read nothing, or a firewall is blocking this server"
          : "just now. Try again shortly";
      refuse("temporarily_unavailable", `${provider} could not check the key ${cause}`);
    }
  }

  async function userOfClient(c: Context, client: ClientCredentials): Promise<Identity> {
    const provider = app.provider.name;
    if (!client.id || !client.secret) refuse("invalid_request", `Enter your ${provider} client id and client secret`);
    const check = authority.checkLimit(arrivalOf(c), () => requestToken(runtime, client).catch(providerFailed));
    const credential = await auditedCheck(runtime, arrivalOf(c), "wrong_secret", check);
    if (!credential) {
      refuse(
        "invalid_request",
        `${provider} does not accept that client id and secret. Check that you copied all of both, and that the secret has not been withdrawn`,
      );
    }
    return { userId: userIdOf("client", client.id), readOnly: false, credential };
  }

  function providerFailed(error: Error): never {
    if (error instanceof OAuthError) throw error;
    // The error's other fields may hold the provider's reply, tokens included.
    log.warn(
      { problem: error.message, code: (error as { error?: string }).error },
      "the token URL or identity provider failed",
    );
    refuse("temporarily_unavailable", `Signing in with ${app.provider.name} did not work just now. Try again shortly`);
  }

  routes.get(PATHS.authorize, async (c) => {
    const parameters = new URL(c.req.url).searchParams;
    const query = singleValues(parameters);
    const clientId = query.client_id ?? refuse("invalid_request", "client_id is required");
    const address = returnAddressOf(query, await findClient(clientId, documents));
    try {
      const challenge = challengeOf(parameters, authority);
      const request = { ...address, clientId, challenge, namedRedirectUri: "redirect_uri" in query };
      const wanted = defaultScopes(app).filter((scope) => query.scope?.split(" ").includes(scope));
      return await ask(c, request, { scopes: wanted.length > 0 ? wanted : defaultScopes(app), readOnly: false });
    } catch (error) {
      if (!(error instanceof OAuthError)) throw error;
      // Anyone can register any site, so redirecting there unasked would lend this server's name to phishing links.
      const back = answerUrl(address, publicUrl, error);
      return isLoopbackUri(address.redirectUri) ? c.redirect(back, 303) : problemPage(c, authority, error, back);
    }
  });

  routes.post(PATHS.consent, async (c) => {
    // A page on a sibling host or another local port can plant a cookie, but cannot forge this header.
    if ((c.req.header("sec-fetch-site") ?? "same-origin") !== "same-origin") {
      refuse("invalid_request", "This form was sent from another site");
    }
    const form = await readForm(c);
    const { value: request, isCurrent } = await asked.take(c, form.get("request"));
    const decision = form.get("decision");
    if (decision !== "allow" && decision !== "allow-client")
      return c.redirect(answerUrl(request, publicUrl, DENIED), 303);
    const { choices, key, client } = readChoices(form, app);
    if (!isCurrent) return ask(c, request, choices, OUT_OF_DATE);
    try {
      if (choices.scopes.length === 0 && app.tools.every((tool) => tool.scope)) {
        refuse("invalid_request", "Tick at least one box, or the app will be able to do nothing");
      }
      if (ways.key) return await grant(c, request, choices, await userOfKey(c, key));
      // The button decides, so that a password manager cannot make a machine of someone who meant to sign in.
      if (ways.clientCredentials && (decision === "allow-client" || !ways.identityProvider)) {
        return await grant(c, request, choices, await userOfClient(c, client));
      }
      const verifier = randomSecret();
      const state = await consented.hand(c, { request, choices: { ...choices, clientId: undefined }, verifier });
      const provider = await authority.identityProvider();
      return c.redirect(await provider.signInUrl({ state, verifier }).catch(providerFailed), 303);
    } catch (error) {
      return askAgain(c, request, choices, error);
    }
  });

  routes.get(PATHS.callback, async (c) => {
    const state = c.req.query("state") ?? "";
    const { value, isCurrent } = await consented.take(c, state);
    const { request, choices, verifier } = value;
    // The choices may be those of someone who sent this person the link.
    if (!isCurrent) return ask(c, request, { scopes: defaultScopes(app), readOnly: choices.readOnly }, OUT_OF_DATE);
    try {
      const provider = await authority.identityProvider();
      const user = await provider.finish(new URL(c.req.url).search, { state, verifier }).catch((error: Error) => {
        auditFailedSignIn(runtime, arrivalOf(c), "not_identified");
        return providerFailed(error);
      });
      if (!user) auditFailedSignIn(runtime, arrivalOf(c), "not_identified");
      return user ? await grant(c, request, choices, user) : c.redirect(answerUrl(request, publicUrl, DENIED), 303);
    } catch (error) {
      return askAgain(c, request, choices, error);
    }
  });
}
