import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import type { Authority } from "./authority.ts";
import { register } from "./clients/registration.ts";
import { addAuthorization } from "./endpoints/authorize.ts";
import { addDiscovery } from "./endpoints/discovery.ts";
import { addTokenEndpoints } from "./endpoints/token.ts";
import { arrivalOf, auditFailedSignIn } from "./failed-sign-in.ts";
import { OAuthError, refuse } from "./oauth-error.ts";
import { problemPage } from "./pages/problem-page.ts";
import { PATHS } from "./paths.ts";

export const MAX_BODY_BYTES = 32 * 1024;
const PAGES: string[] = [PATHS.authorize, PATHS.consent, PATHS.callback];

/** The OAuth 2.1 authorization server. */
export function createRoutes(authority: Authority): Hono {
  const routes = new Hono({ strict: false });
  const isPage = (c: Context): boolean => PAGES.includes(c.req.path);
  // What is not a page reads no cookie, so a host on any origin may call it.
  const anyOrigin = cors({ allowMethods: ["GET", "POST"], maxAge: 600 });

  routes.use((c, next) => {
    c.header("cache-control", "no-store");
    return isPage(c) ? next() : anyOrigin(c, next);
  });
  routes.use(
    bodyLimit({
      maxSize: MAX_BODY_BYTES,
      onError() {
        throw new OAuthError("invalid_request", `The body must not exceed ${MAX_BODY_BYTES} bytes`, 413);
      },
    }),
  );

  addDiscovery(routes, authority);
  addAuthorization(routes, authority);
  addTokenEndpoints(routes, authority);
  routes.post(PATHS.register, async (c) => {
    const json = await c.req.json().catch(() => refuse("invalid_client_metadata", "The body is not valid JSON"));
    return c.json(register(json), 201);
  });

  function answer(c: Context, error: OAuthError): Response | Promise<Response> {
    c.header("retry-after", error.retryAfterSeconds?.toString());
    if (isPage(c)) return problemPage(c, authority, error);
    if (error.code === "invalid_grant") auditFailedSignIn(authority.runtime, arrivalOf(c), "wrong_token");
    if (error.code === "invalid_client") auditFailedSignIn(authority.runtime, arrivalOf(c), "wrong_secret");
    if (error.status === 401 && c.req.header("authorization")) c.header("www-authenticate", 'Basic realm="client"');
    return c.json({ error: error.code, error_description: error.message }, error.status);
  }

  // Only this server's own paths are sent here, so what matches no route has the wrong method.
  routes.notFound((c) => {
    const allow = routes.routes.find(({ path }) => path === c.req.path)?.method;
    c.header("allow", allow);
    return answer(c, new OAuthError("invalid_request", `This address takes only ${allow} requests`, 405));
  });
  routes.onError((error, c) => {
    if (error instanceof OAuthError) return answer(c, error);
    authority.runtime.log.error({ err: error }, "sign-in failed");
    return answer(c, new OAuthError("temporarily_unavailable", "The server is not available. Try again shortly"));
  });
  return routes;
}
