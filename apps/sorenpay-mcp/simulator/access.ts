import { perMinuteLimit } from "@fintech-mcp/mcp-core/simulator";
import { HTTPException } from "hono/http-exception";

const EVERY_SCOPE = [
  ...["read:treasury", "read:cards", "read:agents", "read:checkout"],
  ...["write:cards", "write:agents", "write:checkout", "write:payments"],
];

const KEYS = new Map<string, { workspace: "demo" | "other"; scopes: string[] }>([
  ["apk_sandbox_owner", { workspace: "demo", scopes: EVERY_SCOPE }],
  ["apk_sandbox_colleague", { workspace: "demo", scopes: EVERY_SCOPE }],
  ["apk_sandbox_limited", { workspace: "demo", scopes: ["read:treasury"] }],
  ["apk_sandbox_stranger", { workspace: "other", scopes: EVERY_SCOPE }],
]);

/** Checks a request's key, rate and scope, in that order, and gives the key's workspace. */
type Admit = (authorization: string | undefined, scope?: string) => "demo" | "other";

export function createAccess(now: () => number, settings: { rateLimitPerMinute: number | null }): Admit {
  const countRequest = perMinuteLimit(now);
  return (authorization, scope) => {
    const key = /^Bearer (\S+)$/.exec(authorization ?? "")?.[1] ?? "";
    const access = KEYS.get(key);
    if (!access) throw new HTTPException(401, { message: "The API key is missing or unknown" });

    const waitMs = countRequest(key, settings.rateLimitPerMinute);
    if (waitMs !== undefined) {
      const headers = { "x-ratelimit-reset-ms": String(waitMs) };
      throw new HTTPException(429, { res: Response.json({ error: "rate_limited" }, { status: 429, headers }) });
    }
    if (scope && !access.scopes.includes(scope)) throw new HTTPException(403, { message: `The key lacks ${scope}` });
    return access.workspace;
  };
}
