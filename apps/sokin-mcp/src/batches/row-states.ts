import type { OwnDraft } from "@fintech-mcp/draft-gate";
import { quote } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import { findEarlierPayments } from "../payments/earlier-payments.ts";
import { openLookBack } from "../payments/look-back.ts";
import { noteOutcome, referenceOf } from "../payments/outcomes.ts";
import { type Details, gateOf, type PaymentDraft } from "../payments/payment-gate.ts";
import { CLOSED } from "../payments/submit-refusals.ts";
import { stageOf } from "../provider/statuses.ts";
import { writeTime } from "../provider/times.ts";
import type { Batch, Row } from "./batch-record.ts";
import type { RowState } from "./batch-schema.ts";
import { duplicateNote, UNRESOLVED_TWIN } from "./check-rows.ts";
import type { Note } from "./notes.ts";
import { withPace } from "./pace.ts";

export interface RowStatus extends Row {
  state: RowState;
  draft?: PaymentDraft;
  /** What to say of it now. */
  notes: Note[];
}

const UNKNOWN = "Outcome unknown: it is being sent, or Sokin's answer was lost. It may have gone through.";
const NO_LIVE_STATE = "Sokin's current state could not be read, so this is the last that was known.";

/** Where each row stands by the gate's records. It asks nothing of Sokin. */
export function readRowStatuses(context: SokinContext, batch: Batch): Promise<RowStatus[]> {
  const gate = gateOf(context);
  return Promise.all(
    batch.rows.map(async (row): Promise<RowStatus> => {
      const { review } = row;
      if (!review) return { ...row, state: batch.isCancelled ? "closed" : "unchecked", notes: [] };
      if (!review.key) return { ...row, state: "left_out", notes: review.notes };
      const own = await gate.find(context.caller.userId, review.key);
      return { ...row, draft: own?.draft, ...standingOf(batch, row, own) };
    }),
  );
}

function standingOf(batch: Batch, row: Row, own: OwnDraft<Details> | undefined): Pick<RowStatus, "state" | "notes"> {
  const closed = (why: string): Pick<RowStatus, "state" | "notes"> => ({
    state: "closed",
    notes: [{ kind: "not_sent", gist: "Not sent, and this batch can no longer send it.", detail: `Why: ${why}.` }],
  });
  // The gate forgets only drafts that were never sent.
  if (!own) return closed(batch.isCancelled ? CLOSED.cancelled : (row.setback ?? CLOSED.expired));
  const { draft, standing } = own;
  switch (standing.state) {
    case "submitted": {
      const { submission, outcome } = standing.by;
      if (!standing.underThisKey) {
        return { state: "left_out", notes: [duplicateNote(submission.reference, writeTime(submission.at))] };
      }
      if (outcome?.succeeded !== false) return { state: outcome ? "paid" : "submitted", notes: [] };
      const detail = quote(outcome.reason);
      return { state: "failed", notes: [{ kind: "not_sent", gist: "Failed at Sokin, and was not paid.", detail }] };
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
      if (batch.isCancelled) return closed(CLOSED.cancelled);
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
export async function readLiveRowStatuses(context: SokinContext, batch: Batch): Promise<RowStatus[]> {
  const before = await readRowStatuses(context, batch);
  const isOpen = ({ state }: RowStatus): boolean => state === "submitted" || state === "unknown";
  const open = before.flatMap((row) => (isOpen(row) && row.draft) || []);
  if (open.length === 0) return before;

  const checked = new Set<string | undefined>();
  const waiting = new Set<string | undefined>();
  await withPace(context, (pace) => {
    const lookBack = openLookBack(pace.context, batch.account, Math.min(...open.map(({ preparedAt }) => preparedAt)));
    return pace.each(open, "Read", async ({ key, details }) => {
      const { matches, gap } = await findEarlierPayments(pace.context, details.order, lookBack);
      if (!gap) checked.add(key);
      for (const instruction of matches) {
        if (stageOf(instruction) === "awaiting_approval") waiting.add(referenceOf(instruction));
        if (stageOf(instruction) === "paid") await noteOutcome(context, { instruction });
      }
    });
  });
  return (await readRowStatuses(context, batch)).map((row) => {
    if (row.state !== "submitted") return row;
    if (waiting.has(row.draft?.submission?.reference)) return { ...row, state: "awaiting_approval" };
    const wasMissed = !checked.has(row.draft?.key) && open.some(({ key }) => key === row.draft?.key);
    return wasMissed ? { ...row, notes: [{ kind: "warning", gist: NO_LIVE_STATE }] } : row;
  });
}
