import { counted } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import { findBatch, saveBatch } from "./batch-record.ts";
import { cancelDrafts } from "./check-rows.ts";
import { ranges } from "./notes.ts";
import { auditBatch } from "./prepare-batch.ts";
import { readRowStatuses } from "./row-states.ts";

/** Stops every row that has not gone, also while a submit is running. Undefined if the caller has no such batch. */
export async function cancelBatch(context: SokinContext, id: string): Promise<string | undefined> {
  const found = await findBatch(context, id);
  if (!found) return undefined;
  const batch = await saveBatch(context, found, (current) => ({ ...current, isCancelled: true }));
  await cancelDrafts(
    context,
    batch.rows.map(({ review }) => review),
  );
  if (!found.isCancelled) auditBatch(context, batch, "cancel", "cancelled");
  const rows = await readRowStatuses(context, batch);
  const gone = rows.filter(({ state }) => state !== "closed" && state !== "left_out").map(({ line }) => line);
  if (gone.length === 0) return "Batch cancelled. None of its rows was sent, and none can be now.";
  return `Batch cancelled, but too late for ${counted(gone.length, "row")} (lines ${ranges(gone)}), submitted or of unknown outcome. No other row will be sent. get_payment_batch shows where each stands.`;
}
