import { generateKeyPairSync } from "node:crypto";
import type { Context, Hono } from "hono";
import { html } from "hono/html";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { SANDBOX_ROLES, type SandboxRole } from "../auth/sandbox-callers.ts";
import { demoUsers } from "../oauth/pages/demo-users.ts";
import { page } from "../oauth/pages/page.ts";
import { PATHS } from "../oauth/paths.ts";
import { SANDBOX_IDENTITY } from "../oauth/sandbox-identity.ts";
import { digest, randomSecret } from "../oauth/tokens.ts";

const { path, clientId, audience } = SANDBOX_IDENTITY;
const TOKEN_LIFE_SECONDS = 3600;

const requestSchema = z.object({
  response_type: z.literal("code"),
  client_id: z.literal(clientId),
  audience: z.literal(audience),
  redirect_uri: z.url({ protocol: /^https?$/ }).endsWith(PATHS.callback),
  scope: z.string().includes("openid"),
  state: z.string(),
  nonce: z.string(),
  code_challenge: z.string(),
  code_challenge_method: z.literal("S256"),
});

type SignIn = z.output<typeof requestSchema> & { role: SandboxRole };

/**
 * Makes a simulator the OpenID Connect provider of sandbox mode, under `/identity`. It offers the demo users, and is as
 * strict as a real one: it wants the API's audience and PKCE, and its codes and refresh tokens work once.
 *
 * @example addIdentityProvider(app, { name: "Bank", accessToken: (role) => `demo-${role}` });
 */
export function addIdentityProvider(
  app: Hono,
  options: {
    /** The provider's name, as people write it. */
    name: string;
    /** The bearer token that the simulator's API knows a demo user by. */
    accessToken(role: SandboxRole): string;
  },
): void {
  const codes = new LRUCache<string, SignIn>({ max: 1000, ttl: 60_000 });
  const refreshTokens = new LRUCache<string, SignIn>({ max: 1000 });
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const issuerOf = (c: Context): string => new URL(path, c.req.url).href;

  app.get(`${path}/.well-known/openid-configuration`, (c) => {
    const issuer = issuerOf(c);
    return c.json({
      issuer,
      authorization_endpoint: `${issuer}/authorize`,
      token_endpoint: `${issuer}/token`,
      jwks_uri: `${issuer}/keys`,
      response_types_supported: ["code"],
      subject_types_supported: ["public"],
      id_token_signing_alg_values_supported: ["ES256"],
      code_challenge_methods_supported: ["S256"],
    });
  });
  app.get(`${path}/keys`, (c) => c.json({ keys: [publicKey.export({ format: "jwk" })] }));

  app.get(`${path}/authorize`, (c) => {
    requestSchema.parse(c.req.query());
    const body = html`<h1>Sign in to ${options.name}</h1>
<p class="soft">This page stands in for the real sign-in. It needs no password.</p>
<form method="post">
${demoUsers()}
<div class="actions">
<button class="primary" name="decision" value="allow">Sign in</button>
<button name="decision" value="deny">Cancel</button>
</div>
</form>`;
    return page(c, { site: `${options.name} simulator`, isSandbox: true, title: "Sign in", body });
  });

  app.post(`${path}/authorize`, async (c) => {
    const request = requestSchema.parse(c.req.query());
    const form = await c.req.parseBody();
    const back = (answer: Record<string, string>): Response =>
      c.redirect(`${request.redirect_uri}?${new URLSearchParams({ ...answer, state: request.state })}`, 303);
    if (form.decision !== "allow") return back({ error: "access_denied" });
    const code = randomSecret();
    codes.set(code, { ...request, role: z.enum(SANDBOX_ROLES).parse(form.user) });
    return back({ code });
  });

  app.post(`${path}/token`, async (c) => {
    const form = z.record(z.string(), z.string()).parse(await c.req.parseBody());
    const isRefresh = form.grant_type === "refresh_token";
    const [issued, given = ""] = isRefresh ? [refreshTokens, form.refresh_token] : [codes, form.code];
    const signIn = issued.get(given);
    issued.delete(given);
    const isProved =
      isRefresh ||
      (form.redirect_uri === signIn?.redirect_uri && digest(form.code_verifier ?? "") === signIn?.code_challenge);
    if (!signIn || !isProved || form.client_id !== clientId) return c.json({ error: "invalid_grant" }, 400);

    const refreshToken = signIn.scope.includes("offline_access") ? randomSecret() : undefined;
    if (refreshToken) refreshTokens.set(refreshToken, signIn);
    const { SignJWT } = await import("jose/jwt/sign");
    const idToken = new SignJWT({ iss: issuerOf(c), sub: signIn.role, aud: clientId, nonce: signIn.nonce })
      .setProtectedHeader({ alg: "ES256" })
      .setIssuedAt()
      .setExpirationTime(`${TOKEN_LIFE_SECONDS}s`);
    return c.json({
      token_type: "Bearer",
      access_token: options.accessToken(signIn.role),
      expires_in: TOKEN_LIFE_SECONDS,
      refresh_token: refreshToken,
      id_token: await idToken.sign(privateKey),
    });
  });
}
