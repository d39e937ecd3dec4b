import { quote } from "@fintech-mcp/mcp-core";
import { callBudget, type OwnDraft } from "@fintech-mcp/mcp-core/attempts";
import type { PaymentContext } from "../payments/context.ts";
import { type Details, draftsOf, type PaymentDraft } from "../payments/draft.ts";
import { findEarlierPayments } from "../payments/earlier-payments.ts";
import { openLookBack } from "../payments/look-back.ts";
import { subjectOf } from "../payments/order.ts";
import { noteOutcome, referenceOf } from "../payments/outcomes.ts";
import { paymentOrder } from "../payments/parties.ts";
import { CLOSED } from "../payments/submit-refusals.ts";
import { stageOf } from "../provider/statuses.ts";
import { writeTime } from "../provider/times.ts";
import type { Batch, Row } from "./batch-record.ts";
import type { RowState } from "./batch-schema.ts";
import { duplicateNote, UNRESOLVED_TWIN } from "./check-rows.ts";
import type { Note } from "./notes.ts";

export interface RowStatus extends Row {
  state: RowState;
  draft?: PaymentDraft;
  /** What to say of it now. */
  notes: Note[];
}

const UNKNOWN = "Outcome unknown: it is being sent, or Sokin's answer was lost. It may have gone through.";
const LOST = "Outcome unknown: this server has lost its record of the row. It may have gone through.";
const NO_LIVE_STATE = "Sokin's current state could not be read, so this is the last that was known.";

type Status = Pick<RowStatus, "state" | "notes" | "draft">;

const closed = (why: string): Status => ({
  state: "closed",
  notes: [{ kind: "not_sent", gist: "Not sent, and this batch can no longer send it.", detail: `Why: ${why}.` }],
});

/** Where each row stands by the gate's records, which alone decide whether it can be sent. It asks nothing of Sokin. */
export function readRowStatuses(context: PaymentContext, batch: Batch): Promise<RowStatus[]> {
  const drafts = draftsOf(context);
  const owner = context.caller.userId;

  async function statusOf(row: Row): Promise<Status> {
    const { review } = row;
    if (!review) return { state: batch.isCancelled ? "closed" : "unchecked", notes: [] };
    if (!review.key) return { state: "left_out", notes: review.notes };
    // A row that was still being checked when its batch was cancelled has a draft that the cancel never saw.
    if (batch.isCancelled) await drafts.cancel(owner, review.key);
    const own = await drafts.find(owner, review.key);
    if (own) return { draft: own.draft, ...statusOnRecord(row, own) };

    const hasLapsed = review.preparedAt ? await drafts.lapsedUnsent(review.preparedAt) : !batch.isApproved;
    if (hasLapsed) return closed(batch.isCancelled ? CLOSED.cancelled : (row.setback ?? CLOSED.expired));
    const { latest } = await drafts.history(subjectOf(paymentOrder(row.fields)));
    return latest
      ? { draft: latest, ...statusOfSubmitted(latest) }
      : { state: "unknown", notes: [{ kind: "unknown", gist: LOST }] };
  }

  return Promise.all(batch.rows.map(async (row) => ({ ...row, ...(await statusOf(row)) })));
}

function statusOfSubmitted({ outcome }: PaymentDraft): Status {
  if (outcome?.succeeded !== false) return { state: outcome ? "paid" : "submitted", notes: [] };
  const detail = quote(outcome.reason);
  return { state: "failed", notes: [{ kind: "not_sent", gist: "Failed at Sokin, and was not paid.", detail }] };
}

function statusOnRecord(row: Row, { draft, standing }: OwnDraft<Details>): Status {
  switch (standing.state) {
    case "submitted": {
      const { reference, at } = standing.by.submission;
      if (standing.underThisKey) return statusOfSubmitted(standing.by);
      return { state: "left_out", notes: [duplicateNote(reference, writeTime(at))] };
    }
    case "in_flight":
      return standing.underThisKey
        ? { state: "unknown", notes: [{ kind: "unknown", gist: UNKNOWN }] }
        : { state: "left_out", notes: [UNRESOLVED_TWIN] };
    case "expired": {
      const reason = draft.closedBecause ?? "stale";
      return closed((reason === "stale" && row.setback) || CLOSED[reason]);
    }
    case "pending": {
      const held: Note[] = row.setback
        ? [{ kind: "not_sent", gist: "Not sent yet.", detail: `Why: ${row.setback}.` }]
        : [];
      return { state: "pending", notes: [...held, ...(row.review?.notes ?? [])] };
    }
  }
}

/**
 * As `readRowStatuses`, after one look-back has told the gate what became of the rows that are not final. That also finds
 * an attempt whose answer was lost. It never sends.
 */
export async function readLiveRowStatuses(context: PaymentContext, batch: Batch): Promise<RowStatus[]> {
  const before = await readRowStatuses(context, batch);
  const open = before.filter(({ state }) => state === "submitted" || state === "unknown");
  if (open.length === 0) return before;

  const missed = new Set(open.map(({ line }) => line));
  const waiting = new Set<string | undefined>();
  const budget = callBudget(context);
  const lookBack = openLookBack(
    budget.context,
    batch.account,
    Math.min(...open.map(({ draft, review }) => draft?.preparedAt ?? review?.preparedAt ?? Infinity)),
  );
  await budget.each(open, "Read", async (row) => {
    const { matches, gap } = await findEarlierPayments(
      budget.context,
      row.draft?.details.order ?? paymentOrder(row.fields),
      lookBack,
    );
    if (!gap) missed.delete(row.line);
    for (const instruction of matches) {
      if (stageOf(instruction) === "awaiting_approval") waiting.add(referenceOf(instruction));
      if (stageOf(instruction) === "paid") await noteOutcome(context, { instruction });
    }
  });
  return (await readRowStatuses(context, batch)).map((row) => {
    if (row.state !== "submitted") return row;
    if (waiting.has(row.draft?.submission?.reference)) return { ...row, state: "awaiting_approval" };
    return missed.has(row.line) ? { ...row, notes: [{ kind: "warning", gist: NO_LIVE_STATE }] } : row;
  });
}
