import { defineTool, READS, ToolError } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { requireBatch } from "../batches/batch-record.ts";
import { batchResult } from "../batches/batch-result.ts";
import { batchView } from "../batches/batch-schema.ts";
import { ranges } from "../batches/notes.ts";
import { readLiveRowStatuses } from "../batches/row-statuses.ts";
import type { SokinContext } from "../context.ts";
import { remittanceOutput, remittanceParameter, withRemittance } from "../remittance/with-remittance.ts";
import { cappedText } from "./parameters.ts";

export const getPaymentBatch = defineTool({
  name: "get_payment_batch",
  title: "Get Payment Batch",
  description:
    "Shows where each row of one of the user's batches stands, with totals and the safe next step. Use it after an error or an unknown outcome. It never sends.",
  toolset: "plus",
  annotations: READS,
  // Someone who cannot prepare a batch has none to read, and its next steps name the tools that write.
  writes: true,
  input: {
    batch_id: cappedText().describe("From create_payment_batch"),
    line: z.int().min(1).optional().describe("Show only this row, in full"),
    from_line: z.int().min(1).optional().describe("Show rows from here on"),
    remittance: remittanceParameter,
    payee: cappedText().optional().describe("Makes the remittance advice for this beneficiary id alone"),
  },
  output: batchView.extend({ remittance: remittanceOutput }),
  async run({ batch_id, line, from_line, remittance, payee }, context: SokinContext) {
    const batch = await requireBatch(context, batch_id);
    const lines = batch.rows.map((row) => row.line);
    if (line !== undefined && !lines.includes(line) && !batch.notes.some((note) => note.line === line)) {
      throw new ToolError(`Error: line ${line} is not a payment of this batch, whose lines are ${ranges(lines)}.`);
    }
    const standings = await readLiveRowStatuses(context, batch);
    const result = await batchResult(context, [{ batch, standings }], { line, fromLine: line ? undefined : from_line });
    return remittance || payee ? withRemittance(context, result, batch, payee) : result;
  },
});
