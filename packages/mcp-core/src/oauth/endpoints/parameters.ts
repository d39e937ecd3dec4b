import type { Context } from "hono";
import { isLoopback } from "../../process/loopback.ts";
import type { Authority } from "../authority.ts";
import { refuse } from "../oauth-error.ts";
import { endpointPaths } from "../paths.ts";

export async function readForm(c: Context): Promise<URLSearchParams> {
  if (!/^application\/x-www-form-urlencoded\s*(;|$)/i.test(c.req.header("content-type") ?? "")) {
    refuse("invalid_request", "Content-Type must be application/x-www-form-urlencoded");
  }
  return new URLSearchParams(await c.req.text());
}

/** OAuth's rules: an empty parameter is absent, and only `resource` may come twice. */
export function singleValues(parameters: URLSearchParams): Record<string, string> {
  const given = [...parameters].filter(([name, value]) => value !== "" && name !== "resource");
  const values = Object.fromEntries(given);
  if (Object.keys(values).length < given.length) refuse("invalid_request", "A parameter was sent more than once");
  return values;
}

/** Accepts no `resource`, or any harmless spelling of this server. */
export function requireOwnResource(parameters: URLSearchParams, { app, runtime }: Authority): void {
  const serverOf = ({ protocol, hostname, port }: URL): string =>
    `${protocol}//${isLoopback(hostname) ? "localhost" : hostname}:${port}`;
  const own = ["", ...endpointPaths(app)].map((path) => serverOf(new URL(runtime.publicUrl)) + path);
  for (const resource of parameters.getAll("resource").filter(Boolean)) {
    const url = URL.canParse(resource) ? new URL(resource) : undefined;
    if (!url || !own.includes(serverOf(url) + url.pathname.replace(/\/$/, ""))) {
      refuse("invalid_target", `This server issues tokens only for ${runtime.publicUrl}/mcp`);
    }
  }
}
