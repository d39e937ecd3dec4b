import type { Draft, History, SubmittedDraft } from "@fintech-mcp/mcp-core/attempts";
import type { z } from "zod";
import { hashDestinations, maskDestination } from "../provider/destinations.ts";
import type { Instruction } from "../provider/instructions.ts";
import type { Quote } from "../provider/quotes.ts";
import { hasFailed } from "../provider/statuses.ts";
import { writeRetryTime, writeTime } from "../provider/times.ts";
import type { Validation } from "../provider/validation.ts";
import type { PaymentContext } from "./context.ts";
import { type Details, notPrepared } from "./draft.ts";
import type { EarlierPayments } from "./earlier-payments.ts";
import { type PayeeOrder, SUBMIT_TOOLS } from "./order.ts";
import { referenceOf } from "./outcomes.ts";
import { accountIdentifier, destinationsIn, mayReadInstructions, type Parties } from "./parties.ts";
import { WRITES } from "./payment-write.ts";
import type { cardTools, duplicateWarning, Review } from "./review-schema.ts";
import { findPossibleDuplicates, tagsOf, warningsFor } from "./warnings.ts";

/** All that was learned about an order before it is put to the user. */
export interface Assessment {
  order: PayeeOrder;
  parties: Parties;
  validation: Validation;
  earlier: EarlierPayments;
  quote?: Quote;
  /** The payment that this one deliberately repeats. */
  repeats?: Repeated;
  batchId?: string;
}

export interface Repeated {
  instruction: Instruction;
  /** The gate's name for it. */
  reference: string;
}

export function cardToolsFor({ hasTool }: PaymentContext, type: keyof typeof SUBMIT_TOOLS): z.output<typeof cardTools> {
  const ifOn = (name: string): string | null => (hasTool(name) ? name : null);
  return { submit: SUBMIT_TOOLS[type], cancel: ifOn("cancel_payment_draft"), status: ifOn("get_payment_status") };
}

export function duplicateOf({ submission }: SubmittedDraft<Details>): z.output<typeof duplicateWarning> {
  return { instructionRequestReference: submission.reference, submittedAt: writeTime(submission.at) };
}

/** Either read proves it. Without proof, news of a colleague's identical payment would confirm a guessed salary. */
function seesPayments({ parties, earlier: { gap } }: Pick<Assessment, "earlier" | "parties">): boolean {
  return mayReadInstructions(parties.account) || !gap || gap === "too_many";
}

/** The earlier payment that blocks this order, if the caller may be told of it. */
export function visibleDuplicate(
  context: PaymentContext,
  known: Pick<Assessment, "earlier" | "parties" | "repeats">,
): SubmittedDraft<Details> | undefined {
  const { latest } = known.earlier;
  const isVisible = latest?.owner === context.caller.userId || seesPayments(known);
  return isVisible && latest?.submission.reference !== known.repeats?.reference ? latest : undefined;
}

/** Registers an order that passed its dry run, and gives what the user must see either way. */
export async function registerForReview(context: PaymentContext, assessment: Assessment): Promise<Review> {
  const { order, parties, validation, earlier, quote, repeats } = assessment;
  const shown = presentOrder(context, assessment);
  if (!validation.success) {
    // The earlier payment may be the very reason that the balance is short.
    const duplicate = visibleDuplicate(context, assessment);
    const { outstanding } = earlier;
    const isVisible = outstanding?.owner === context.caller.userId || seesPayments(assessment);
    return {
      ...shown,
      duplicateWarning: duplicate && duplicateOf(duplicate),
      unresolvedAttempt: outstanding && isVisible ? unresolvedOf(context, outstanding) : undefined,
    };
  }

  const { payee, corporate } = parties;
  const currency = payoutCurrency(assessment);
  const change = await context.payeeChanges.recent(order.payee);
  const details = {
    order,
    batchId: assessment.batchId,
    reviewed: {
      corporate,
      currency: parties.currency,
      payeeName: payee?.displayName,
      maskedDestinations: shown.destinations.map(({ masked }) => masked),
      destinations:
        payee && currency ? { currency, hash: hashDestinations(context.secrets[0], payee, currency) } : undefined,
      payeeChangeId: change?.id,
      lookBackGap: Boolean(earlier.gap),
      fees: validation.feeBreakdown ?? undefined,
      quote,
    },
  };
  const tags = tagsOf(context, details, parties);
  const possibleDuplicates = await findPossibleDuplicates(context, details, tags, parties);
  // It can be on record as a different payment: a conversion that was fixed on its other side.
  const lookAlike =
    earlier.latest || earlier.outstanding ? undefined : earlier.matches.findLast((each) => !hasFailed(each));
  const warnings = warningsFor(context, order, parties, { currency, change, gap: earlier.gap, lookAlike });
  const prepared = await WRITES[order.type].prepare(context, {
    details,
    warnings,
    mark: quote?.quoteId,
    discreet: !seesPayments(assessment),
    tags,
    repeatOf: repeats?.reference,
  });
  if (prepared.outcome === "denied") throw notPrepared(context, prepared);

  const { latest, outstanding } = prepared;
  return {
    ...shown,
    currency: parties.account?.currency ?? null,
    idempotencyKey: prepared.draft.key,
    duplicateWarning: prepared.outcome === "duplicate" && latest ? duplicateOf(latest) : undefined,
    unresolvedAttempt: outstanding && unresolvedOf(context, outstanding),
    earlierFailure: earlierFailureOf(prepared, earlier.matches),
    possibleDuplicates: possibleDuplicates.length > 0 ? possibleDuplicates : undefined,
    warnings,
    quoteRequest: order.type === "FXPayment" ? { ...order.pricing } : undefined,
  };
}

function payoutCurrency({ order, parties }: Assessment): string | undefined {
  return order.type === "FXPayment" ? order.pricing.buy_currency : parties.currency;
}

/** The part of a review that needs no draft. */
function presentOrder(context: PaymentContext, assessment: Assessment): Review {
  const { order, parties, quote } = assessment;
  const shown = {
    draft: order.fields,
    accountCurrency: parties.currency,
    accountIdentifier: accountIdentifier(parties.account),
    beneficiaryDisplayName: parties.payee?.displayName ?? null,
    beneficiaryCountryCode: parties.payee?.countryCode ?? null,
    destinations: destinationsIn(parties.payee, payoutCurrency(assessment)).map((each) => ({
      masked: maskDestination(each),
      paymentRail: each.paymentRail,
      validationStatus: each.validationStatus ?? null,
    })),
    validation: assessment.validation,
    idempotencyKey: null,
    repeatOf: assessment.repeats?.reference,
    warnings: [],
    tools: cardToolsFor(context, order.type),
  };
  if (order.type === "Payment") return shown;
  return {
    ...shown,
    currency: parties.account?.currency ?? null,
    buyCurrency: order.pricing.buy_currency,
    quoteExpiresAt: quote?.expiresAt ?? null,
    quoteCreatedAt: quote?.createdAt ?? null,
    quote: quote && {
      fxRate: quote.fxRate,
      sellAmount: quote.sellAmount,
      buyAmount: quote.buyAmount,
      fxFees: quote.fxFees,
    },
  };
}

export function unresolvedOf(
  { caller }: PaymentContext,
  draft: Draft<Details>,
): NonNullable<Review["unresolvedAttempt"]> {
  const isOwn = draft.owner === caller.userId;
  return {
    idempotencyKey: isOwn ? draft.key : null,
    retryAfter: isOwn && draft.sent ? writeRetryTime(draft.sent.retryAt) : null,
  };
}

function earlierFailureOf({ lastFailed, latest }: History<Details>, matches: Instruction[]): Review["earlierFailure"] {
  if (lastFailed?.outcome?.succeeded === false && lastFailed.submission.at >= (latest?.submission.at ?? 0)) {
    return { instructionRequestReference: lastFailed.submission.reference, reason: lastFailed.outcome.reason };
  }
  const last = matches.at(-1);
  if (!last || !hasFailed(last)) return undefined;
  return { instructionRequestReference: referenceOf(last), reason: last.failureReason ?? "no reason given" };
}
