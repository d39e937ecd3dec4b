import { createPrivateKey, createPublicKey, hash, type KeyObject, randomUUID, sign, verify } from "node:crypto";
import canonicalize from "canonicalize";
import { z } from "zod";
import { type Api, requireKyb, timeOf, write } from "./api.ts";
import { authorize, purchase } from "./card-routes.ts";
import { found, refusal } from "./refusal.ts";
import type { Listed, Workspace } from "./workspace.ts";

const CLOCK_WINDOW_S = 300;
/** What comes before the 32 bytes of an Ed25519 seed in PKCS #8. */
const PKCS8_PREFIX = "302e020100300506032b657004220420";

const intent = z.strictObject({
  ...purchase.shape,
  agent_id: z.string(),
  intent_id: z.uuidv4(),
  iat: z.int(),
  exp: z.int(),
  protocol: z.enum(["TAP", "MPP", "ACP"]),
  funding: z.json().optional(),
  description: z.string().optional(),
});
type Intent = z.output<typeof intent>;

const signedIntent = z.strictObject({ intent, signature: z.string(), key_id: z.string() });
const agentChange = z.strictObject({ state: z.enum(["active", "frozen", "terminated"]) });

/** A sample agent's key follows from its id, so that the control below can play the agent. It guards nothing real. */
function sampleKeyOf({ id }: Listed): KeyObject {
  const key = Buffer.from(PKCS8_PREFIX + hash("sha256", id), "hex");
  return createPrivateKey({ key, format: "der", type: "pkcs8" });
}

const signedBytes = (value: object): Buffer => Buffer.from(canonicalize(value) ?? "");

/** Plays a sample agent: signs a purchase with its key, as `submit_intent` takes it. */
export function signAs(agent: Listed, bought: object, now: number): z.output<typeof signedIntent> {
  const iat = Math.floor(now / 1000);
  const usual = { agent_id: agent.id, intent_id: randomUUID(), iat, exp: iat + CLOCK_WINDOW_S, protocol: "TAP" };
  const made = intent.parse({ ...usual, ...bought });
  const signature = sign(null, signedBytes(made), sampleKeyOf(agent)).toString("base64url");
  return { intent: made, signature, key_id: String(agent.keyFingerprint) };
}

export function addAgentRoutes(api: Api): void {
  const { app, demo } = api;
  const publicKeys = new Map<string, KeyObject>();

  app.get("/api/agents/:id/intents", (c) => {
    const { agents, intents } = api.enter(c, "read:agents");
    const { id } = found(agents, c.req.param("id"));
    const own = intents.filter(({ agent_id }) => agent_id === id);
    return c.json(api.listing(c, "intents", own, 50));
  });

  app.patch(
    "/api/agents/:id",
    write(api, "write:agents", agentChange, ({ agents }, { state }, { id }) => {
      const agent = found(agents, id);
      if (agent.status === "terminated") throw refusal(409, "agent_terminated");
      return { agent: Object.assign(agent, { status: state }) };
    }),
  );

  app.post(
    "/api/agents/:id/intents",
    write(api, "write:agents", signedIntent, (workspace, { intent, signature, key_id }, { id }) => {
      requireKyb(api);
      const agent = found(workspace.agents, id);
      const publicKey = publicKeys.get(agent.id) ?? createPublicKey(sampleKeyOf(agent));
      const isSigned = verify(null, signedBytes(intent), publicKey, Buffer.from(signature, "base64url"));
      if (!isSigned || key_id !== agent.keyFingerprint || intent.agent_id !== id)
        throw refusal(401, "signature_invalid");
      const now = api.now() / 1000;
      if (intent.exp < now || Math.abs(intent.iat - now) > CLOCK_WINDOW_S) throw refusal(401, "intent_expired");
      if (workspace.intents.some(({ intent_id }) => intent_id === intent.intent_id))
        throw refusal(422, "intent_id_replay");
      return decide(api, workspace, agent, intent);
    }),
  );

  app.post("/_sim/agents/:id/sign", async (c) =>
    c.json(signAs(found(demo.agents, c.req.param("id")), await c.req.json(), api.now())),
  );
  app.put("/_sim/agents/:id/key", async (c) => {
    const { id, keyFingerprint } = found(demo.agents, c.req.param("id"));
    const { publicKeyPem } = z.strictObject({ publicKeyPem: z.string() }).parse(await c.req.json());
    publicKeys.set(id, createPublicKey(publicKeyPem));
    return c.json({ key_id: keyFingerprint });
  });
}

/** An agent spends on the newest active card that bears its name. */
function decide(api: Api, workspace: Workspace, agent: Listed, intent: Intent): object {
  const { agent_id, intent_id, merchant, amount, protocol } = intent;
  const card = workspace.cards.find(
    ({ holderKind, holderLabel, state }) =>
      holderKind === "agent" && holderLabel === agent.agentName && state === "active",
  );
  const barred =
    agent.status !== "active"
      ? `agent_${agent.status}`
      : !(agent.protocols as string[]).includes(protocol) && "protocol_not_allowed";
  const authorization = !barred && card ? authorize(api, workspace, card, intent) : undefined;
  const reason = authorization ? authorization.reason : barred || "no_active_card";
  const outcome = {
    decision: reason ? "DECLINED" : "APPROVED",
    authorization_id: authorization?.id ?? null,
    intent_id,
  };
  const id = `int_${api.random.hex(16)}`;
  workspace.intents.unshift({
    id,
    agent_id,
    merchant,
    amount,
    ...outcome,
    rejection_reason: reason,
    created_at: timeOf(api),
  });
  return { ok: !reason, reason, ...outcome };
}
