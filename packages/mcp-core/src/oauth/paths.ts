import type { SignInApp, SignInRuntime } from "./sign-in-needs.ts";

export const PATHS = {
  serverMetadata: "/.well-known/oauth-authorization-server",
  resourceMetadata: "/.well-known/oauth-protected-resource",
  register: "/register",
  authorize: "/authorize",
  consent: "/consent",
  callback: "/callback",
  token: "/token",
  revoke: "/revoke",
} as const;

/** Where an app serves MCP. Together these are one protected resource. */
export const endpointPaths = (app: SignInApp): string[] => ["/mcp", ...Object.keys(app.endpoints ?? {})];

/**
 * The origin of the protected resource. Clients insist that it be the one they were given, so a server with no
 * `PUBLIC_URL`, which is on loopback, also goes by `localhost`. No text from the request gets into it.
 */
export function resourceOrigin({ publicUrl, settings }: SignInRuntime & { publicUrl: string }, host?: string): string {
  const alias = `localhost:${new URL(publicUrl).port}`;
  return !settings.PUBLIC_URL && host === alias ? `http://${alias}` : publicUrl;
}

/** Every path that sign-in answers. Hosts look for metadata both at the root and with an endpoint's path appended. */
export function signInPaths(app: SignInApp): string[] {
  const appended = endpointPaths(app).flatMap((path) => [PATHS.serverMetadata + path, PATHS.resourceMetadata + path]);
  return [...Object.values(PATHS), ...appended];
}
