import { ToolError } from "@fintech-mcp/mcp-core";
import { defineGatedWrite, type Sighting, type Submitted, type WritePath } from "@fintech-mcp/mcp-core/attempts";
import { type OrderFields, type OrderType, type Receipt, submitOrder } from "../provider/orders.ts";
import type { PaymentContext } from "./context.ts";
import { type Details, describeDraft, type PaymentDraft, reviewFactsOf } from "./draft.ts";
import { sightingsOf } from "./earlier-payments.ts";
import { type Objection, runLastChecks } from "./last-checks.ts";
import { openLookBack } from "./look-back.ts";
import { KINDS, matchOf, SUBMIT_TOOLS, subjectOf } from "./order.ts";

/** How far before an attempt a search must reach to be sure of covering it, whatever Sokin's clock says. */
const CLOCK_MARGIN_MS = 300_000;

const SEARCH_FELL_SHORT = "its history could not all be read; if that persists, prepare the payment again";

export type SubmittedOrder = Submitted<Details, Receipt, Objection>;

function orderWrite(type: OrderType): WritePath<Details, PaymentContext, Receipt, Objection> {
  return defineGatedWrite({
    name: KINDS[type],
    submitTool: SUBMIT_TOOLS[type],
    describe: (details: Details) => describeDraft({ details }),
    review: reviewFactsOf,
    identity: ({ order }) => subjectOf(order).identity,
    match: ({ order }) => matchOf(order.fields),
    check: runLastChecks,
    lookBack,
    async send({ order }, key, call) {
      const receipt = await submitOrder(call, order.type, key, order.fields);
      return { reference: receipt.data.externalReference, receipt };
    },
    providerDedupes: true,
    maxOpenDrafts: ({ settings }) => settings.MAX_PENDING_DRAFTS,
  });
}

/** Every way in which this server moves money. A batch is a list of the first. */
export const WRITES = { Payment: orderWrite("Payment"), FXPayment: orderWrite("FXPayment"), FX: orderWrite("FX") };

/** `fields` are only compared with the review. What is sent is the stored draft. */
export function submitDraft(
  context: PaymentContext,
  type: OrderType,
  key: string,
  fields: OrderFields,
): Promise<SubmittedOrder> {
  return WRITES[type].submit(context, key, matchOf(fields));
}

async function lookBack(
  { details: { order, reviewed }, sent }: PaymentDraft,
  context: PaymentContext,
): Promise<{ sightings: Sighting<Details>[]; complete: boolean }> {
  // A quote that was never sent cannot have been used.
  if (!order.account || (order.type === "FX" && !sent)) return { sightings: [], complete: true };
  const search = (!sent && context.lookBack) || openLookBack(context, order.account, sent?.firstAt);
  const { matches, gap, coveredFrom } = await search.find(order);
  // The user approved on the strength of a whole search, so a shorter one will not do.
  if (gap && !sent && !reviewed.lookBackGap) throw new ToolError(SEARCH_FELL_SHORT);
  const complete = !gap || coveredFrom < (sent?.firstAt ?? 0) - CLOCK_MARGIN_MS;
  return { sightings: sightingsOf(order, matches), complete };
}
