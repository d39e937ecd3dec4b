import type { SendResult, SubmitOutcome } from "@fintech-mcp/draft-gate";
import { ToolError, UpstreamError } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import { type OrderFields, type OrderType, type Receipt, submitOrder } from "../provider/orders.ts";
import { sightingsOf } from "./earlier-payments.ts";
import { type Objection, runLastChecks } from "./last-checks.ts";
import { type LookBack, openLookBack } from "./look-back.ts";
import { KINDS, matchOf } from "./order.ts";
import { type Details, gateOf, type PaymentDraft } from "./payment-gate.ts";

/** How far before an attempt a search must reach to be sure of covering it, whatever Sokin's clock says. */
const CLOCK_MARGIN_MS = 300_000;

const SEARCH_FELL_SHORT = "its history could not all be read; if that persists, prepare the payment again";

export interface Submittal {
  type: OrderType;
  key: string;
  /** Only compared. What is sent is the stored draft. */
  fields: OrderFields;
  /** For a caller that submits many drafts from one account. A recovery always searches afresh. */
  lookBack?: LookBack;
}

export type Submitted =
  | Exclude<SubmitOutcome<Details, Receipt, unknown, Objection>, { outcome: "withheld" }>
  /**
   * The store or the look-back failed before this call sent anything. Unless the gate `admitted` the key first, nothing
   * is known of earlier calls with it.
   */
  | { outcome: "not_sent"; error: unknown; admitted: boolean };

/** The one path by which this server moves money. It never throws, and asks for no credential until the gate agrees. */
export async function submitDraft(
  context: SokinContext,
  { type, key, fields, lookBack }: Submittal,
): Promise<Submitted> {
  let admitted = false;
  try {
    const result = await gateOf(context).submit({
      kind: KINDS[type],
      owner: context.caller.userId,
      key,
      match: matchOf(fields),
      precheck({ details }, mode) {
        admitted = true;
        return runLastChecks(context, details, mode);
      },
      async lookBack({ details: { order, reviewed }, sent }) {
        // A quote that was never sent cannot have been used.
        if (!order.account || (order.type === "FX" && !sent)) return { sightings: [], complete: true };
        const search = lookBack && !sent ? lookBack : openLookBack(context, order.account, sent?.firstAt);
        const { matches, gap, coveredFrom } = await search.find(order);
        // The user approved on the strength of a whole search, so a shorter one will not do.
        if (gap && !sent && !reviewed.lookBackGap) throw new ToolError(SEARCH_FELL_SHORT);
        const complete = !gap || coveredFrom < (sent?.firstAt ?? 0) - CLOCK_MARGIN_MS;
        return { sightings: sightingsOf(order, matches), complete };
      },
      send: (draft) => send(context, draft),
    });
    if (result.outcome !== "withheld") return result;
    // What Sokin answers a login that may not pay, so that such a login cannot test a guess here either.
    return { outcome: "rejected", failure: new UpstreamError("status", "withheld by the gate", { status: 403 }) };
  } catch (error) {
    context.log.warn({ err: error }, "a submit stopped before sending");
    return { outcome: "not_sent", error, admitted };
  }
}

async function send(
  context: SokinContext,
  { key, details: { order } }: PaymentDraft,
): Promise<SendResult<Receipt, unknown>> {
  try {
    await context.caller.credential();
  } catch (failure) {
    return { result: "rejected", failure };
  }
  try {
    const receipt = await submitOrder(context, order.type, key, order.fields);
    return { result: "accepted", reference: receipt.data.externalReference, receipt };
  } catch (failure) {
    return { result: failure instanceof UpstreamError && !failure.mayHaveLanded ? "rejected" : "ambiguous", failure };
  }
}
