import { createSimulator, seededRandom } from "@fintech-mcp/mcp-core/simulator";
import type { Context, Hono } from "hono";
import { z } from "zod";
import { createAccess } from "./access.ts";
import { addAgentRoutes } from "./agent-routes.ts";
import { addCardRoutes } from "./card-routes.ts";
import { addCheckoutRoutes } from "./checkout-routes.ts";
import { pageOf } from "./paging.ts";
import { addPaymentRoutes } from "./payment-routes.ts";
import { seedWorkspace } from "./seed.ts";
import { seedLedger } from "./seed-ledger.ts";
import { publishedLedger, shape } from "./shapes.ts";
import { treasuryOf, type Workspace } from "./workspace.ts";

const ERROR_CODES: Record<number, string> = {
  400: "invalid_request",
  401: "unauthorized",
  403: "missing_scope",
  404: "not_found",
  429: "rate_limited",
};

const settingsSchema = z.strictObject({
  /** `published` also turns paging off, unless `paging` is given with it. */
  shape: shape.optional(),
  /** False ignores `limit` and `cursor`, as the provider's documentation has it. */
  paging: z.boolean().optional(),
  rateLimitPerMinute: z.int().min(1).nullable().optional(),
  kybApproved: z.boolean().optional(),
  /** True is how SorenPay behaves live. */
  cardholderRequired: z.boolean().optional(),
  clampCents: z.int().min(0).nullable().optional(),
});

const entrySchema = z.strictObject({
  amountCents: z.int().min(0),
  source: z.string().optional(),
  direction: z.string().default("debit"),
  state: z.string().default("posted"),
  kind: z.string().default("card_settlement"),
  reference: z.string().nullable().default(null),
  transferGroup: z.string().nullable().default(null),
  cardId: z.string().nullable().default(null),
  createdAt: z.iso.datetime().optional(),
  postedAt: z.iso.datetime().nullable().optional(),
});

/** A stateful stand-in for SorenPay's API. CONTRIBUTING.md says how to steer it. */
export function createSorenPaySimulator(environment: { SORENPAY_SIMULATOR_SHAPE?: string } = {}): Hono {
  const { app, clock } = createSimulator({
    name: "sorenpay-mcp",
    errorBody: (status, detail) => ({ error: ERROR_CODES[status] ?? "internal_error", detail }),
  });
  const workspaces = {
    demo: seedWorkspace({ id: "ws_demo", seed: 1, ledgerRows: 1340, cards: 32, agents: 5, sessions: 230 }, clock.now()),
    other: seedWorkspace({ id: "ws_other", seed: 2, ledgerRows: 12, cards: 2, agents: 1, sessions: 3 }, clock.now()),
  };
  const firstShape = shape.parse(environment.SORENPAY_SIMULATOR_SHAPE || "spec");
  const settings = {
    shape: firstShape,
    paging: firstShape === "spec",
    rateLimitPerMinute: 100 as number | null,
    kybApproved: true,
    cardholderRequired: false,
  };
  const admit = createAccess(clock.now, settings);
  const enter = (c: Context, scope?: string): Workspace => workspaces[admit(c.req.header("authorization"), scope)];

  function listing(c: Context, name: string, list: { id: string }[], documentedSize: number): object {
    if (!settings.paging) return { [name]: list.slice(0, documentedSize) };
    const { rows, nextCursor } = pageOf(list, c.req.query(), documentedSize);
    return { [name]: rows, nextCursor };
  }

  app.get("/api/treasury", (c) => {
    const workspace = enter(c, "read:treasury");
    const treasury = treasuryOf(workspace, clock.now());
    if (settings.shape === "spec") return c.json({ ...treasury, ...listing(c, "ledger", workspace.ledger, 25) });
    return c.json({ snapshot: treasury.snapshot, ...listing(c, "ledger", publishedLedger(workspace.ledger), 25) });
  });
  app.get("/api/workspaces", (c) => c.json({ workspaces: [{ id: enter(c).id }] }));
  app.get("/api/cards", (c) => c.json(listing(c, "cards", enter(c, "read:cards").cards, Infinity)));
  app.get("/api/agents", (c) => c.json(listing(c, "agents", enter(c, "read:agents").agents, Infinity)));
  app.get("/api/v1/checkout/sessions", (c) => c.json(listing(c, "sessions", enter(c, "read:checkout").sessions, 50)));

  const { demo } = workspaces;
  const random = seededRandom(3);
  const api = { app, random: seededRandom(4), demo, settings, now: clock.now, enter, listing };
  for (const add of [addCardRoutes, addAgentRoutes, addCheckoutRoutes, addPaymentRoutes]) add(api);

  app.post("/_sim/settings", async (c) => {
    const { clampCents, ...changes } = settingsSchema.parse(await c.req.json());
    if (changes.shape) changes.paging ??= changes.shape === "spec";
    if (clampCents !== undefined) demo.clampCents = clampCents;
    return c.json({ ...Object.assign(settings, changes), clampCents: demo.clampCents });
  });
  app.get("/_sim/ledger", (c) => c.json(demo.ledger));
  app.put("/_sim/ledger", async (c) => {
    const { rows } = z.strictObject({ rows: z.int().min(0).max(200_000) }).parse(await c.req.json());
    demo.ledger = seedLedger(random, rows, clock.now(), demo.cards);
    demo.figures = undefined;
    return c.json({ rows });
  });
  app.post("/_sim/ledger", async (c) => {
    const { createdAt = new Date(clock.now()).toISOString(), ...entry } = entrySchema.parse(await c.req.json());
    const postedAt = entry.postedAt ?? (entry.state === "posted" ? createdAt : null);
    const source = entry.source ?? usualSource(entry);
    const row = { id: `led_${random.hex(16)}`, ...entry, source, postedAt, createdAt };
    demo.ledger = [row, ...demo.ledger].sort((a, b) => Date.parse(b.createdAt) - Date.parse(a.createdAt));
    demo.figures = undefined;
    return c.json(row);
  });
  return app;
}

function usualSource({ kind, state }: { kind: string; state: string }): string {
  if (kind !== "card_settlement") return "column_fiat";
  return state === "pending" ? "card_authorization_hold" : "card_settlement";
}
