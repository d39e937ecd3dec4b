import { timeText } from "@fintech-mcp/ledger";
import { getOrMake, inline, quote, ToolError, UpstreamError } from "@fintech-mcp/mcp-core";
import { sepaBlock } from "../payees/payee-text.ts";
import type { Budget, PaymentContext } from "../payments/context.ts";
import { draftsOf, type PaymentDraft } from "../payments/draft.ts";
import { adviceOn, statedReason } from "../payments/dry-run.ts";
import { openLookBack } from "../payments/look-back.ts";
import { referenceOf } from "../payments/outcomes.ts";
import { paymentOrder } from "../payments/parties.ts";
import { assessPayment } from "../payments/prepare-payment.ts";
import { type Assessment, type Repeated, registerAll } from "../payments/review.ts";
import type { Review } from "../payments/review-schema.ts";
import { whenText } from "../payments/shared-sentences.ts";
import { getBeneficiary, type Payee } from "../provider/beneficiaries.ts";
import { apiErrorText, isBadRequest, unlessUnavailable } from "../provider/errors.ts";
import { stageOf } from "../provider/statuses.ts";
import { amountText } from "../wording/figures.ts";
import type { Batch, Row, RowReview } from "./batch-record.ts";
import type { Note } from "./notes.ts";
import type { SourceAccount } from "./source-account.ts";

/** Bounds how long one step holds up Redis and this process. */
const ROWS_PER_STEP = 25;

type RowsByKey = Map<string | undefined, Row>;

/** Puts the batch's unchecked rows through a single payment's checks, as far as time allows. The result is by line. */
export async function checkRows(budget: Budget, batch: Batch, source: SourceAccount): Promise<Map<number, RowReview>> {
  const { context } = budget;
  const reviews = new Map<number, RowReview>();
  const assessments = await assessRows(budget, batch, source, reviews);
  const rowsByKey: RowsByKey = new Map(batch.rows.map((row) => [row.review?.key, row]));
  try {
    const placed = batch.rows.flatMap((row) => {
      const found = assessments.get(row.line);
      return found ? { ...found, repeats: lastTimeOf(batch, found), batchId: batch.id, line: row.line, row } : [];
    });
    // In order, so that each row is compared with those above it.
    while (placed.length > 0) {
      const some = placed.splice(0, ROWS_PER_STEP);
      const registered = await registerAll(context, "Payment", some);
      const denials: ToolError[] = [];
      const unresolved: string[] = [];
      for (const [at, { row }] of some.entries()) {
        const review = registered[at] as Review | ToolError;
        if (!(review instanceof ToolError)) {
          // Its draft could be sent once that attempt is resolved, but it is in no total that the user will see.
          if (review.unresolvedAttempt && review.idempotencyKey) unresolved.push(review.idempotencyKey);
          const summary = summarize(review, batch.currency, rowsByKey);
          reviews.set(row.line, summary);
          rowsByKey.set(summary.key, row);
        } else if (review.notice?.code === "same_invoice_in_batch") reviews.set(row.line, repeatedLine(review.notice));
        else denials.push(review);
      }
      await cancelDrafts(context, unresolved);
      if (denials.length > 0) throw denials[0];
    }
    const preparedAt = await draftsOf(context).now();
    for (const review of reviews.values()) review.preparedAt = preparedAt;
  } catch (error) {
    const keys = [...reviews.values()].flatMap(({ key }) => key ?? []);
    await cancelDrafts(context, keys);
    throw error;
  }
  return reviews;
}

/** Only a payment that is known to have been paid can be last time's. */
function lastTimeOf(
  { lastTimeUntil: until }: Batch,
  { earlier: { latest, matches } }: Assessment,
): Repeated | undefined {
  if (until === undefined) return undefined;
  const { reference, at = Infinity } = latest?.submission ?? {};
  const isPaid =
    latest?.outcome?.succeeded || matches.some((each) => referenceOf(each) === reference && stageOf(each) === "paid");
  return { until, reference: isPaid && at <= until ? reference : undefined };
}

function repeatedLine({ message }: { message: string }): RowReview {
  const detail = `${message} Remove one or, if both are owed, give each its own reference.`;
  return { notes: [{ kind: "refusal", gist: "Refused:", detail }] };
}

export async function cancelDrafts(context: PaymentContext, keys: string[]): Promise<PaymentDraft[]> {
  const drafts = draftsOf(context);
  const results = await Promise.all(keys.map((key) => drafts.cancel(context.caller.userId, key)));
  return results.flatMap((result) => ("draft" in result ? result.draft : []));
}

/** A row that Sokin will not even consider goes straight into `reviews`, as refused. */
async function assessRows(
  budget: Budget,
  batch: Batch,
  source: SourceAccount,
  reviews: Map<number, RowReview>,
): Promise<Map<number, Assessment>> {
  const { context } = budget;
  const lookBack = openLookBack(context, batch.account);
  const payees = new Map<string, Promise<Payee | undefined>>();
  const readPayee = async (id: string): Promise<Payee | undefined> =>
    source.corporate ? (await unlessUnavailable(getBeneficiary(context, source.corporate, id)))?.data : undefined;

  function assess({ fields }: Row): Promise<Assessment> {
    const id = fields.beneficiary_reference;
    const reading = getOrMake(payees, id, () => readPayee(id));
    // A single payment goes to review with a warning if either read fails. Here the row waits for the next call.
    const findings = lookBack.find(paymentOrder(fields));
    const parties = Promise.all([reading, findings]).then(([payee]) => ({ ...source, payee }));
    return assessPayment(context, fields, { parties, lookBack: { ...lookBack, find: () => findings } });
  }

  const assessments = new Map<number, Assessment>();
  const unchecked = batch.rows.filter(({ review }) => !review);
  await budget.each(unchecked, "Checked", async (row) => {
    try {
      assessments.set(row.line, await assess(row));
    } catch (error) {
      const isAnswer = error instanceof UpstreamError;
      if (isBadRequest(error)) {
        reviews.set(row.line, { notes: [{ kind: "refusal", gist: "Refused by Sokin.", detail: apiErrorText(error) }] });
      } else if (budget.stopped() || (isAnswer && (error.failure === "not-sent" || error.mayHaveLanded)))
        budget.halt(error);
      else throw error;
    }
  });
  return assessments;
}

export function duplicateNote(reference: string, submittedAt: string | null): Note {
  // The note is stored with the batch and read again later, when "ago" would be wrong.
  const detail = `It is ${inline(reference)}, ${whenText(submittedAt, timeText, "old when this row was checked")}.`;
  return { kind: "not_sent", gist: "Left out: an identical payment was already submitted.", detail };
}

export const UNRESOLVED_TWIN: Note = {
  kind: "not_sent",
  gist: "Left out: an identical payment is being submitted, or its outcome is unknown, so it may already exist.",
};

function summarize(review: Review, currency: string, rowsByKey: RowsByKey): RowReview {
  const { validation, duplicateWarning: duplicate, unresolvedAttempt } = review;
  const payee = {
    payeeName: review.beneficiaryDisplayName ?? undefined,
    destination: [...new Set(review.destinations.map(({ masked }) => masked))].join("; ") || undefined,
  };
  if (unresolvedAttempt) return { ...payee, notes: [UNRESOLVED_TWIN] };
  if (duplicate) {
    return { ...payee, notes: [duplicateNote(duplicate.instructionRequestReference, duplicate.submittedAt)] };
  }
  const debit = validation.feeBreakdown ? amountText(validation.feeBreakdown.amount, currency) : undefined;
  if (!validation.success || !review.idempotencyKey) {
    const detail = `${inline(`${review.draft.amount} to ${review.draft.beneficiary_reference}`)}: ${statedReason(validation)}.${fixFor(review)}`;
    return { debit, notes: [{ kind: "refusal", gist: "It did not pass validation.", detail }] };
  }
  return {
    ...payee,
    key: review.idempotencyKey,
    debit,
    notes: cautionsOf(review, rowsByKey),
  };
}

function fixFor({ validation, destinations, draft, warnings }: Review): string {
  const shortfall = warnings.find(({ code }) => code === "shortfall");
  if (shortfall) return ` ${shortfall.message}`;
  const block = sepaBlock(String(draft.beneficiary_reference), destinations);
  return block ? ` ${block}` : adviceOn(validation) || " Correct it, or remove the line.";
}

/** For the warnings whose words can differ on every row. */
const GISTS: Record<string, string> = {
  reference_characters: "The reference has characters that the rail does not carry.",
  payee_new: "New payee.",
  payee_changed: "New or changed payee.",
  standing_reference: "The reference was used before.",
};

const NAME_CHECKS: Record<string, string> = {
  not_validated: "The payee's name has not been checked with their bank.",
  check_not_possible: "The payee's name could not be checked with their bank.",
  close_match: "The payee's name is only a close match for the bank's.",
  no_match: "The payee's name does not match the bank's.",
  invalid: "The payee's bank details are not valid.",
};

function cautionsOf(review: Review, rowsByKey: RowsByKey): Note[] {
  const caution = (gist: string, detail?: string): Note => ({ kind: "warning", gist, detail });
  const notes = review.warnings.map(({ code, message }) =>
    code in GISTS ? caution(GISTS[code] as string, message) : caution(message),
  );
  for (const { idempotencyKey, summary, state, instructionRequestReference } of review.possibleDuplicates ?? []) {
    const row = idempotencyKey ? rowsByKey.get(idempotencyKey) : undefined;
    // Several invoices of one payee, none with a reference, are everyday in a batch.
    if (!review.draft.sender_reference && row?.fields.beneficiary_reference === review.draft.beneficiary_reference)
      continue;
    const fate = {
      pending: "still open for approval at the review",
      in_flight: "of unknown outcome",
      submitted: "submitted as",
    }[state];
    const other = row ? `line ${row.line}` : `${summary}, ${fate} ${inline(instructionRequestReference ?? "")}`.trim();
    notes.push(caution("Possible duplicate.", `It resembles ${other}.`));
  }
  const failed = review.earlierFailure;
  if (failed) notes.push(caution("An identical payment failed earlier.", quote(failed.reason)));
  const statuses = review.destinations.map(({ validationStatus }) => validationStatus ?? "not_validated");
  for (const status of new Set(statuses)) {
    const kind = status === "not_validated" ? "info" : "warning";
    const gist = NAME_CHECKS[status] ?? `The payee's name check: ${inline(status)}.`;
    if (status !== "matched") notes.push({ kind, gist });
  }
  return notes;
}
