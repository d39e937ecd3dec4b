import type { OAuthTokens } from "@modelcontextprotocol/sdk/shared/auth.js";
import type { Hono } from "hono";
import { verdictOf } from "../../auth/api-keys.ts";
import { UpstreamError } from "../../provider/upstream-error.ts";
import type { Authority } from "../authority.ts";
import { type ClientClaim, proofChecker, readClientClaim } from "../clients/client-proof.ts";
import { publicDocuments } from "../clients/public-documents.ts";
import { accessExpiry, type Exchange, type Grant, issuedRefreshToken, redeemCode, rotate } from "../grants/grant.ts";
import { refuse } from "../oauth-error.ts";
import { PATHS } from "../paths.ts";
import { digest, parseToken, type TokenKind } from "../tokens.ts";
import { readForm, requireOwnResource, singleValues } from "./parameters.ts";
import { countSignIn } from "./sign-in-limit.ts";

const VERIFIER = /^[\w.~-]{43,128}$/;

const ISSUED: Record<TokenKind, (grant: Grant, token: string) => boolean> = {
  code: (grant, token) => digest(token) === grant.code.hash,
  access: (grant, token) => accessExpiry(grant, token) > 0,
  refresh: issuedRefreshToken,
};

/** The token and revocation endpoints. */
export function addTokenEndpoints(routes: Hono, authority: Authority): void {
  const { app, runtime, grants } = authority;
  // Its own fetcher, which only a grant's holder can reach, so that anonymous callers cannot crowd it out.
  const checkProof = proofChecker(runtime, publicDocuments(authority.network));

  /** The grant that issued `token` to the client that now proves itself. */
  async function grantOf(
    token: string,
    kinds: TokenKind[],
    claim: ClientClaim,
  ): Promise<{ id: string; grant: Grant } | undefined> {
    const parsed = parseToken(token);
    const grant = parsed && kinds.includes(parsed.kind) && (await grants.get(parsed.grantId));
    if (!grant || !ISSUED[parsed.kind](grant, token) || grant.client.label !== claim.label) return undefined;
    await checkProof(claim, grant.client.proof);
    return { id: parsed.grantId, grant };
  }

  /** Sealing the credential anew each time is what moves grants over to a new secret. */
  async function exchange(
    id: string,
    kind: "code" | "refresh_token",
    step: (grant: Grant) => Exchange,
  ): Promise<OAuthTokens> {
    const result = await grants.update<Exchange>(id, async (grant) => {
      const credential = grant && (await grants.openCredential(id, grant));
      if (!credential) return { result: { outcome: "unknown" } };
      const result = step(grant);
      if (result.outcome !== "issued" || result.grant === grant) return { result };
      return { result, write: { ...result.grant, sealedCredential: await grants.sealCredential(id, credential) } };
    });
    if (result.outcome === "unknown") return invalid(kind);
    if (result.outcome === "reused") {
      await grants.end(id, `${kind}_reused`);
      refuse("invalid_grant", `This ${kind} was already used, so its tokens are revoked. Sign in again`);
    }
    return {
      access_token: result.tokens.access,
      token_type: "Bearer",
      expires_in: Math.max(Math.floor((result.accessExpiresAt - Date.now()) / 1000), 1),
      refresh_token: result.tokens.refresh,
      // Sent even when empty: a reply with no `scope` means that all was granted as asked.
      scope: result.grant.scopes.join(" "),
    };
  }

  async function redeem(form: Record<string, string>, claim: ClientClaim): Promise<OAuthTokens> {
    const { id, grant } = (await grantOf(required(form, "code"), ["code"], claim)) ?? invalid("code");
    const verifier = required(form, "code_verifier");
    const { challenge, redirectUri = form.redirect_uri } = grant.code;
    if (!VERIFIER.test(verifier) || digest(verifier) !== challenge) {
      refuse("invalid_grant", "code_verifier does not match the code_challenge");
    }
    if (form.redirect_uri !== redirectUri) refuse("invalid_grant", "redirect_uri is not the one that was authorized");
    return exchange(id, "code", (current) => redeemCode(current, id, Date.now()));
  }

  async function refresh(form: Record<string, string>, claim: ClientClaim): Promise<OAuthTokens> {
    // The grace period is judged by when the request came, however long the provider then takes.
    const arrivedAt = Date.now();
    const token = required(form, "refresh_token");
    const { id, grant } = (await grantOf(token, ["refresh"], claim)) ?? invalid("refresh_token");
    countSignIn(runtime, grant.userId);
    if (await providerRefuses(id, grant)) await grants.end(id, "provider_refused");
    return exchange(id, "refresh_token", (current) => rotate(current, id, token, arrivedAt));
  }

  /** Only a definite no counts: a provider that is down must not sign everybody out. */
  async function providerRefuses(id: string, grant: Grant): Promise<boolean> {
    const credential = await grants.openCredential(id, grant);
    if (!credential) return false;
    try {
      const token = await authority.tokensOf(id, credential)();
      if (app.signIn.kind !== "api-key") return false;
      return !(await verdictOf(app.signIn.checkKey(runtime.upstream.as(async () => token))));
    } catch (error) {
      if (error instanceof UpstreamError) return false;
      throw error;
    }
  }

  routes.post(PATHS.token, async (c) => {
    const parameters = await readForm(c);
    const form = singleValues(parameters);
    const grantType = required(form, "grant_type");
    if (grantType !== "authorization_code" && grantType !== "refresh_token") {
      refuse("unsupported_grant_type", "grant_type must be authorization_code or refresh_token");
    }
    const claim = readClientClaim(form, c.req.header("authorization"));
    requireOwnResource(parameters, authority);
    return c.json(await (grantType === "refresh_token" ? refresh : redeem)(form, claim));
  });

  // The answer is the same for an unknown token as for another client's, so it tells a guesser nothing.
  routes.post(PATHS.revoke, async (c) => {
    const form = singleValues(await readForm(c));
    const claim = readClientClaim(form, c.req.header("authorization"));
    const found = await grantOf(required(form, "token"), ["access", "refresh"], claim);
    if (found) await grants.end(found.id, "client_request");
    return c.json({});
  });
}

function required(form: Record<string, string>, name: string): string {
  return form[name] ?? refuse("invalid_request", `${name} is required`);
}

function invalid(name: string): never {
  refuse("invalid_grant", `This ${name} is unknown, expired, revoked or another client's. Sign in again`);
}
