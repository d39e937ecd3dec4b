import { ToolError } from "@fintech-mcp/mcp-core";
import {
  type Draft,
  type History,
  holdsOf,
  type Prepared,
  type SubmittedDraft,
  type Survey,
  type WriteProposal,
  warningsOf,
} from "@fintech-mcp/mcp-core/attempts";
import type { z } from "zod";
import { shownNameChecks } from "../payees/concerns.ts";
import { mayReadInstructions } from "../provider/accounts.ts";
import { accountOf, hashDestinations, maskDestination } from "../provider/destinations.ts";
import type { Instruction } from "../provider/instructions.ts";
import type { Quote } from "../provider/quotes.ts";
import { hasFailed } from "../provider/statuses.ts";
import { writeRetryTime, writeTime } from "../provider/times.ts";
import type { Validation } from "../provider/validation.ts";
import { shortfallText } from "../wording/balance-text.ts";
import type { PaymentContext } from "./context.ts";
import { type Details, draftsOf, notPrepared, type PaymentDraft, type Reviewed } from "./draft.ts";
import type { EarlierPayments } from "./earlier-payments.ts";
import type { LookBack } from "./look-back.ts";
import { type PayeeOrder, SUBMIT_TOOLS } from "./order.ts";
import { referenceOf } from "./outcomes.ts";
import { accountIdentifier, destinationsIn, type Parties } from "./parties.ts";
import { WRITES } from "./payment-write.ts";
import type { cardTools, duplicateWarning, Review } from "./review-schema.ts";
import { leadsAmong, payeeTag, surveyAtSokin } from "./survey.ts";
import { findPossibleDuplicates, hashAccount, presentWarnings, tagsOf, warningsFor } from "./warnings.ts";

/** All that was learned about an order before it is put to the user. */
export interface Assessment {
  order: PayeeOrder;
  parties: Parties;
  validation: Validation;
  earlier: EarlierPayments;
  quote?: Quote;
  /** The payment that this one deliberately repeats. */
  repeats?: Repeated;
  survey?: Survey<Details>;
  /** Worked out for the survey, and kept because its hashes are dear. */
  reviewed?: Reviewed;
  batchId?: string;
  line?: number;
}

export interface Repeated {
  /** Payments up to this time were last time's. */
  until: number;
  /** The gate's name for the latest identical one among them. */
  reference?: string;
  instruction?: Instruction;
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
  const [review] = await registerAll(context, assessment.order.type, [assessment]);
  if (review instanceof ToolError) throw review;
  return review as Review;
}

/** As `registerForReview` for each in turn, in one step of the store. An order that was denied gives its error. */
export async function registerAll(
  context: PaymentContext,
  type: PayeeOrder["type"],
  assessments: Assessment[],
): Promise<(Review | ToolError)[]> {
  const candidates = await Promise.all(assessments.map((assessment) => candidateOf(context, assessment)));
  const outcomes = await WRITES[type].prepareAll(
    context,
    candidates.flatMap(({ passed }) => passed?.proposal ?? []),
  );
  /** The open drafts of this step, by tag, which the store could not yet show to the orders after them. */
  const above = new Map<string, PaymentDraft[]>();

  return candidates.map(({ assessment, shown, passed }) => {
    if (!passed) return failedReview(context, assessment, shown);
    const prepared = outcomes.shift() as Prepared<Details>;
    if (prepared.outcome === "denied") return notPrepared(context, prepared);
    const { parties, earlier } = assessment;
    const { draft, latest, outstanding } = prepared;
    const isOpen = prepared.outcome === "prepared" && !outstanding;
    const tags = passed.tags.map((tag) => JSON.stringify(tag));
    const alike = new Set([...tags.flatMap((tag) => above.get(tag) ?? []), ...passed.tagged]);
    if (isOpen) for (const tag of tags) above.set(tag, [draft, ...(above.get(tag) ?? [])]);
    const possibleDuplicates = findPossibleDuplicates(context, passed.proposal.details, [...alike], parties);
    return Object.assign(shown, {
      currency: parties.account?.currency ?? null,
      idempotencyKey: draft.key,
      duplicateWarning: prepared.outcome === "duplicate" && latest ? duplicateOf(latest) : undefined,
      unresolvedAttempt: outstanding && unresolvedOf(context, outstanding),
      earlierFailure: earlierFailureOf(prepared, earlier.matches),
      possibleDuplicates: possibleDuplicates.length > 0 ? possibleDuplicates : undefined,
      warnings: warningsOf(draft),
      holds: isOpen ? holdsOf(draft) : undefined,
    });
  });
}

interface Candidate {
  assessment: Assessment;
  shown: Review;
  /** Absent if the dry run failed. `tagged` are the stored drafts that have one of its `tags`. */
  passed?: {
    proposal: WriteProposal<Details> & { details: { order: PayeeOrder } };
    tags: unknown[];
    tagged: PaymentDraft[];
  };
}

async function candidateOf(context: PaymentContext, assessment: Assessment): Promise<Candidate> {
  const { order, parties, validation, earlier, quote, repeats } = assessment;
  const shown = await presentOrder(context, assessment);
  if (!validation.success) return { assessment, shown };

  const details = detailsOf(context, assessment);
  const tags = tagsOf(context, details, parties);
  const [change, tagged] = await Promise.all([
    context.payeeChanges.recent(order.payee),
    draftsOf(context).tagged(tags),
  ]);
  details.reviewed.payeeChangeId = change?.id;
  const currency = payoutCurrency(assessment);
  const proposal = {
    details,
    warnings: warningsFor(context, order, parties.payee, { currency, change, gap: earlier.gap }),
    survey: { ...assessment.survey, drafts: leadsAmong(tagged) },
    mark: quote?.quoteId,
    discreet: !seesPayments(assessment),
    tags: [...tags, payeeTag(parties.corporate, order.payee, currency)],
    repeatOf: repeats?.reference,
  };
  return { assessment, shown, passed: { proposal, tags, tagged } };
}

/** An earlier payment may be the very reason that the balance is short. */
function failedReview(context: PaymentContext, assessment: Assessment, shown: Review): Review {
  const duplicate = visibleDuplicate(context, assessment);
  const { outstanding } = assessment.earlier;
  const isVisible = outstanding?.owner === context.caller.userId || seesPayments(assessment);
  return {
    ...shown,
    warnings: presentWarnings({ shortfall: shortfallText(assessment.validation, assessment.parties.account) }),
    duplicateWarning: duplicate && duplicateOf(duplicate),
    unresolvedAttempt: outstanding && isVisible ? unresolvedOf(context, outstanding) : undefined,
  };
}

type Checked = Omit<Assessment, "survey">;

function detailsOf(context: PaymentContext, checked: Checked): Details & { order: PayeeOrder } {
  const { order, reviewed = reviewedOf(context, checked), repeats, batchId, line } = checked;
  return { order, reviewed, batchId, line, lastTimeUntil: repeats?.until };
}

function reviewedOf({ secrets }: PaymentContext, checked: Checked): Reviewed {
  const { parties, validation, earlier, quote } = checked;
  const { payee, corporate } = parties;
  const currency = payoutCurrency(checked);
  const destinations = destinationsIn(payee, currency);
  return {
    corporate,
    currency: parties.currency,
    payeeName: payee?.displayName,
    maskedDestinations: destinations.map(maskDestination),
    destinations: payee && currency ? { currency, hash: hashDestinations(secrets[0], payee, currency) } : undefined,
    accounts: destinations.filter(accountOf).flatMap((each) => secrets.map((secret) => hashAccount(secret, each))),
    lookBackGap: Boolean(earlier.gap),
    fees: validation.feeBreakdown ?? undefined,
    quote,
  };
}

/** The last of what is asked of Sokin. A history that cannot be read becomes a hold, and does not stop the review. */
export async function withSurvey(context: PaymentContext, checked: Checked, lookBack: LookBack): Promise<Assessment> {
  if (!checked.validation.success) return checked;
  const details = detailsOf(context, checked);
  const known = { payee: checked.parties.payee, lookBack, gap: checked.earlier.gap };
  const survey = await surveyAtSokin(context, details, known).catch((error: unknown) => {
    context.log.warn({ err: error }, "the search for like payments failed");
    return surveyAtSokin(context, details, { ...known, gap: "failed" });
  });
  return { ...checked, survey, reviewed: details.reviewed };
}

function payoutCurrency({ order, parties }: Checked): string | undefined {
  return order.type === "FXPayment" ? order.pricing.buy_currency : parties.currency;
}

/** The part of a review that needs no draft. */
async function presentOrder(context: PaymentContext, assessment: Assessment): Promise<Review> {
  const { order, parties, quote } = assessment;
  const { corporate, payee } = parties;
  const nameCheckOf = corporate && payee ? await shownNameChecks(context, { corporate, payee }) : undefined;
  const shown = {
    draft: order.fields,
    accountCurrency: parties.currency,
    accountIdentifier: accountIdentifier(parties.account),
    beneficiaryDisplayName: parties.payee?.displayName ?? null,
    beneficiaryCountryCode: parties.payee?.countryCode ?? null,
    destinations: destinationsIn(parties.payee, payoutCurrency(assessment)).map((each) => ({
      masked: maskDestination(each),
      paymentRail: each.paymentRail,
      validationStatus: nameCheckOf?.(each) ?? null,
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
    quoteRequest: { ...order.pricing },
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
