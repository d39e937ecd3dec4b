import { defineTool, inline, ToolError } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { cancelBatch } from "../batches/cancel-batch.ts";
import type { SokinContext } from "../context.ts";
import { describeDraft, draftsOf } from "../payments/draft.ts";
import { required } from "../wording/refusals.ts";
import { idempotencyKey } from "./payment-parameters.ts";

export const cancelPaymentDraft = defineTool({
  name: "cancel_payment_draft",
  title: "Cancel Payment Draft",
  description:
    "Cancels one of the user's pending drafts, or a batch by its id, so that it can never be approved. Use it when they decline or correct a payment. It cannot recall one that was submitted.",
  toolset: "plus",
  annotations: { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: true },
  input: { idempotency_key: idempotencyKey },
  output: z.object({ idempotencyKey: z.string(), cancelled: z.literal(true), note: z.string().optional() }),
  async run({ idempotency_key: key }, context: SokinContext) {
    const result = await draftsOf(context).cancel(context.caller.userId, required("idempotency_key", key));
    if (result.outcome === "unknown_key") {
      const note = await cancelBatch(context, key);
      if (note) return { text: note, data: { idempotencyKey: key, cancelled: true as const, note } };
      throw new ToolError(
        "Error: unknown idempotency key, so nothing was cancelled. list_payment_drafts shows the user's drafts. An instruction cannot be cancelled from here: while it awaits approval, the user can reject it in the Sokin portal.",
      );
    }
    const { draft } = result;
    if (result.outcome === "too_late") {
      const fate = draft.submission
        ? `it was already submitted as ${inline(draft.submission.reference)}`
        : "it is being submitted, or its outcome is unknown";
      throw new ToolError(
        `Error: too late to cancel: ${fate}. get_payment_status shows where it stands. While it awaits approval, it can be rejected in the Sokin portal.`,
      );
    }
    return {
      text: `Draft cancelled, and it can no longer be submitted: ${describeDraft(draft)}.`,
      data: { idempotencyKey: key, cancelled: true as const },
    };
  },
});
