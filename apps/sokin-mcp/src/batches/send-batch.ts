import { inline, ToolError } from "@fintech-mcp/mcp-core";
import { approvalError, holdsOf, type Stop } from "@fintech-mcp/mcp-core/attempts";
import type { Budget, PaymentContext } from "../payments/context.ts";
import { draftsOf } from "../payments/draft.ts";
import { openLookBack } from "../payments/look-back.ts";
import { type SubmittedOrder, submitDraft } from "../payments/payment-write.ts";
import { causeText, setbackOf } from "../payments/submit-refusals.ts";
import { isBadRequest } from "../provider/errors.ts";
import { auditBatch } from "./audit-batch.ts";
import { openHolds } from "./batch-holds.ts";
import { type Batch, keysOf, saveBatch } from "./batch-record.ts";
import { ranges } from "./notes.ts";
import { type RowStatus, readRowStatuses } from "./row-statuses.ts";
import { availableIn, readAccount } from "./source-account.ts";
import { reviewedTotals, shortfallText } from "./totals.ts";

/** One fault may be chance. After this many, going on would only leave more rows unknown. */
const MAX_FAULTS = 3;

interface BatchRun {
  batch: Batch;
  rows: RowStatus[];
  /** How many rows this call submitted. */
  sentNow: number;
  stop?: Stop;
}

/**
 * Sends whichever rows of an approved batch are still to be sent. It takes no lock: each row's own key lets one caller
 * through, so this can run twice at once, or again after a crash.
 */
export async function sendBatch(budget: Budget, reviewed: Batch, acknowledge: string[] = []): Promise<BatchRun> {
  const { context } = budget;
  const { due, rows } = await findDue(context, reviewed);
  if (due.length === 0) return { batch: reviewed, rows, sentNow: 0 };
  const passed = openHolds(reviewed, rows).flatMap(({ id, rowHoldIds }) =>
    acknowledge.includes(id) ? rowHoldIds : [],
  );
  const { cleared, refusal } = await clearRows(context, reviewed, due, passed);
  // What the user has passed is kept either way, so that an approval can send those rows.
  const batch = await saveBatch(context, reviewed, (current) => ({
    ...current,
    acknowledged: [...new Set([...(current.acknowledged ?? []), ...passed])],
    isApproved: current.isApproved || !(current.isCancelled || refusal),
  }));
  if (refusal) throw refusal;
  if (batch.isCancelled) return { batch, rows: await readRowStatuses(context, batch), sentNow: 0 };
  auditBatch(context, batch, "submit", reviewed.isApproved ? "resumed" : "approved");

  const results = await sendRows(budget, batch, cleared);
  const sentNow = [...results.values()].filter(({ outcome }) => outcome === "submitted").length;
  try {
    const saved = await saveBatch(context, batch, (current) => ({
      ...current,
      rows: current.rows.map((row) => ({ ...row, setback: setbackOf(results.get(row.line)) ?? row.setback })),
    }));
    return { batch: saved, rows: await readRowStatuses(context, saved), sentNow, stop: budget.stopped() };
  } catch (error) {
    context.log.error({ err: error, batch: batch.id }, "a batch could not be read back after sending");
    throw new ToolError(unrecordedText(results));
  }
}

/** The rows to send: pending ones, if the balance covers them all, and unknown ones whose retry is due. */
async function findDue(context: PaymentContext, batch: Batch): Promise<{ due: RowStatus[]; rows: RowStatus[] }> {
  try {
    // The balance comes first, so that a row which another call sends meanwhile is not counted against it twice.
    const available = availableIn(await readAccount(context, batch.account));
    const [rows, now] = await Promise.all([readRowStatuses(context, batch), draftsOf(context).now()]);
    const pending = rows.filter(({ state }) => state === "pending");
    const shortfall = shortfallText(pending, batch.currency, available);
    if (shortfall) throw new ToolError(`${shortfall} Add funds first`);
    const retries = rows.filter(({ state, draft }) => state === "unknown" && (draft?.sent?.retryAt ?? Infinity) <= now);
    return { due: batch.isCancelled ? [] : [...pending, ...retries], rows };
  } catch (error) {
    auditBatch(context, batch, "submit", "refused");
    throw sentNothing(causeText(error));
  }
}

/** The rows that the policy lets go now. There is a `refusal` if it keeps back all that the user has decided on. */
async function clearRows(
  context: PaymentContext,
  batch: Batch,
  due: RowStatus[],
  passed: string[],
): Promise<{ cleared: RowStatus[]; refusal?: ToolError }> {
  const decided = new Set([...(batch.acknowledged ?? []), ...passed]);
  const going = due.filter(
    ({ state, draft }) => draft && (state !== "pending" || holdsOf(draft).every(({ id }) => decided.has(id))),
  );
  const { count, amount } = reviewedTotals(batch);
  const resume = {
    tool: "submit_payment_batch",
    arguments: { batch_id: batch.id, payment_count: count, total_amount: amount },
  };
  const stop = await context.call.overseer?.clearBatch(context, keysOf(going), resume).catch((error: unknown) => {
    throw sentNothing(causeText(error));
  });
  if (!stop) return { cleared: due };
  const { denial, kept } = stop;
  if (kept.length < going.length) return { cleared: due.filter(({ review }) => !kept.includes(review?.key ?? "")) };
  return { cleared: [], refusal: approvalError(denial) ?? sentNothing(denial.message, denial.code) };
}

const sentNothing = (cause: string, code = "not_sent"): ToolError =>
  new ToolError(
    `Error: this call sent nothing: ${cause}. It can be made again with the same arguments, and get_payment_batch shows what earlier calls sent.`,
    { code, message: `This attempt sent nothing: ${cause}.` },
  );

async function sendRows(budget: Budget, batch: Batch, due: RowStatus[]): Promise<Map<number, SubmittedOrder>> {
  const searching = (): PaymentContext => ({
    ...budget.context,
    lookBack: openLookBack(budget.context, batch.account),
  });
  let context = searching();
  const results = new Map<number, SubmittedOrder>();
  let faults = 0;
  // Rows that failed before go last, or they could stop every call before it reached the others.
  const inOrder = due.toSorted((a, b) => Number(Boolean(a.setback)) - Number(Boolean(b.setback)));
  await budget.each(inOrder, "Went through", async ({ line, fields, review }) => {
    let result: SubmittedOrder;
    for (;;) {
      const used = context;
      result = await submitDraft(used, "Payment", review?.key ?? "", fields, batch.acknowledged);
      results.set(line, result);
      if (result.outcome !== "rejected" || !(await budget.waitOut(result.failure))) break;
      // The row may have been paid in the portal during the wait. Rows that waited together share the new search.
      if (context === used) context = searching();
    }
    const fault = faultOf(result);
    if (fault && ++faults >= MAX_FAULTS) budget.halt(fault);
  });
  return results;
}

/** What went wrong, if it was not the row's own doing and may befall the next. */
function faultOf(result: SubmittedOrder): unknown {
  switch (result.outcome) {
    case "not_sent":
      return result.error;
    case "unknown":
      return result.failure ?? result.error;
    case "refused":
      return result.reason.cause === "unchecked" && result.reason.error;
    case "rejected":
      return !isBadRequest(result.failure) && result.failure;
    default:
      return undefined;
  }
}

/** With the store down, this is the only place where the user can learn the references. */
function unrecordedText(results: Map<number, SubmittedOrder>): string {
  const submitted = [...results].flatMap(([line, result]) =>
    result.outcome === "submitted" ? `line ${line} as ${inline(result.reference)}` : [],
  );
  const unknown = [...results].flatMap(([line, { outcome }]) => (outcome === "unknown" ? line : []));
  return `Error: this server's records could not be reached, so the batch's state cannot be shown. This call submitted: ${submitted.join(", ") || "nothing"}. Lines of unknown outcome: ${ranges(unknown) || "none"}. It sent no others. Do not prepare them again. Make the same call later: it pays no row twice.`;
}
