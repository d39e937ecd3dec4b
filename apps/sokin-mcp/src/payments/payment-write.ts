import { ToolError } from "@fintech-mcp/mcp-core";
import { defineGatedWrite, type LookBackResult, type Submitted, type WritePath } from "@fintech-mcp/mcp-core/attempts";
import { type OrderFields, type OrderType, type Receipt, submitOrder } from "../provider/orders.ts";
import type { PaymentContext } from "./context.ts";
import { type Details, describeDraft, draftsOf, type PaymentDraft, reviewFactsOf } from "./draft.ts";
import { sightingsOf } from "./earlier-payments.ts";
import { type Objection, payeeAtSubmit, runLastChecks } from "./last-checks.ts";
import { openLookBack } from "./look-back.ts";
import { KINDS, matchOf, SUBMIT_TOOLS, subjectOf } from "./order.ts";
import { leadsAmong, surveyAtSokin } from "./survey.ts";
import { tagsOf } from "./warnings.ts";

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
  acknowledge?: string[],
): Promise<SubmittedOrder> {
  return WRITES[type].submit(context, key, matchOf(fields), acknowledge);
}

async function lookBack(draft: PaymentDraft, context: PaymentContext): Promise<LookBackResult<Details>> {
  const { details, sent } = draft;
  const { order, reviewed } = details;
  // A quote that was never sent cannot have been used.
  if (!order.account || (order.type === "FX" && !sent)) return { sightings: [], complete: true };
  const search = (!sent && context.lookBack) || openLookBack(context, order.account, sent?.firstAt, reviewed.corporate);
  const { matches, gap } = await search.find(order);
  // The user approved on the strength of a search, so a login that has lost the right to make it will not do.
  if (gap === "not_permitted" && !sent && !reviewed.lookBackGap) throw new ToolError(SEARCH_FELL_SHORT);
  const identical = { sightings: sightingsOf(order, matches), complete: !gap };
  if (order.type === "FX") return identical;

  const { corporate } = reviewed;
  // The last checks refuse the payment if they need the payee and it cannot be read.
  const payee = corporate
    ? await payeeAtSubmit(context, draft, corporate, order.payee).catch(() => undefined)
    : undefined;
  const [survey, tagged] = await Promise.all([
    surveyAtSokin(context, details, { payee, lookBack: search, gap }),
    draftsOf(context).tagged(tagsOf(context, { ...details, order }, { corporate, payee }), draft.key),
  ]);
  return { ...identical, ...survey, drafts: leadsAmong(tagged) };
}
