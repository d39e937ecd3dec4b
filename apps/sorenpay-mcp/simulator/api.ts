import type { SeededRandom } from "@fintech-mcp/mcp-core/simulator";
import canonicalize from "canonicalize";
import type { Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { z } from "zod";
import { refusal } from "./refusal.ts";
import type { LedgerRow, Workspace } from "./workspace.ts";

const KEY_LIFE_MS = 24 * 3_600_000;

/** What the groups of routes share. */
export interface Api {
  app: Hono;
  random: SeededRandom;
  /** The workspace on which the controls act. */
  demo: Workspace;
  settings: { kybApproved: boolean; cardholderRequired: boolean };
  now(): number;
  /** Checks the key. With no scope, any key passes. */
  enter(c: Context, scope?: string): Workspace;
  listing(c: Context, name: string, list: { id: string }[], documentedSize: number): object;
}

/** A POST or PATCH. A repeated `Idempotency-Key` gets the first reply, a refusal too, for 24 hours and no longer. */
export function write<Body>(
  api: Api,
  scope: string,
  schema: z.ZodType<Body>,
  act: (workspace: Workspace, body: Body, request: { id: string | undefined; key: string | undefined }) => object,
): (c: Context) => Promise<Response> {
  return async (c) => {
    const workspace = api.enter(c, scope);
    const key = z.uuidv4("Idempotency-Key must be a UUIDv4").optional().parse(c.req.header("idempotency-key"));
    const json = await c.req.json();
    const request = canonicalize([c.req.method, c.req.path, json]);
    // Nothing is awaited from here on, so two requests with one key cannot both act.
    const first = key && workspace.replies.get(key);
    if (first && api.now() - first.at < KEY_LIFE_MS) {
      if (first.request !== request) throw refusal(422, "idempotency_key_mismatch");
      return send(first);
    }
    const body = schema.parse(json);
    const reply = replyOf(() => act(workspace, body, { id: c.req.param("id"), key }));
    if (key) workspace.replies.set(key, { request, at: api.now(), ...reply });
    return send(reply);
  };
}

type Reply = { status: number; json: string };

const send = ({ status, json }: Reply): Response =>
  new Response(json, { status, headers: { "content-type": "application/json" } });

function replyOf(act: () => object): Reply {
  try {
    return { status: 200, json: JSON.stringify(act()) };
  } catch (error) {
    if (error instanceof HTTPException) return { status: error.status, json: JSON.stringify(error.cause) };
    throw error;
  }
}

export function requireKyb({ settings }: Api): void {
  if (!settings.kybApproved) throw refusal(409, "kyb_required", "The workspace's KYB is not approved");
}

export const timeOf = (api: Pick<Api, "now">): string => new Date(api.now()).toISOString();

type Entry = Pick<LedgerRow, "source" | "direction" | "amountCents" | "reference" | "kind"> & Partial<LedgerRow>;

export function book(api: Api, workspace: Workspace, entry: Entry): void {
  const [id, at] = [api.random.hex(16), timeOf(api)];
  const usual = { id: `led_${id}`, transferGroup: `tg_${id}`, cardId: null, state: "posted" };
  workspace.ledger = [{ ...usual, postedAt: at, createdAt: at, ...entry }, ...workspace.ledger];
  workspace.figures = undefined;
}
