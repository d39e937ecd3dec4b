import { defineTool, READS, ToolError } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { MAX_ROWS, requireBatch } from "../batches/batch-record.ts";
import { batchResult, refusedResult } from "../batches/batch-result.ts";
import { batchView } from "../batches/batch-schema.ts";
import { withBudget } from "../batches/budget.ts";
import { readCsv, type Sheet } from "../batches/input/csv-rows.ts";
import { continueBatch, prepareBatch } from "../batches/prepare-batch.ts";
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
  description: `Prepares up to ${MAX_ROWS} same-currency payments from one account to existing payees, for one review. Submits nothing. It validates each row, finds duplicates and checks the balance itself. Give payments or csv. A batch is not atomic.`,
  toolset: "plus",
  annotations: READS,
  writes: true,
  card: { uri: cardUri("batch-review") },
  referenceHint: "Check corporate_currency_account against list_accounts, and that this login may pay from it.",
  input: {
    corporate_currency_account: payeeParameters.corporate_currency_account,
    payments: z.array(payment).optional().describe("One for each payment"),
    csv: z.string().optional().describe("The user's file unchanged, with payee, amount and reference columns"),
    payment_purpose: payeeParameters.payment_purpose,
    paid_before: calendarDate(
      "Only for a recurring run, such as payroll: payments before this day were last time's",
    ).optional(),
    batch_id: cappedText().optional().describe("Instead of rows, to go on with a partly checked batch"),
  },
  output: batchView,
  async run(
    { corporate_currency_account: account, payments, csv, payment_purpose, paid_before, batch_id },
    context: SokinContext,
  ) {
    if ([payments?.length, csv, batch_id].filter(Boolean).length !== 1) {
      throw new ToolError("Error: give exactly one of payments, csv and batch_id. Nothing was prepared.");
    }
    return withBudget(context, async (budget) => {
      const { batch, refusals } = batch_id
        ? await continueBatch(budget, await requireBatch(context, batch_id))
        : await prepareBatch(
            budget,
            required("corporate_currency_account", account),
            csv ? readCsv(csv) : sheetOf(payments),
            { purpose: payment_purpose, paidBefore: paid_before },
          );
      if (refusals) return refusedResult(batch, refusals);
      const [rows, client] = await Promise.all([readRowStatuses(context, batch), context.client()]);
      return batchResult(context, batch, rows, {
        lead: "This call submitted nothing.",
        stop: budget.stopped(),
        hasCard: client.ui,
      });
    });
  },
});

function sheetOf(payments: z.output<typeof payment>[] = []): Sheet {
  const rows = payments.map((each, at) => ({
    line: at + 1,
    payees: each.beneficiary ? [each.beneficiary] : [],
    amount: each.amount,
    reference: each.sender_reference ?? "",
    purpose: each.payment_purpose ?? "",
    currencies: [],
    isTotal: false,
  }));
  return { rows, notes: [] };
}
