import { type Approval, approvalField, type Host, isWithApprover, type Reply } from "@fintech-mcp/cards";
import * as z from "zod";
import { preparedView } from "../../src/batches/batch-schema.ts";
import { actionReply } from "../money/refusals.ts";
import { cancelDraft } from "../money/submission.ts";

export const batchSchema = preparedView.extend({ approval: approvalField, sampleData: z.boolean().optional() });
export type Batch = z.output<typeof batchSchema>;

/** A refused batch was never stored, so there is nothing to ask about. */
export async function checkBatch(host: Host, batch: Batch): Promise<Reply<Batch>> {
  return batch.batchId
    ? withEveryRow(host, await host.call("get_payment_batch", { batch_id: batch.batchId }, batchSchema))
    : { ok: true, value: batch };
}

/** Repeating this pays no row twice: it sends only what is left. */
export async function submitBatch(
  host: Host,
  { batchId, reviewed }: Batch,
  acknowledge: string[],
): Promise<Reply<Batch>> {
  const approval = { batch_id: batchId, payment_count: reviewed?.count, total_amount: reviewed?.amount };
  const reply = await host.call("submit_payment_batch", { ...approval, acknowledge }, batchSchema);
  return actionReply(await withEveryRow(host, reply));
}

/** A result that would be too long for a host stops short, and nothing is approved that the card does not show. */
async function withEveryRow(host: Host, first: Reply<Batch>): Promise<Reply<Batch>> {
  if (!first.ok || !first.value.nextLine) return first;
  const { batchId, nextLine, rows } = first.value;
  const rest = await withEveryRow(
    host,
    await host.call("get_payment_batch", { batch_id: batchId, from_line: nextLine }, batchSchema),
  );
  return rest.ok
    ? { ok: true, value: { ...first.value, rows: [...rows, ...rest.value.rows], nextLine: undefined } }
    : { ok: false };
}

/** Some rows may have gone meanwhile, so the answer is the batch as it then stands. */
export async function cancelBatch(host: Host, batch: Batch): Promise<Reply<Batch>> {
  const reply = await cancelDraft(host, "cancel_payment_draft", batch.batchId);
  return reply.ok ? checkBatch(host, batch) : reply;
}

/** The approver's part, while it is what explains why rows have not gone. */
export function approvalOf({ approval, rows }: Batch): Approval | undefined {
  if (approval?.status !== "approved") return approval;
  return rows.some(({ state, holds }) => state === "pending" && !holds) ? approval : undefined;
}

/** Whether a submit or a cancel has dealt with every row that it could. */
export function hasActed({ rows, counts, approval }: Batch, before: Batch): boolean {
  if (approval?.status === "waiting" && before.approval?.status !== "waiting") return true;
  const isWaiting = rows.some(({ state, holds }) => state === "unknown" || (state === "pending" && !holds));
  return !isWaiting && counts.pending !== before.counts.pending;
}

/** Whether it can change with nobody pressing anything here. */
export function isMoving(batch: Batch): boolean {
  const { state, counts } = batch;
  return (
    isWithApprover(approvalOf(batch)) ||
    state === "checking" ||
    Boolean(counts.unknown || counts.submitted || counts.awaiting_approval)
  );
}
