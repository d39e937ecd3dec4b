import { inline, paragraphs, quote, type ToolResult, unescaped } from "@fintech-mcp/mcp-core";
import { holdsData, holdsText } from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import type { PaymentContext } from "./context.ts";
import { adviceOn, feesText, figureText, reasonText } from "./dry-run.ts";
import type { PayeeOrder } from "./order.ts";
import { approval, type Review, review } from "./review-schema.ts";
import {
  approvalNotice,
  argumentsText,
  howToFollow,
  howToPayAgain,
  howToRecover,
  quoteDeadline,
  whenText,
} from "./shared-sentences.ts";
import { submissionFields } from "./status-check.ts";
import { possibleDuplicateText } from "./warnings.ts";

/** A prepare tool answers with a review, or with a status check. */
export const prepareOutput = review.partial().extend({
  ...submissionFields.partial().shape,
  approval: approval.optional(),
  nextStep: z.string(),
});

export interface Prepared {
  order: PayeeOrder;
  review: Review;
}

export async function reviewResult(
  context: PaymentContext,
  prepared: Prepared,
): Promise<ToolResult<z.output<typeof prepareOutput>>> {
  const { review } = prepared;
  const { headline, nextStep } = obstacleText(context, prepared) ?? (await approvalText(context, prepared));
  const { earlierFailure: failed, holds = [] } = review;
  const notes = [
    ...review.warnings.map(({ message }) => `Warning: ${message}`),
    ...(review.possibleDuplicates ?? []).map((each) => possibleDuplicateText(context, each)),
    failed &&
      `An identical payment, ${inline(failed.instructionRequestReference)}, failed earlier: ${quote(failed.reason, 400)}.`,
  ];
  const payout = payoutText(prepared);
  const text = paragraphs(
    headline,
    payout,
    review.validation.success && figuresText(prepared),
    notes.filter(Boolean).join("\n"),
    holdsText(holds),
    nextStep,
  );
  const warnings = review.warnings.map(({ code, message }) => ({ code, message: unescaped(message) }));
  return { text, data: { ...review, warnings, holds: holdsData(holds), nextStep: paragraphs(payout, nextStep) } };
}

/** `fixed_side` defaults to SELL, which pays an invoice in the payee's currency the wrong sum. */
function payoutText({ order, review }: Prepared): string | undefined {
  if (order.type === "Payment" || !review.validation.success || !review.quote || review.repeatOf) return undefined;
  const { fixed_side, amount, sell_currency: sell, buy_currency: buy } = order.pricing;
  if (fixed_side === "BUY") return undefined;
  const arrives = review.validation.feeBreakdown?.destinationAmount ?? review.quote.buyAmount;
  return `The payee gets ${figureText(arrives, buy)}, because amount was taken as the ${figureText(amount, sell)} to sell. If the payee is owed ${inline(amount)} ${inline(buy)}, this draft is wrong: prepare it with fixed_side BUY.`;
}

interface Wording {
  headline: string;
  nextStep: string;
}

/** Why this draft cannot be approved. None of these tells the model to submit it. */
function obstacleText(context: PaymentContext, { order, review }: Prepared): Wording | undefined {
  const { duplicateWarning: duplicate, unresolvedAttempt, validation } = review;
  if (unresolvedAttempt) {
    return {
      headline:
        "An identical payment is being submitted, or its outcome is unknown, so it may already exist. This call submitted nothing, and a new draft is refused until that is resolved.",
      nextStep: howToRecover(context, unresolvedAttempt, review.tools.submit),
    };
  }
  if (duplicate) {
    const reference = duplicate.instructionRequestReference;
    return {
      headline: `Duplicate: an identical payment was already submitted as ${inline(reference)} ${whenText(duplicate.submittedAt)}. It counts however its reference was spelt, and from whichever account it went. This call submitted nothing, and this draft cannot be approved.`,
      nextStep: `Tell the user, with that date. Submitted does not mean paid. ${howToFollow(context, reference)} ${howToPayAgain(context)}`,
    };
  }
  if (validation.success) return undefined;
  if (order.type === "FXPayment" && validation.errorCategory === "quote") {
    return {
      headline: `Error: the quote made for this request is no longer valid: ${reasonText(validation)}. Nothing has been submitted.`,
      nextStep: "Call create_fx_payment_instruction again for a fresh one.",
    };
  }
  const isPlain = order.type === "Payment";
  return {
    headline: `The ${isPlain ? "payment" : "FX payment"} could not be validated: ${reasonText(validation)}. Nothing has been submitted.`,
    nextStep: `Correct the inputs with the user${isPlain ? ", check them with validate_payment_instruction," : ""} and prepare it again.${adviceOn(validation)}`,
  };
}

async function approvalText(context: PaymentContext, { order, review }: Prepared): Promise<Wording> {
  const prepared = `${order.type === "Payment" ? "Payment" : "FX payment"} prepared and validated`;
  const { submit } = review.tools;
  const exactly = `exactly these arguments:${argumentsText(review.idempotencyKey, order.fields, review.holds)}`;
  if (!(await context.client()).ui) {
    return {
      headline: `${prepared} -- nothing has been submitted yet. idempotency key: ${review.idempotencyKey}`,
      nextStep: `Read these details back to the user and get their explicit approval. Never submit without it, and never call a submitted payment paid. ${approvalNotice(context)} Once they approve, call ${submit} with ${exactly}`,
    };
  }
  // Some hosts declare support for cards and then draw nothing.
  const how = context.hasTool("list_payment_drafts") ? "the key and arguments from list_payment_drafts." : exactly;
  return {
    headline: `${prepared} -- awaiting the user's confirmation in the review widget. Nothing has been submitted.`,
    nextStep: `Do not report this payment as made, and do not call ${submit} yourself. The one exception is a user who says that no card appeared: get their explicit approval of these details in chat, then submit with ${how}`,
  };
}

function figuresText({ order, review }: Prepared): string {
  const { fields } = order;
  const { currency, quote: priced, beneficiaryDisplayName: name } = review;
  const fees = review.validation.feeBreakdown;
  const destinations = review.destinations.map(({ masked, paymentRail, validationStatus }) =>
    inline(`${masked} (${paymentRail}, ${validationStatus ?? "not_validated"})`),
  );
  const lines = [
    `Payee: ${name === null ? "" : `${quote(name)}, `}${inline(fields.beneficiary_reference)}`,
    `Destination: ${destinations.join("; ") || "could not be shown"}`,
    `From: ${inline(fields.corporate_currency_account)}${review.accountIdentifier ? ` (${inline(review.accountIdentifier)})` : ""}`,
    `Reference: ${fields.sender_reference ? quote(fields.sender_reference) : "none"}`,
    `Purpose: ${inline(fields.payment_purpose ?? "ACCOUNTS_PAYABLE")}`,
    review.repeatOf && `Repeats: ${inline(review.repeatOf)}`,
  ];
  const noFees = `Sokin gave no fee figures. Reseller fee asked for: ${fields.reseller_fee ?? "none"}.`;
  if (order.type === "Payment") {
    const inside = order.fields.amount_is_fees_inclusive ? "fees come out of it" : "fees are added";
    lines.push(
      `Amount: ${figureText(order.fields.amount, currency)} (${inside})`,
      fees ? feesText(fees, currency) : noFees,
    );
  } else if (priced) {
    const { sell_currency: sell, buy_currency: buy } = order.pricing;
    lines.push(
      `Conversion: ${figureText(priced.sellAmount, sell)} -> ${figureText(priced.buyAmount, buy)} at rate ${inline(priced.fxRate)}, with any FX fee inside it`,
      fees ? feesText(fees, sell, buy) : noFees,
      quoteDeadline(review.quoteExpiresAt),
    );
  }
  return lines.filter(Boolean).join("\n");
}
