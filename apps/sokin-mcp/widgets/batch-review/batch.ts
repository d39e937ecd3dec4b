import type { Host, Reply } from "@fintech-mcp/cards";
import * as z from "zod";
import { batchView } from "../../src/batches/batch-schema.ts";
import { cancelDraft } from "../money/submission.ts";

export const batchSchema = batchView.extend({ sampleData: z.boolean().optional() });
export type Batch = z.output<typeof batchSchema>;

/** A refused batch was never stored, so there is nothing to ask about. */
export async function checkBatch(host: Host, batch: Batch): Promise<Reply<Batch>> {
  return batch.batchId
    ? host.call("get_payment_batch", { batch_id: batch.batchId }, batchSchema)
    : { ok: true, value: batch };
}

/** Repeating this pays no row twice: it sends only what is left. */
export function submitBatch(host: Host, { batchId, reviewed }: Batch, acknowledge: string[]): Promise<Reply<Batch>> {
  const approval = { batch_id: batchId, payment_count: reviewed?.count, total_amount: reviewed?.amount };
  return host.call("submit_payment_batch", { ...approval, acknowledge }, batchSchema);
}

/** Some rows may have gone meanwhile, so the answer is the batch as it then stands. */
export async function cancelBatch(host: Host, batch: Batch): Promise<Reply<Batch>> {
  const reply = await cancelDraft(host, "cancel_payment_draft", batch.batchId);
  return reply.ok ? checkBatch(host, batch) : reply;
}

/** Whether it can change with nobody pressing anything here. */
export function isMoving({ state, counts }: Batch): boolean {
  return state === "checking" || Boolean(counts.unknown || counts.submitted || counts.awaiting_approval);
}
