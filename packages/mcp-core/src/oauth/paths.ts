import type { App } from "../app/define-app.ts";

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
export const endpointPaths = (app: App): string[] => ["/mcp", ...Object.keys(app.endpoints ?? {})];

/** Every path that sign-in answers. Hosts look for metadata both at the root and with an endpoint's path appended. */
export function signInPaths(app: App): string[] {
  const appended = endpointPaths(app).flatMap((path) => [PATHS.serverMetadata + path, PATHS.resourceMetadata + path]);
  return [...Object.values(PATHS), ...appended];
}
