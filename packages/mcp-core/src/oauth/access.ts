import { Hono } from "hono";
import { apiKeyAuthenticator, type KeyAuthenticator } from "../auth/api-keys.ts";
import type { Authenticator } from "../auth/caller.ts";
import { SANDBOX_ROLES, SANDBOX_TOKEN_PREFIX, sandboxCaller } from "../auth/sandbox-callers.ts";
import { defaultScopes } from "../auth/scopes.ts";
import type { Network } from "./clients/public-documents.ts";
import { grantAuthenticator, signInsOf } from "./grants/grant-callers.ts";
import { once } from "./once.ts";
import { PATHS, resourceOrigin, signInPaths } from "./paths.ts";
import type { SignInApp, SignInRuntime } from "./sign-in-needs.ts";
import { OWN_TOKEN_PREFIX } from "./tokens.ts";

/** How callers get in over HTTP. */
export interface Access {
  authenticate: Authenticator;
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
  const authenticateKey = keyAuthenticator(app, runtime);
  const signIns = signInsOf(app, runtime);
  const authenticateGrant = grantAuthenticator(signIns);

  const authority = { app, runtime, ...signIns, authenticateKey, network };
  const server = once(async () => (await import("./routes.ts")).createRoutes(authority));
  const routes = new Hono();
  for (const path of signInPaths(app)) routes.all(path, async (c) => (await server()).fetch(c.req.raw));

  return {
    authenticate: (token) => (token.startsWith(OWN_TOKEN_PREFIX) ? authenticateGrant(token) : authenticateKey(token)),
    challenge(host, path, reason) {
      const resource_metadata = resourceOrigin(runtime, host) + PATHS.resourceMetadata + path;
      const fields = Object.entries({ ...reason, resource_metadata });
      return `Bearer ${fields.map(([name, value]) => `${name}="${value}"`).join(", ")}`;
    },
    routes,
  };
}

/** A demo user's fixed token, or a provider's API key. */
function keyAuthenticator(app: SignInApp, runtime: SignInRuntime): KeyAuthenticator {
  const { signIn } = app;
  const roles = runtime.mode === "sandbox" ? SANDBOX_ROLES : [];
  const demoCallers = new Map(roles.map((role) => [SANDBOX_TOKEN_PREFIX + role, sandboxCaller(app, role)]));
  const byApiKey =
    signIn.kind === "api-key"
      ? apiKeyAuthenticator((key) => signIn.checkKey(runtime.upstream.as(async () => key)), defaultScopes(app))
      : undefined;
  return (token, afresh) => {
    if (token.startsWith(SANDBOX_TOKEN_PREFIX)) return demoCallers.get(token);
    return token.startsWith(OWN_TOKEN_PREFIX) ? undefined : byApiKey?.(token, afresh);
  };
}
