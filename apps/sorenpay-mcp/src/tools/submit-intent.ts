import { timeText } from "@fintech-mcp/ledger";
import { inline, quote } from "@fintech-mcp/mcp-core";
import { defineTwoStepTool, type Progress } from "@fintech-mcp/mcp-core/attempts";
import { currencyExponent, formatMoney, fromMinorUnits } from "@fintech-mcp/money";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { hostCards } from "../host-cards.ts";
import { type Decided, decided, intentsOf, isApproved, isDeclined, sendIntent } from "../provider/intents.ts";
import { orUndefined } from "../provider/refusals.ts";
import { amountOf, CREATES, readList, reasonText, refusal, termsOf } from "../writes/common-rules.ts";
import { findAgent } from "../writes/find-agent.ts";
import { isFreeOfSecrets, NO_SECRET } from "../writes/secrets.ts";
import { readWhose, type Whose, whoseFacts } from "../writes/workspace.ts";
import { mcc, usdCents } from "./write-parameters.ts";

// Nothing here is trimmed or given a default, since the signature covers every byte.
const fields = {
  agent_id: z
    .string()
    .regex(/^[\w-]{1,100}$/)
    .describe("The agent that signed"),
  merchant: z
    .strictObject({ name: z.string().min(1).max(140).describe("Its name"), mcc: mcc.describe("Its category code") })
    .describe("Who is paid"),
  amount: z
    .strictObject({
      currency: z
        .string()
        .refine((code) => currencyExponent(code) !== undefined, "must be a code such as USD")
        .describe("Such as USD"),
      cents: usdCents.describe("In that currency's smallest unit"),
    })
    .describe("What is paid"),
  intent_id: z.uuid().describe("The agent's own id for it"),
  iat: z.int().min(0).max(9_999_999_999).describe("When it was signed, in Unix seconds"),
  exp: z.int().min(0).max(9_999_999_999).describe("When it expires, in Unix seconds"),
  protocol: z.enum(["TAP", "MPP", "ACP"]).describe("Its protocol"),
  description: z.string().max(500).optional().describe("Only if it was signed"),
};

const input = {
  // SorenPay does not publish the type of `funding`, so it is let through undeclared.
  intent: z
    .looseObject(fields)
    .refine(
      (given) => Object.keys(given).every((key) => Object.hasOwn(fields, key) || key === "funding"),
      "has a field that no intent has",
    )
    .refine(({ funding = null }) => JSON.stringify(funding).length <= 500, "has a funding that is too long")
    .refine(({ funding, description }) => isFreeOfSecrets([funding, description]), NO_SECRET)
    .describe("Exactly as the agent signed it, with its funding if it has one"),
  signature: z
    .string()
    .regex(/^[\w-]{86}(==)?$/, "must be a base64url Ed25519 signature, and never a key")
    .describe("The agent's signature"),
  key_id: z
    .string()
    .regex(/^[\w:.+/=-]{1,100}$/, "must be the id of a public key, and never a key")
    .refine(isFreeOfSecrets, NO_SECRET)
    .describe("The agent's keyFingerprint"),
};

type Signed = Whose & { order: z.output<z.ZodObject<typeof input>>; agentName: string };
type Intent = Signed["order"]["intent"];

const EXPIRED = "the intent has expired, so the agent must sign a new one";
const hasExpired = ({ exp }: Intent): boolean => exp * 1000 <= Date.now();
/** An agent chooses its own ids, so one alone could be another workspace's too. */
const referenceOf = ({ agent_id, intent_id }: Intent): string => `${agent_id}/${intent_id}`;

export const submitIntent = defineTwoStepTool({
  name: "submit_intent",
  title: "Submit an agent's intent",
  description:
    "Submits a purchase that an agent has already signed, which SorenPay approves or declines. Never ask for or pass a private key. An intent lasts only minutes.",
  scope: "write:agents",
  cardUri: hostCards.uri("review"),
  input,
  result: decided,
  async propose(order, context: SorenPayContext) {
    const { agent_id } = order.intent;
    const [whose, agent] = await Promise.all([readWhose(context), orUndefined(findAgent(agent_id, context), 403)]);
    if (hasExpired(order.intent)) throw refusal(`${EXPIRED}, unless this one was already submitted.`);
    const details: Signed = { ...whose, order, agentName: agent?.agentName ?? agent_id };
    const message =
      agent && agent.status !== "active" && `The agent is ${inline(agent.status)}, so SorenPay should decline this.`;
    return { details, warnings: message ? [{ code: "agent_not_active", message }] : [] };
  },
  write: {
    ...CREATES,
    name: "intent",
    describe: ({ agentName, order: { intent } }: Signed) =>
      `let the agent ${quote(agentName)} pay ${formatMoney(fromMinorUnits(intent.amount.cents, intent.amount.currency))} to ${quote(intent.merchant.name)}`,
    review({ agentName, order: { intent }, ...whose }) {
      const amount = amountOf(intent.amount.cents, intent.amount.currency);
      const { name, mcc } = intent.merchant;
      const terms = [
        ...termsOf(
          { Agent: agentName, Description: intent.description, Funding: JSON.stringify(intent.funding) },
          true,
        ),
        ...termsOf({ Category: mcc, Expires: timeText(intent.exp * 1000) }),
      ];
      return {
        ...whoseFacts(whose),
        title: "Agent's purchase",
        payee: { id: name, name },
        amount,
        debit: amount,
        terms,
      };
    },
    identity: ({ scope, order }) => [scope, referenceOf(order.intent)],
    check: async ({ details }, mode) =>
      mode === "first" && hasExpired(details.order.intent)
        ? { verdict: "stale", reason: { message: EXPIRED } }
        : { verdict: "ok" },
    async lookBack({ details, sent }, context) {
      const isLogged = sent !== undefined && (await orUndefined(logged(details.order.intent, context), 403));
      return {
        sightings: isLogged ? [{ reference: referenceOf(details.order.intent), at: sent.firstAt, details }] : [],
        complete: true,
      };
    },
    send: async ({ order }, key, { request }) => ({
      receipt: await sendIntent(request, order.intent.agent_id, order, key),
      reference: referenceOf(order.intent),
    }),
    follow: async ({ details, receipt }, context) =>
      progressOf((receipt as Decided | undefined) ?? (await logged(details.order.intent, context))),
  },
});

/** The log may also hold refused replays of an intent, so an approval outranks any other entry. */
async function logged({ agent_id, intent_id }: Intent, context: SorenPayContext): Promise<Decided | undefined> {
  const { rows } = await readList(intentsOf(agent_id), context, (row) => row.intent_id === intent_id);
  const row = rows.find(isApproved) ?? rows.at(-1);
  return row && { decision: row.decision, reason: row.rejection_reason, authorization_id: row.authorization_id };
}

function progressOf(result: Decided | undefined): Progress<Decided> {
  if (result && isApproved(result))
    return {
      status: "completed",
      note: `SorenPay approved it${result.authorization_id ? ` as ${inline(result.authorization_id)}` : ""}.`,
      result,
    };
  if (result && isDeclined(result))
    return { status: "rejected", note: `SorenPay declined it${reasonText(result.reason)}.`, result };
  return { status: "submitted", note: "SorenPay's decision could not be read.", result };
}
