import { Hono } from "hono";
import { apiKeyAuthenticator, type KeyAuthenticator } from "../auth/api-keys.ts";
import type { Authenticator } from "../auth/caller.ts";
import { type CheckLimit, createCheckLimit } from "../auth/check-limit.ts";
import type { Arrival } from "../auth/client-address.ts";
import { SANDBOX_ROLES, SANDBOX_TOKEN_PREFIX, sandboxCaller } from "../auth/sandbox-callers.ts";
import { defaultScopes } from "../auth/scopes.ts";
import { once } from "../process/once.ts";
import type { Network } from "./clients/public-documents.ts";
import { auditedCheck } from "./failed-sign-in.ts";
import { grantAuthenticator, signInsOf } from "./grants/grant-callers.ts";
import { openKnownKeys } from "./known-keys.ts";
import { PATHS, resourceOrigin, signInPaths } from "./paths.ts";
import type { SignInApp, SignInRuntime } from "./sign-in-needs.ts";
import { OWN_TOKEN_PREFIX } from "./tokens.ts";

/** How callers get in over HTTP. */
export interface Access {
  /** As an `Authenticator`, which may also throw `TooManyChecks`. */
  authenticate(token: string, arrival?: Arrival): ReturnType<Authenticator>;
  /** The `WWW-Authenticate` header of a refusal by the endpoint at `path`. */
  challenge(host: string | undefined, path: string, reason: { error?: string; scope?: string }): string;
  /** Sign-in's own routes. */
  routes: Hono;
}

/** Tells the kinds of bearer token apart by prefix, so that none of ours is ever sent to a provider as a key. */
export function createAccess(
  app: SignInApp,
  runtime: SignInRuntime & { publicUrl: string },
  network?: Network,
): Access {
  const checkLimit = createCheckLimit(runtime.settings.TRUSTED_PROXIES);
  const authenticateKey = keyAuthenticator(app, runtime, checkLimit);
  const signIns = signInsOf(runtime, app);
  const authenticateGrant = grantAuthenticator(signIns);

  const authority = { app, runtime, ...signIns, authenticateKey, checkLimit, network };
  const server = once(async () => (await import("./routes.ts")).createRoutes(authority));
  const routes = new Hono();
  for (const path of signInPaths(app)) routes.all(path, async (c) => (await server()).fetch(c.req.raw, c.env));

  return {
    // Only keys are audited. This server's own access tokens expire every hour, so a refusal of one is routine.
    authenticate: (token, arrival) =>
      token.startsWith(OWN_TOKEN_PREFIX)
        ? authenticateGrant(token)
        : auditedCheck(runtime, arrival, "wrong_key", authenticateKey(token, arrival)),
    challenge(host, path, reason) {
      const resource_metadata = resourceOrigin(runtime, host) + PATHS.resourceMetadata + path;
      const fields = Object.entries({ ...reason, resource_metadata });
      return `Bearer ${fields.map(([name, value]) => `${name}="${value}"`).join(", ")}`;
    },
    routes,
  };
}

/** A demo user's fixed token, or a provider's API key. */
function keyAuthenticator(app: SignInApp, runtime: SignInRuntime, limit: CheckLimit): KeyAuthenticator {
  const { signIn } = app;
  const roles = runtime.mode === "sandbox" ? SANDBOX_ROLES : [];
  const demoCallers = new Map(roles.map((role) => [SANDBOX_TOKEN_PREFIX + role, sandboxCaller(app, role)]));
  const byApiKey =
    signIn.kind === "api-key"
      ? apiKeyAuthenticator((key) => signIn.checkKey(runtime.upstream.as(async () => key)), {
          scopes: defaultScopes(app),
          limit,
          known: openKnownKeys(runtime),
        })
      : undefined;
  return (token, arrival, afresh) => {
    if (token.startsWith(SANDBOX_TOKEN_PREFIX)) return demoCallers.get(token);
    return token.startsWith(OWN_TOKEN_PREFIX) ? undefined : byApiKey?.(token, arrival, afresh);
  };
}
