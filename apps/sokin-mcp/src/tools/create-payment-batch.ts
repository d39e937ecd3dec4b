import { defineTool, READS, ToolError } from "@fintech-mcp/mcp-core";
import { callBudget } from "@fintech-mcp/mcp-core/attempts";
import { fileIdParameter } from "@fintech-mcp/mcp-core/uploads";
import { z } from "zod";
import { MAX_ROWS, requireBatch } from "../batches/batch-record.ts";
import { batchResult } from "../batches/batch-result.ts";
import { preparedView } from "../batches/batch-schema.ts";
import { refusedResult } from "../batches/refused-result.ts";
import { readRowStatuses } from "../batches/row-statuses.ts";
import { cardUri } from "../cards/resources.ts";
import type { SokinContext } from "../context.ts";
import { required } from "../wording/refusals.ts";
import { calendarDate, cappedText } from "./parameters.ts";
import { payeeParameters } from "./payment-parameters.ts";

const payment = z.strictObject({
  beneficiary: cappedText().describe("Reference or exact name"),
  amount: cappedText().describe("As 125.50; fees are added"),
  sender_reference: payeeParameters.sender_reference,
  payment_purpose: cappedText().optional().describe("Overrides the batch's"),
});

export const createPaymentBatch = defineTool({
  name: "create_payment_batch",
  title: "Create Payment Batch",
  description: `Prepares up to ${MAX_ROWS} payments to existing payees, for one review. Submits nothing. It validates each row, finds duplicates and checks the balance itself. Give payments, csv or file_id. Not atomic, and never scheduled: rows dated later are left out.`,
  toolset: "plus",
  annotations: READS,
  writes: true,
  isLarge: true,
  card: { uri: cardUri("batch-review") },
  referenceHint: "Check corporate_currency_account against list_accounts, and that this login may pay from it.",
  input: {
    corporate_currency_account: cappedText().optional().describe("The paying account"),
    corporate_reference: cappedText().optional().describe("Instead, for one batch per currency"),
    payments: z.array(payment).optional().describe("One for each payment"),
    csv: z.string().optional().describe("The user's file or pasted table, unchanged"),
    file_id: fileIdParameter,
    sheet: cappedText().optional().describe("If asked which"),
    columns: z
      .array(
        z.strictObject({
          column: cappedText().describe("Its heading"),
          meaning: cappedText().describe("As amount, payee or ignore"),
        }),
      )
      .optional()
      .describe("The user's answers about columns"),
    payment_purpose: payeeParameters.payment_purpose,
    paid_before: calendarDate(
      "Only for a recurring run, such as payroll: payments before this day were last time's",
    ).optional(),
    batch_id: cappedText().optional().describe("Instead of rows, to go on with a partly checked batch"),
  },
  output: preparedView,
  async run(args, context: SokinContext) {
    const { payments = [], csv, file_id, batch_id } = args;
    if ([payments.length, csv, file_id, batch_id].filter(Boolean).length !== 1) {
      throw new ToolError("Error: give exactly one of payments, csv, file_id and batch_id. Nothing was prepared.");
    }
    if (!batch_id && !args.corporate_reference) required("corporate_currency_account", args.corporate_currency_account);
    const file = file_id ? (await context.uploads.read(context.caller.userId, file_id)).bytes : csv;
    const inTurn = <Value>(work: () => Value | Promise<Value>): Promise<Value> =>
      context.uploads.inTurn(context.caller.userId, work);
    const given = file ? { file, answers: args.columns, sheet: args.sheet, inTurn } : { payments };
    // The table reader and its lists of headings stay out of start-up.
    const { continueBatch, prepareBatches } = await import("../batches/prepare-batch.ts");
    const budget = callBudget(context);
    const prepared = batch_id
      ? await continueBatch(budget, await requireBatch(context, batch_id))
      : await prepareBatches(budget, given, args);
    if (prepared.refused) return refusedResult(prepared.refused);
    const [batches, client] = await Promise.all([
      Promise.all(prepared.batches.map(async (batch) => ({ batch, standings: await readRowStatuses(context, batch) }))),
      context.client(),
    ]);
    const lead = "This call submitted nothing.";
    return batchResult(context, batches, { lead, stop: budget.stopped(), hasCard: client.ui });
  },
});
