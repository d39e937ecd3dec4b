import { Hono } from "hono";
import { type App, SANDBOX_ROLES } from "../app/define-app.ts";
import type { Runtime } from "../app/runtime.ts";
import { defaultScopes } from "../app/settings.ts";
import { apiKeyAuthenticator } from "./api-keys.ts";
import type { Authenticator } from "./caller.ts";
import { SANDBOX_TOKEN_PREFIX, sandboxCaller } from "./sandbox-callers.ts";

/** How callers get in over HTTP. */
export interface Access {
  authenticate: Authenticator;
  /** The `WWW-Authenticate` header of a 401 from the endpoint at `path`. */
  challenge(path: string, hadToken: boolean): string;
  /** Sign-in's own routes. */
  routes: Hono;
}

/** Tells the kinds of bearer token apart by prefix, so that none of ours is ever sent to a provider as a key. */
export function createAccess(app: App, runtime: Runtime & { publicUrl: string }): Access {
  const { signIn } = app;
  const roles = runtime.mode === "sandbox" ? SANDBOX_ROLES : [];
  const demoCallers = new Map(roles.map((role) => [SANDBOX_TOKEN_PREFIX + role, sandboxCaller(app, role)]));
  const byApiKey =
    signIn.kind === "api-key"
      ? apiKeyAuthenticator((key) => signIn.checkKey(runtime.upstream.as(async () => key)), defaultScopes(app))
      : undefined;
  return {
    authenticate: (token) => (token.startsWith(SANDBOX_TOKEN_PREFIX) ? demoCallers.get(token) : byApiKey?.(token)),
    challenge: (_path, hadToken) => (hadToken ? 'Bearer error="invalid_token"' : "Bearer"),
    routes: new Hono(),
  };
}
