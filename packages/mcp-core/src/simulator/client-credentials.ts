import type { Hono } from "hono";
import { auth as basicAuthOf } from "hono/utils/basic-auth";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { randomSecret } from "../oauth/tokens.ts";
import type { SimulatorClock } from "./create-simulator.ts";

const TOKEN_LIFE_SECONDS = 24 * 3600;

const clientChanges = z.strictObject({ secret: z.string().nullable(), revokeTokens: z.boolean() }).partial();

/**
 * Gives a simulator an OAuth token route, `POST /oauth/token`, whose tokens last 24 hours by the simulator's clock.
 * `POST /_sim/clients/{id}` takes a new `secret`, `null` to withdraw it, and `revokeTokens`. Returns the lookup of the
 * client behind a token.
 *
 * @example const clientOf = addClientCredentials(app, { clock, secrets: { "demo-client": "demo-secret" } });
 */
export function addClientCredentials(
  app: Hono,
  options: { clock: SimulatorClock /** By client id. */; secrets: Record<string, string> },
): (token: string) => string | undefined {
  const secrets = new Map<string, string | null>(Object.entries(options.secrets));
  const tokens = new LRUCache<string, { id: string; expiresAt: number }>({ max: 10_000 });

  app.post("/oauth/token", async (c) => {
    const form = new URLSearchParams(await c.req.text());
    if (form.get("grant_type") !== "client_credentials") return c.json({ error: "unsupported_grant_type" }, 400);
    const basic = basicAuthOf(c.req.raw);
    const [id, secret] = basic
      ? [basic.username, basic.password].map((part) => decodeURIComponent(part.replaceAll("+", " ")))
      : [form.get("client_id"), form.get("client_secret")];
    if (!id || !secret || secrets.get(id) !== secret) return c.json({ error: "invalid_client" }, 401);
    const token = randomSecret();
    tokens.set(token, { id, expiresAt: options.clock.now() + TOKEN_LIFE_SECONDS * 1000 });
    return c.json({ access_token: token, token_type: "Bearer", expires_in: TOKEN_LIFE_SECONDS });
  });

  app.post("/_sim/clients/:id", async (c) => {
    const id = c.req.param("id");
    if (!secrets.has(id)) return c.notFound();
    const { secret, revokeTokens } = clientChanges.parse(await c.req.json());
    if (secret !== undefined) secrets.set(id, secret);
    if (revokeTokens) for (const [token, issued] of [...tokens]) if (issued.id === id) tokens.delete(token);
    return c.json({});
  });

  return (token) => {
    const issued = tokens.get(token);
    return issued && issued.expiresAt > options.clock.now() ? issued.id : undefined;
  };
}
