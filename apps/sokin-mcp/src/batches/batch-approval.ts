import { paragraphs, sentences, type ToolResult, unescaped } from "@fintech-mcp/mcp-core";
import { approvalText } from "@fintech-mcp/mcp-core/attempts";
import type { PaymentContext } from "../payments/context.ts";
import { type Batch, keysOf } from "./batch-record.ts";
import type { BatchView, PreparedView } from "./batch-schema.ts";

/** Adds to each batch of a result where it stands with an approver, and what a submit would meet under the policy. */
export async function withApproval(
  context: PaymentContext,
  batches: { batch: Batch }[],
  { text, data }: ToolResult<PreparedView>,
): Promise<ToolResult<PreparedView>> {
  const { overseer } = context.call;
  async function annotate(view: BatchView): Promise<{ view: BatchView; said?: string }> {
    const batch = batches.find((each) => each.batch.id === view.batchId)?.batch;
    if (!overseer || !batch) return { view };
    const keys = keysOf(batch.rows);
    const [approval, forecasts] = await Promise.all([
      overseer.approvalOf(context, keys),
      overseer.forecastBatch(context, keys),
    ]).catch((err: unknown) => {
      // What was sent must still be reported.
      context.log.warn({ err, batch: batch.id }, "a batch's approval could not be read");
      return [undefined, []] as const;
    });
    const said = sentences(approvalText(approval), ...forecasts.map(({ message }) => message));
    const notes = forecasts.map(({ code, message }) => ({
      kind: "warning" as const,
      code,
      message: unescaped(message),
    }));
    return {
      view: { ...view, approval, notes: [...notes, ...view.notes], nextStep: sentences(said, view.nextStep) },
      said: said && batches.length > 1 ? `Batch ${batch.id}: ${said}` : said,
    };
  }
  const [first, ...others] = await Promise.all([annotate(data), ...(data.otherBatches ?? []).map(annotate)]);
  return {
    text: paragraphs(text, ...[first, ...others].map(({ said }) => said)),
    data: { ...first.view, ...(others.length > 0 && { otherBatches: others.map(({ view }) => view) }) },
  };
}
