import type { PaymentContext } from "../payments/context.ts";
import type { Batch } from "./batch-record.ts";
import { reviewedTotals, totalsText } from "./totals.ts";

/** The gate writes each row's own entries, which name the batch. */
export function auditBatch(context: PaymentContext, batch: Batch, step: string, outcome: string): void {
  const { id, account, currency } = batch;
  const shown = `${totalsText(reviewedTotals(batch), currency)}, from ${account}`;
  context.audit({ action: `batch.${step}`, outcome, subject: id, shown, details: { rows: batch.rows.length } });
}
