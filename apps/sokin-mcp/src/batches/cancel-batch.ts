import { counted, ToolError } from "@fintech-mcp/mcp-core";
import type { PaymentContext } from "../payments/context.ts";
import { auditBatch } from "./audit-batch.ts";
import { findBatch, keysOf, saveBatch } from "./batch-record.ts";
import { cancelDrafts } from "./check-rows.ts";
import { ranges } from "./notes.ts";
import { readRowStatuses } from "./row-statuses.ts";

/** Stops every row that has not gone, also while a submit is running. Undefined if the caller has no such batch. */
export async function cancelBatch(context: PaymentContext, id: string): Promise<string | undefined> {
  const found = await findBatch(context, id);
  if (!found) return undefined;
  // The drafts come first, because only the gate can stop a row.
  const drafts = await cancelDrafts(context, keysOf(found.rows));
  if (found.isApproved && !drafts.some(({ closedBecause }) => closedBecause === "cancelled")) {
    throw new ToolError(
      "Error: too late to cancel: this batch has no row that is still waiting to be sent, so nothing was cancelled. get_payment_batch shows where each stands. A payment that awaits approval can be rejected in the Sokin portal.",
    );
  }
  const batch = await saveBatch(context, found, (current) => ({ ...current, isCancelled: true }));
  if (!found.isCancelled) auditBatch(context, batch, "cancel", "cancelled");
  const rows = await readRowStatuses(context, batch);
  const gone = rows.filter(({ state }) => state !== "closed" && state !== "left_out").map(({ line }) => line);
  if (gone.length === 0) return "Batch cancelled. None of its rows was sent, and none can be now.";
  return `Batch cancelled, but too late for ${counted(gone.length, "row")} (lines ${ranges(gone)}), submitted or of unknown outcome. No other row will be sent. get_payment_batch shows where each stands.`;
}
