import { counted, defineTool, MOVES_MONEY, ToolError } from "@fintech-mcp/mcp-core";
import { acknowledgeInput, callBudget } from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import { isChecked, requireBatch } from "../batches/batch-record.ts";
import { batchResult } from "../batches/batch-result.ts";
import { batchView } from "../batches/batch-schema.ts";
import { sendBatch } from "../batches/send-batch.ts";
import { reviewedTotals } from "../batches/totals.ts";
import type { SokinContext } from "../context.ts";
import { requireDecimal } from "../payments/fields.ts";
import { canonicalAmount } from "../provider/canonical.ts";
import { cappedText } from "./parameters.ts";

export const submitPaymentBatch = defineTool({
  name: "submit_payment_batch",
  title: "Submit Payment Batch",
  description:
    "Moves real money and cannot be undone: submits a reviewed batch. The review card calls it; with no card, call it only after the user's explicit approval. Not atomic: some rows can go while others fail. Repeat the call to resume; no row is paid twice.",
  toolset: "plus",
  annotations: MOVES_MONEY,
  input: {
    batch_id: cappedText().describe("From create_payment_batch"),
    // The id alone fixes the rows. These put the sum in a host's permission prompt, and catch a mix-up of two batches.
    payment_count: z.int().min(0).describe("As reviewed"),
    total_amount: cappedText(40).describe("As reviewed, before fees"),
    acknowledge: acknowledgeInput,
  },
  output: batchView,
  async run({ batch_id, payment_count, total_amount, acknowledge }, context: SokinContext) {
    const approved = canonicalAmount(requireDecimal("total_amount", total_amount));
    const reviewed = await requireBatch(context, batch_id);
    if (!isChecked(reviewed)) {
      throw new ToolError(
        "Error: this batch was never fully checked, so nothing was sent. get_payment_batch has the next step.",
      );
    }
    const { count, amount } = reviewedTotals(reviewed);
    if (payment_count !== count || approved !== canonicalAmount(amount)) {
      throw new ToolError(
        "Error: payment_count and total_amount are not those of the batch that was reviewed under this id. This call sent nothing. If the user approved other figures, prepare a new batch.",
      );
    }
    const { batch, rows, sentNow, stop } = await sendBatch(callBudget(context), reviewed, acknowledge);
    const lead = `This call submitted ${counted(sentNow, "payment")}.`;
    return batchResult(context, [{ batch, standings: rows }], { lead, stop });
  },
});
