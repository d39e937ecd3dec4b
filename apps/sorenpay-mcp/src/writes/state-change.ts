import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { inline, quote, UpstreamError } from "@fintech-mcp/mcp-core";
import { defineTwoStepTool, type ReviewFacts, type TwoStepTool } from "@fintech-mcp/mcp-core/attempts";
import type { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { hostCards } from "../host-cards.ts";
import { voice } from "../provider/refusals.ts";
import type { SendChange } from "../provider/senders.ts";
import { amountOf, refusal, termsOf } from "./common-rules.ts";
import { readWhose, type Whose, whoseOf, workspaceTerms } from "./workspace.ts";

export interface Assessed<Before> {
  /** What the review rests on. A freeze reads nothing first, and has none. */
  before?: Before;
  /** The monthly spending that it lets through. Absent if it only restricts. */
  allowsCents?: number;
}

/** A change to a card or an agent. */
interface Change<Order, Before> extends Whose, Assessed<Before> {
  order: Order;
  /** Setting a state twice does no harm, and nothing may stand in a freeze's way, so no two changes are the same. */
  nonce: string;
}

interface ChangeDefinition<Shape extends z.ZodRawShape, Before, Row, Order = z.output<z.ZodObject<Shape>>>
  extends Record<"name" | "title" | "description" | "scope", string> {
  noun: "Card" | "Agent";
  input: Shape & { id: z.ZodType<string> };
  result: z.ZodType<Row>;
  isFreeze(order: Order): boolean;
  assess(order: Order, context: SorenPayContext): Promise<Assessed<Before>>;
  describe(change: Change<Order, Before>): string;
  terms(change: Change<Order, Before>): Parameters<typeof termsOf>[0];
  read(order: Order, context: SorenPayContext): Promise<Row>;
  send: SendChange<Row>;
  shows(row: Row, order: Order): boolean;
  /** What a person knows it by, and its state. */
  standing(row: Row): { name: string; state: string };
}

/** A freeze asks for its workspace only to be listed under it. */
const FREEZE_PATIENCE_MS = 2000;

export const VERBS = { frozen: "freeze", active: "unfreeze", terminated: "terminate" };

export const stateTerm = (from: string | undefined, to: string): string =>
  `${from === undefined ? "" : `${from} → `}${to}${to === "terminated" ? ", for good" : ""}`;

/** A card is no way round a cap: what it may spend in a month is judged as a payment of that sum, to the payee `cards`. */
export function allowanceFacts(name: string | undefined, cents: number | undefined): ReviewFacts {
  if (cents === undefined) return { spendsNothing: true };
  return { isAllowance: true, payee: { id: "cards", name }, amount: amountOf(cents), debit: amountOf(cents) };
}

/** Refuses by name a read that a review cannot do without. */
export function needed<Value>(read: Promise<Value>, scope: string, ifMissing?: () => Error): Promise<Value> {
  return read.catch((error) => {
    const status = error instanceof UpstreamError && !error.isBlocked && error.status;
    if (status === 403) throw refusal(`this API key also needs the ${scope} scope, to see what would change.`);
    throw status === 404 && ifMissing ? ifMissing() : error;
  });
}

/** A change is never resent, because a late unfreeze could undo a freeze that came after it. */
export function defineChangeTool<Shape extends z.ZodRawShape, Before extends { name: string }, Row>(
  definition: ChangeDefinition<Shape, Before, Row>,
): TwoStepTool<SorenPayContext> {
  type Details = Change<z.output<z.ZodObject<Shape>>, Before>;
  const { noun, isFreeze, assess, describe, terms, read, send, shows, standing, ...tool } = definition;
  const thing = noun.toLowerCase();
  const idOf = ({ order }: Details): string => (order as { id: string }).id;
  const referenceOf = (details: Details): string => `${idOf(details)}/${details.nonce}`;

  return defineTwoStepTool<Shape, Details, SorenPayContext, Row | undefined, Row>({
    ...tool,
    cardUri: hostCards.uri("review"),
    ifUnknown: "Asking for the same change again, with no key, is safe, and shows whether it was made.",
    async propose(order, context) {
      const [whose, assessed] = await (isFreeze(order)
        ? Promise.all([readWhose(context, AbortSignal.timeout(FREEZE_PATIENCE_MS)).catch(() => whoseOf(context)), {}])
        : Promise.all([readWhose(context), assess(order, context)]));
      return { details: { ...whose, order, nonce: randomUUID(), ...assessed } };
    },
    write: {
      name: `${thing}_change`,
      voice: () => voice,
      identity: ({ nonce }) => nonce,
      describe,
      review(change) {
        const { before, allowsCents } = change;
        const named = termsOf({ [noun]: before?.name ?? idOf(change) }, true);
        return {
          customer: change.customer,
          ...allowanceFacts(before?.name, allowsCents),
          protective: before === undefined,
          title: `${noun} change`,
          terms: [...named, ...termsOf(terms(change)), ...workspaceTerms(change)],
        };
      },
      async check({ details }, mode, context) {
        if (mode === "recovery" || details.before === undefined) return { verdict: "ok" };
        const { before, allowsCents } = await assess(details.order, context);
        if (isDeepStrictEqual([before, allowsCents], [details.before, details.allowsCents])) return { verdict: "ok" };
        return { verdict: "stale", reason: { message: `the ${thing} has changed since the preview` } };
      },
      async lookBack({ details, sent }, context) {
        const isMade = sent !== undefined && shows(await read(details.order, context), details.order);
        return {
          sightings: isMade ? [{ reference: referenceOf(details), at: sent.firstAt, details }] : [],
          complete: true,
        };
      },
      send: async (details, key, { request }) => ({
        receipt: await send(request, details.order as { id: string }, key),
        reference: referenceOf(details),
      }),
      async follow({ details: { order }, receipt }, context) {
        const result = receipt ?? (await read(order, context));
        if (!shows(result, order))
          return { status: "submitted", note: `The ${thing} does not show the change.`, result };
        // A freeze reads nothing first, so only this can show that the id was the one meant.
        const { name, state } = standing(result);
        return { status: "completed", note: `${noun} ${quote(name)} is ${inline(state)}.`, result };
      },
    },
  });
}
