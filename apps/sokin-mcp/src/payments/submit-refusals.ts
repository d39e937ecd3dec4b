import { inline, ToolError, UpstreamError } from "@fintech-mcp/mcp-core";
import {
  approvalError,
  type CloseReason,
  type Denied,
  type Held,
  holdsText,
  storeFailureText,
} from "@fintech-mcp/mcp-core/attempts";
import { apiErrorText, isUnavailable, unavailableText } from "../provider/errors.ts";
import type { OrderType } from "../provider/orders.ts";
import type { PaymentContext } from "./context.ts";
import { debitText, reasonText, statedReason } from "./dry-run.ts";
import type { Objection } from "./last-checks.ts";
import { SUBMIT_TOOLS } from "./order.ts";
import type { SubmittedOrder } from "./payment-write.ts";
import { duplicateOf, unresolvedOf } from "./review.ts";
import { howToFollow, howToPayAgain, howToRecover, whenText } from "./shared-sentences.ts";

const payment = (
  prepareTool: string,
): Record<"noun" | "reviewed" | "keysComeFrom" | "refused" | "startOver" | "busy", string> => ({
  noun: "payment",
  reviewed: "draft",
  keysComeFrom: prepareTool,
  refused: "this payment was not submitted",
  startOver: `If the user still wants it, prepare it again with ${prepareTool} for a new review.`,
  busy: "an identical payment is being submitted right now",
});

const WORDS = {
  Payment: payment("create_payment_instruction"),
  FXPayment: payment("create_fx_payment_instruction"),
  FX: {
    noun: "conversion",
    reviewed: "quote",
    keysComeFrom: "create_fx_quote",
    refused: "this quote could not be settled",
    startOver: "Ask for a fresh quote via get_fx_quote.",
    busy: "another settlement attempt for this exact quote is already being processed",
  },
};

export const CLOSED: Record<CloseReason, string> = {
  expired: "it has expired",
  cancelled: "it was cancelled",
  superseded: "a newer quote has replaced it",
  stale: "its review is out of date",
  duplicate: "it was a duplicate when it was prepared",
  never_arrived: "an operator found that its earlier attempt never reached Sokin, and closed it",
};

type Refused = Exclude<SubmittedOrder, { outcome: "submitted" | "replayed" }>;

/** Words every way in which a submit can end without a reference, for a model and for a card. */
export function refusalOf(context: PaymentContext, type: OrderType, result: Refused): ToolError {
  const denial = result.outcome === "refused" && result.reason.cause === "denied" ? result.reason : undefined;
  const ofApprover = denial && approvalError(denial);
  if (ofApprover) return ofApprover;
  // Its own code would tell this login that a colleague has made the same payment.
  const outcome = result.outcome === "withheld" ? "rejected" : result.outcome;
  const code = result.outcome === "refused" && result.reason.cause === "held" ? "held" : (denial?.code ?? outcome);
  return new ToolError(refusalText(context, type, result), { code, message: noticeText(result) });
}

/** Only the cause: a card asks for the state afterwards, and shows that itself. */
function noticeText(result: Refused): string {
  switch (result.outcome) {
    case "unknown_key":
    case "mismatch":
      return "The server has no record of this review.";
    case "duplicate":
      return "An identical one was already submitted.";
    case "in_flight":
    case "unknown":
      return "It may already have gone through.";
    case "closed":
      return `It can no longer be sent: ${CLOSED[result.reason]}.`;
    case "refused":
      return `It was stopped: ${objectionText(result.reason, statedReason)}.`;
    case "not_sent":
      return `It could not be checked or recorded: ${causeText(result.error)}.`;
    default:
      return result.outcome === "withheld" || isUnavailable(result.failure)
        ? "This login may not make it, or a colleague already has. Ask before paying it any other way."
        : `It was refused: ${causeText(result.failure)}.`;
  }
}

function refusalText(context: PaymentContext, type: OrderType, result: Refused): string {
  const words = WORDS[type];
  switch (result.outcome) {
    case "unknown_key":
      return `Error: unknown idempotency key -- keys come from ${words.keysComeFrom}, and last 24 hours. This call sent nothing. If the ${words.reviewed} was lost, first check whether it was already submitted, in list_instructions or the Sokin portal. ${words.startOver}`;
    case "mismatch":
      return result.used
        ? `Error: this idempotency key was already used to submit a different ${words.reviewed} (${inline(result.used.submission.reference)}). Nothing was submitted for these arguments.`
        : `Error: these arguments do not match the ${words.reviewed} that the user reviewed under this idempotency key. This call sent nothing. Repeat the reviewed values exactly: anything else needs a new ${words.reviewed}.`;
    case "duplicate": {
      const { instructionRequestReference: reference, submittedAt } = duplicateOf(result.earlier);
      return `Error: an identical ${words.noun} was already submitted as ${inline(reference)} ${whenText(submittedAt)}. This one was refused, and no new ${words.noun} was created. ${howToFollow(context, reference)} ${howToPayAgain(context)}`;
    }
    case "in_flight":
      return `Error: ${words.busy}, or its outcome is unknown, so it may already exist. This call sent nothing. ${howToRecover(context, unresolvedOf(context, result.by), SUBMIT_TOOLS[type])}`;
    case "closed":
      return `Error: ${words.refused}: ${CLOSED[result.reason]}. This call sent nothing. ${words.startOver}`;
    case "refused":
      if (result.reason.cause === "held") {
        return `Error: ${words.refused}, because not every hold was acknowledged. Nothing was sent, and the draft is still pending.\n${holdsText(result.reason.holds)}`;
      }
      return `Error: ${words.refused}: ${objectionText(result.reason)}. Nothing was sent. ${result.draftClosed ? words.startOver : `The ${words.reviewed} is still pending, so the same call can be made again once that is put right.`}`;
    case "not_sent": {
      const cause = causeText(result.error);
      // Waiting does not bring back a credential.
      const isSignedOut = result.error instanceof UpstreamError && result.error.status === 401;
      const retry = `${isSignedOut ? "Once that is put right, submit it again" : "Try again in a moment"} with the same key.`;
      if (!result.admitted) {
        const lead = type === "FX" ? words.refused : "this call could not go ahead";
        return `Error: ${lead}: the attempt could not be recorded, so nothing was sent by this call. The cause is that ${cause}, and an earlier call with this key may have gone through, so do not report the ${words.noun} as failed or prepare it again. ${retry}`;
      }
      const [why, after] = storeFailureText(result.error)
        ? ["the attempt could not be recorded", `The cause: ${cause}. `]
        : [`the account could not be checked for an identical ${words.noun} (${cause})`, ""];
      return `Error: ${words.refused}: ${why}, so nothing was sent by this call. ${after}${retry}`;
    }
    case "rejected":
    case "withheld": {
      // Sokin's answer to a login that may not pay, so that such a login cannot test a guess here either.
      const why = result.outcome === "withheld" ? MAY_NOT_PAY : rejectionText(result.failure);
      return `${why} No ${words.noun} was created by this call, and the ${words.reviewed} ${"draftClosed" in result ? "has been cancelled" : "is still pending"}.`;
    }
    case "unknown":
      return `Error: the outcome of this ${words.noun} is unknown (${unknownCause(result)}) -- Sokin may or may not have accepted it. Do not report it as made or as failed. ${recoveryText(context, type, result)}`;
  }
}

type Unknown = Extract<SubmittedOrder, { outcome: "unknown" }>;

function unknownCause({ reason, failure, error }: Unknown): string {
  if (failure) return causeText(failure);
  const why = reason
    ? objectionText(reason)
    : error
      ? causeText(error)
      : "Sokin's history could not show that it never arrived";
  return `it was not sent again, because ${why}`;
}

function recoveryText(context: PaymentContext, type: OrderType, { draft, reason, failure, error }: Unknown): string {
  const advice = howToRecover(context, unresolvedOf(context, draft), SUBMIT_TOOLS[type]);
  const mayPass = failure || error || reason?.cause === "unchecked" || reason?.cause === "denied";
  return mayPass
    ? advice
    : `Its key is ${draft.key}. Do not prepare it again: ask Sokin, then have this server's operator resolve the attempt.`;
}

function objectionText(objection: Objection | Denied | Held, wordReason = reasonText): string {
  switch (objection.cause) {
    case "denied":
      return objection.message;
    case "held":
      return "it has a hold that has not been agreed to";
    case "payee_changed":
      return "the payee's bank details or status changed after the review";
    case "price_worse":
      return `the fees changed for the worse after the review${objection.fees ? `, and the total debit is now ${debitText(objection.fees, null)}` : ""}`;
    case "invalid":
      // Whoever asked for the clause adds the last full stop.
      return [wordReason(objection.validation), objection.shortfall?.slice(0, -1)].filter(Boolean).join(". ");
    case "unchecked":
      return `${objection.what === "payee" ? "the payee's bank details" : "the fees and balance"} could not be checked again (${causeText(objection.error)})`;
  }
}

/** Why a submit left its draft unsent, as a clause. */
export function setbackOf(result: SubmittedOrder | undefined): string | undefined {
  if (result?.outcome === "refused") {
    // An approver's decision is read afresh each time, so a copy of it would go stale.
    return "approval" in result.reason ? undefined : objectionText(result.reason, statedReason);
  }
  if (result?.outcome === "rejected") return causeText(result.failure);
  if (result?.outcome === "in_flight" && !result.underThisKey) return "a payment of the same invoice may be on its way";
  if (result?.outcome === "withheld") return NOT_AVAILABLE;
  return result?.outcome === "not_sent"
    ? `it could not be checked or recorded (${causeText(result.error)})`
    : undefined;
}

const MAY_NOT_PAY = `${unavailableText("Check that this login may make payments from corporate_currency_account.")} A login that may not read instructions gets this same answer when someone else has made an identical payment, so ask a colleague who may before paying it any other way.`;

function rejectionText(failure: unknown): string {
  if (isUnavailable(failure)) return MAY_NOT_PAY;
  if (failure instanceof ToolError) return failure.message;
  return failure instanceof UpstreamError && failure.failure === "status"
    ? `${causeText(failure)}.`
    : `Error: ${causeText(failure)}.`;
}

const NOT_AVAILABLE = "it is not available to this login";

export function causeText(error: unknown): string {
  if (error instanceof ToolError)
    return error.notice?.code === "no_time_to_send" ? error.notice.message : error.message;
  if (isUnavailable(error)) return NOT_AVAILABLE;
  if (!(error instanceof UpstreamError)) return storeFailureText(error) ?? "this server could not complete the call";
  switch (error.failure) {
    case "status":
      return apiErrorText(error) + (error.status === 401 ? `. ${error.remedy.slice(0, -1)}` : "");
    case "malformed":
      return "API error (502): the response could not be read, because of an unexpected response shape";
    case "not-sent":
      return "Sokin could not be reached";
    default:
      return error.failure === "timeout" ? "Sokin did not answer in time" : "the connection to Sokin broke";
  }
}
