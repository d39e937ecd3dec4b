import { inline, quote, type ToolResult } from "@fintech-mcp/mcp-core";
import type { Outcome, SubmittedDraft } from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import { message, wireObject } from "../provider/envelope.ts";
import { getInstructionRequest, instructionRequest } from "../provider/instruction-requests.ts";
import type { OrderFields, OrderType } from "../provider/orders.ts";
import { structured } from "../provider/response-mode.ts";
import { NEW_REQUEST_STATUS } from "../provider/statuses.ts";
import type { PaymentContext } from "./context.ts";
import { type Details, sumText } from "./draft.ts";
import { follow, noteOutcome, outcomeOf } from "./outcomes.ts";
import { type SubmittedOrder, submitDraft } from "./payment-write.ts";
import { requestText } from "./request-text.ts";
import { approvalNotice, howToFollow, howToTryAgain, quoteDeadline } from "./shared-sentences.ts";
import { refusalOf } from "./submit-refusals.ts";

/** A receipt has only the reference. A replay has the request's live state. */
export const submitOutput = wireObject({
  message,
  data: wireObject({ ...instructionRequest.shape, status: z.string().optional() }),
  nextStep: z.string(),
});
type SubmitResult = ToolResult<z.output<typeof submitOutput>>;

const NAMES = { Payment: "Payment", FXPayment: "FX payment", FX: "FX conversion" };

/** What the three submit tools do once their arguments are checked. */
export async function submitAndReport(
  context: PaymentContext,
  type: OrderType,
  key: string,
  fields: OrderFields,
  acknowledge?: string[],
): Promise<SubmitResult> {
  const result = await submitDraft(context, type, key, fields, acknowledge);
  if (result.outcome === "submitted") return receiptResult(context, result);
  if (result.outcome === "replayed") return replayResult(context, result.draft);
  throw refusalOf(context, type, result);
}

/** What the gate last learned of a submission's end, for when Sokin is not asked or does not answer. */
export function knownOutcomeText({ outcome }: SubmittedDraft<Details>): string {
  if (!outcome) return "";
  return outcome.succeeded
    ? " It was last seen as Processed."
    : ` It was last seen to have failed: ${quote(outcome.reason, 400)}.`;
}

async function receiptResult(
  context: PaymentContext,
  { draft, reference, receipt, retry }: Extract<SubmittedOrder, { outcome: "submitted" }>,
): Promise<SubmitResult> {
  const { order, reviewed } = draft.details;
  const payee = order.type === "FX" ? "" : ` to ${inline(order.payee)}`;
  const deadline = order.type === "Payment" ? "" : ` ${quoteDeadline(reviewed.quote?.expiresAt)}`;
  // Sokin answers a retry with the first request, which may have ended long ago.
  const ended = retry ? outcomeOf(await follow(context, reference).catch(() => ({}))) : undefined;
  const nextStep = ended
    ? endedText(ended, howToTryAgain(context, draft.repeatOf))
    : `This is a receipt for the request, not a completed ${order.type === "FX" ? "conversion" : "payment"}. ${approvalNotice(context)}${deadline} ${howToFollow(context, reference)}`;
  const envelope = structured(context, receipt);
  const { status = NEW_REQUEST_STATUS } = receipt.raw.data as { status?: unknown };
  return {
    text: `${NAMES[order.type]} submitted: instruction request ${inline(reference)} for ${sumText(draft.details)} from ${inline(order.account ?? "")}${payee}. ${nextStep}`,
    data: {
      ...envelope,
      data: order.type === "FX" ? { ...envelope.data, status: String(status) } : envelope.data,
      nextStep,
    },
  };
}

function endedText(outcome: Outcome, tryAgain: string): string {
  return outcome.succeeded
    ? "It has been Processed, once. Nothing more is needed."
    : `That request has failed, so nothing was paid: ${quote(outcome.reason, 400)}. If it is still wanted, ${tryAgain}.`;
}

async function replayResult(context: PaymentContext, draft: SubmittedDraft<Details>): Promise<SubmitResult> {
  const { reference } = draft.submission;
  const [what, noun] = draft.details.order.type === "FX" ? ["quote", "conversion"] : ["draft", "payment"];
  const lead = `This ${what} was already submitted -- no new ${noun} was created.`;
  const live = await getInstructionRequest(context, reference).catch(() => undefined);
  if (!live) {
    const nextStep = `${lead} Its reference is ${inline(reference)}, and its current state could not be read.${knownOutcomeText(draft)} ${howToFollow(context, reference)}`;
    return { text: nextStep, data: { data: { externalReference: reference }, nextStep } };
  }
  await noteOutcome(context, { request: live.data });
  const nextStep = `${lead} ${requestText(live.data)}`;
  return { text: nextStep, data: { ...structured(context, live), nextStep } };
}
