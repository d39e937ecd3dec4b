import * as z from "zod";
import type { Host, Reply } from "../shared/host.ts";

const totals = z.object({
  count: z.int(),
  amount: z.string(),
  fees: z.string().nullable(),
  debit: z.string().nullable(),
});
const text = z.string().optional();

const rowState = z.enum([
  "unchecked",
  "pending",
  "unknown",
  "submitted",
  "awaiting_approval",
  "paid",
  "failed",
  "left_out",
  "closed",
]);

export const batchSchema = z.object({
  batchId: z.string().nullable(),
  state: z.enum(["refused", "checking", "ready", "unfinished", "finished", "cancelled", "closed"]),
  account: z.string(),
  currency: z.string(),
  availableBalance: z.string().nullable(),
  reviewed: totals.nullable(),
  submitted: totals.nullable(),
  counts: z.partialRecord(rowState, z.int()),
  rows: z.array(
    z.object({
      line: z.int(),
      payee: z.string(),
      name: text,
      to: text,
      amount: z.string(),
      ref: text,
      state: rowState,
    }),
  ),
  notes: z.array(z.object({ kind: z.string(), lines: text, message: z.string() })),
  sampleData: z.boolean().optional(),
});
export type Batch = z.output<typeof batchSchema>;
export type RowState = z.output<typeof rowState>;

/** A refused batch was never stored, so there is nothing to ask about. */
export async function checkBatch(host: Host, batch: Batch): Promise<Reply<Batch>> {
  return batch.batchId
    ? host.call("get_payment_batch", { batch_id: batch.batchId }, batchSchema)
    : { ok: true, value: batch };
}

/** Repeating this pays no row twice: it sends only what is left. */
export function submitBatch(host: Host, { batchId, reviewed }: Batch): Promise<Reply<Batch>> {
  const approval = { batch_id: batchId, payment_count: reviewed?.count, total_amount: reviewed?.amount };
  return host.call("submit_payment_batch", approval, batchSchema);
}

/** Some rows may have gone meanwhile, so the answer is the batch as it then stands. */
export async function cancelBatch(host: Host, batch: Batch): Promise<Reply<Batch>> {
  const cancelled = z.object({ cancelled: z.literal(true) });
  const reply = await host.call("cancel_payment_draft", { idempotency_key: batch.batchId }, cancelled);
  return reply.ok ? checkBatch(host, batch) : reply;
}

/** Whether it can change with nobody pressing anything here. */
export function isMoving({ state, counts }: Batch): boolean {
  return state === "checking" || Boolean(counts.unknown || counts.submitted || counts.awaiting_approval);
}
