import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { type ProviderRequest, UpstreamError } from "@fintech-mcp/mcp-core";
import type { Progress, ReviewFacts, TwoStepRules } from "@fintech-mcp/mcp-core/attempts";
import type { SorenPayContext } from "../context.ts";
import { voice } from "../provider/refusals.ts";
import { amountOf, refusal } from "./common-rules.ts";
import { readWhose, type Whose, whoseFacts, whoseOf } from "./workspace.ts";

/** A change to a card or an agent. */
export interface Change<Order, Before> extends Whose {
  order: Order;
  /** Setting a state twice does no harm, and nothing may stand in a freeze's way, so no two changes are the same. */
  nonce: string;
  /** What the review rests on. A freeze reads nothing first, and has none. */
  before?: Before;
  /** The monthly spending that it lets through. Absent if it only restricts. */
  allowsCents?: number;
}

/** A freeze asks for its workspace only to be listed under it. */
const FREEZE_PATIENCE_MS = 2000;

export const VERBS = { frozen: "freeze", active: "unfreeze", terminated: "terminate" };

export const IF_UNKNOWN = "Asking for the same change again, with no key, is safe, and shows whether it was made.";

export async function proposeChange<Order, Before>(
  order: Order,
  context: SorenPayContext,
  assess: (() => Promise<Pick<Change<Order, Before>, "before" | "allowsCents">>) | "freeze",
): Promise<{ details: Change<Order, Before> }> {
  const [whose, assessed] = await (assess === "freeze"
    ? Promise.all([readWhose(context, AbortSignal.timeout(FREEZE_PATIENCE_MS)).catch(() => whoseOf(context)), {}])
    : Promise.all([readWhose(context), assess()]));
  return { details: { ...whose, order, nonce: randomUUID(), ...assessed } };
}

/** A card is no way round a cap: what it may spend in a month is judged as a payment of that sum, to the payee `cards`. */
export function allowanceFacts(name: string | undefined, cents: number | undefined): ReviewFacts {
  if (cents === undefined) return { spendsNothing: true };
  return { payee: { id: "cards", name }, amount: amountOf(cents), debit: amountOf(cents) };
}

export function changeFacts(change: Change<unknown, unknown>, holder: string | undefined): ReviewFacts {
  return {
    ...whoseFacts(change),
    ...allowanceFacts(holder, change.allowsCents),
    protective: change.before === undefined,
  };
}

/** Refuses by name a read that a review cannot do without. */
export function needed<Value>(read: Promise<Value>, scope: string, ifMissing?: string): Promise<Value> {
  return read.catch((error) => {
    const status = error instanceof UpstreamError && !error.isBlocked && error.status;
    if (status === 403) throw refusal(`this API key also needs the ${scope} scope, to see what would change.`);
    throw status === 404 && ifMissing ? refusal(ifMissing) : error;
  });
}

/**
 * The rules that changes share. One is never resent, because a late unfreeze could undo a freeze that came after it.
 */
export function changeRules<Order, Before, Row>(rules: {
  noun: string;
  idOf(order: Order): string;
  assess(order: Order, context: SorenPayContext): Promise<Pick<Change<Order, Before>, "before" | "allowsCents">>;
  read(order: Order, context: SorenPayContext): Promise<Row>;
  send(request: ProviderRequest, order: Order, key: string): Promise<Row | undefined>;
  shows(row: Row, order: Order): boolean;
}): Omit<TwoStepRules<Change<Order, Before>, SorenPayContext, Row | undefined, Row>, "name" | "describe"> {
  const { noun, read, shows } = rules;
  const referenceOf = ({ order, nonce }: Change<Order, Before>): string => `${rules.idOf(order)}/${nonce}`;
  return {
    voice: () => voice,
    identity: ({ nonce }) => nonce,
    async check({ details }, mode, context) {
      if (mode === "recovery" || details.before === undefined) return { verdict: "ok" };
      const { before, allowsCents } = await rules.assess(details.order, context);
      if (isDeepStrictEqual([before, allowsCents], [details.before, details.allowsCents])) return { verdict: "ok" };
      return { verdict: "stale", reason: { message: `the ${noun} has changed since the preview` } };
    },
    async lookBack({ details, sent }, context) {
      const isMade = sent !== undefined && shows(await read(details.order, context), details.order);
      return {
        sightings: isMade ? [{ reference: referenceOf(details), at: sent.firstAt, details }] : [],
        complete: true,
      };
    },
    send: async (details, key, { request }) => ({
      receipt: await rules.send(request, details.order, key),
      reference: referenceOf(details),
    }),
    async follow({ details: { order }, receipt }, context): Promise<Progress<Row>> {
      const result = receipt ?? (await read(order, context));
      if (shows(result, order)) return { status: "completed", result };
      return { status: "submitted", note: `The ${noun} does not show the change.`, result };
    },
  };
}
