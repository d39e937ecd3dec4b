import { inline, quote, UpstreamError } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import { reasonText } from "../payments/dry-run.ts";
import { openLookBack } from "../payments/look-back.ts";
import { canonicalIds } from "../payments/parties.ts";
import { gateOf } from "../payments/payment-gate.ts";
import { assessPayment } from "../payments/prepare-payment.ts";
import { type Assessment, registerForReview } from "../payments/review.ts";
import type { Review } from "../payments/review-schema.ts";
import { whenText } from "../payments/shared-sentences.ts";
import { TO_THIS_PAYEE } from "../payments/warnings.ts";
import { getBeneficiary, type Payee } from "../provider/beneficiaries.ts";
import { apiErrorText, isBadRequest, unlessUnavailable } from "../provider/errors.ts";
import { amountText } from "../wording/figures.ts";
import type { Batch, Row, RowReview } from "./batch-record.ts";
import type { Note } from "./notes.ts";
import type { Pace } from "./pace.ts";
import type { SourceAccount } from "./source-account.ts";

/** Puts the batch's unchecked rows through a single payment's checks, as far as time allows. The result is by line. */
export async function checkRows(pace: Pace, batch: Batch, source: SourceAccount): Promise<Map<number, RowReview>> {
  const { context } = pace;
  const reviews = new Map<number, RowReview>();
  const assessments = await assessRows(pace, batch, source, reviews);
  const linesByKey = new Map(batch.rows.map(({ line, review }) => [review?.key, line]));
  try {
    // One at a time, so that each row is compared with those above it.
    for (const { line } of batch.rows) {
      const assessment = assessments.get(line);
      if (!assessment) continue;
      const review = await registerForReview(context, { ...assessment, batchId: batch.id });
      // Its draft could be sent once that attempt is resolved, but it is in no total that the user will see.
      if (review.unresolvedAttempt) await cancelDrafts(context, [{ key: review.idempotencyKey ?? undefined }]);
      const summary = summarize(review, batch.currency, linesByKey);
      reviews.set(line, summary);
      linesByKey.set(summary.key, line);
    }
  } catch (error) {
    await cancelDrafts(context, [...reviews.values()]);
    throw error;
  }
  return reviews;
}

export async function cancelDrafts(context: SokinContext, reviews: ({ key?: string } | undefined)[]): Promise<void> {
  const gate = gateOf(context);
  await Promise.all(reviews.map((review) => review?.key && gate.cancel(context.caller.userId, review.key)));
}

/** A row that Sokin will not even consider goes straight into `reviews`, as refused. */
async function assessRows(
  pace: Pace,
  batch: Batch,
  source: SourceAccount,
  reviews: Map<number, RowReview>,
): Promise<Map<number, Assessment>> {
  const { context } = pace;
  const lookBack = openLookBack(context, batch.account);
  const payees = new Map<string, Promise<Payee | undefined>>();
  const readPayee = async (id: string): Promise<Payee | undefined> =>
    source.corporate ? (await unlessUnavailable(getBeneficiary(context, source.corporate, id)))?.data : undefined;

  function assess({ fields }: Row): Promise<Assessment> {
    const id = fields.beneficiary_reference;
    if (!payees.has(id)) payees.set(id, readPayee(id));
    // A single payment goes to review with a warning if either read fails. Here the row waits for the next call.
    const findings = lookBack.find({ type: "Payment", fields, ...canonicalIds(fields) });
    const parties = Promise.all([payees.get(id), findings]).then(([payee]) => ({ ...source, payee }));
    return assessPayment(context, fields, { parties, lookBack: { find: () => findings } });
  }

  const assessments = new Map<number, Assessment>();
  const unchecked = batch.rows.filter(({ review }) => !review);
  await pace.each(unchecked, "Checked", async (row) => {
    try {
      assessments.set(row.line, await assess(row));
    } catch (error) {
      const isAnswer = error instanceof UpstreamError;
      if (isBadRequest(error)) {
        reviews.set(row.line, { notes: [{ kind: "refusal", gist: "Refused by Sokin.", detail: apiErrorText(error) }] });
      } else if (pace.pause() || (isAnswer && (error.failure === "not-sent" || error.mayHaveLanded))) pace.halt(error);
      else throw error;
    }
  });
  return assessments;
}

export function duplicateNote(reference: string, submittedAt: string | null): Note {
  const detail = `It is ${inline(reference)}, ${whenText(submittedAt)}.`;
  return { kind: "not_sent", gist: "Left out: an identical payment was already submitted.", detail };
}

export const UNRESOLVED_TWIN: Note = {
  kind: "not_sent",
  gist: "Left out: an identical payment is being submitted, or its outcome is unknown, so it may already exist.",
};

function summarize(review: Review, currency: string, linesByKey: Map<string | undefined, number>): RowReview {
  const { validation, duplicateWarning: duplicate, unresolvedAttempt } = review;
  const payee = {
    payeeName: review.beneficiaryDisplayName ?? undefined,
    destination: [...new Set(review.destinations.map(({ masked }) => masked))].join("; ") || undefined,
  };
  if (unresolvedAttempt) return { ...payee, notes: [UNRESOLVED_TWIN] };
  if (duplicate) {
    return { ...payee, notes: [duplicateNote(duplicate.instructionRequestReference, duplicate.submittedAt)] };
  }
  if (!validation.success || !review.idempotencyKey) {
    const detail = `${inline(`${review.draft.amount} to ${review.draft.beneficiary_reference}`)}: ${reasonText(validation)}. Correct it, or remove the line.`;
    return { notes: [{ kind: "refusal", gist: "It did not pass validation.", detail }] };
  }
  const fees = validation.feeBreakdown;
  return {
    ...payee,
    key: review.idempotencyKey,
    debit: fees ? amountText(fees.amount, currency) : undefined,
    notes: cautionsOf(review, linesByKey),
  };
}

/** For the warnings whose words can differ on every row. */
const GISTS: Record<string, string> = {
  payee_new: "New payee.",
  payee_changed: "New or changed payee.",
  look_alike: "Possible duplicate.",
};

const NAME_CHECKS: Record<string, string> = {
  not_validated: "The payee's name has not been checked with their bank.",
  check_not_possible: "The payee's name could not be checked with their bank.",
  close_match: "The payee's name is only a close match for the bank's.",
  no_match: "The payee's name does not match the bank's.",
  invalid: "The payee's bank details are not valid.",
};

function cautionsOf(review: Review, linesByKey: Map<string | undefined, number>): Note[] {
  const caution = (gist: string, detail?: string): Note => ({ kind: "warning", gist, detail });
  const notes = review.warnings.map(({ code, message }) =>
    code in GISTS ? caution(GISTS[code] as string, message) : caution(message),
  );
  for (const {
    idempotencyKey: key,
    summary,
    state,
    instructionRequestReference: request,
  } of review.possibleDuplicates ?? []) {
    const line = key && linesByKey.get(key);
    // Several invoices of one payee, none with a reference, are everyday in a batch.
    if (line && !review.draft.sender_reference && summary.endsWith(TO_THIS_PAYEE)) continue;
    const fate = {
      pending: "still open for approval at the review",
      in_flight: "of unknown outcome",
      submitted: "submitted as",
    }[state];
    const other = line ? `line ${line}` : `${summary}, ${fate} ${inline(request ?? "")}`.trim();
    notes.push(caution("Possible duplicate.", `It resembles ${other}.`));
  }
  const failed = review.earlierFailure;
  if (failed) notes.push(caution("An identical payment failed earlier.", quote(failed.reason)));
  for (const status of new Set(
    review.destinations.map(({ validationStatus }) => validationStatus ?? "not_validated"),
  )) {
    const kind = status === "not_validated" ? "info" : "warning";
    const gist = NAME_CHECKS[status] ?? `The payee's name check: ${inline(status)}.`;
    if (status !== "matched") notes.push({ kind, gist });
  }
  return notes;
}
