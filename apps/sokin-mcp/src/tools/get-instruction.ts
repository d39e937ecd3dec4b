import { defineTool, inline, quote, READS, sentences } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { SokinContext } from "../context.ts";
import { noteOutcome } from "../payments/outcomes.ts";
import { message, wireObject } from "../provider/envelope.ts";
import * as instructions from "../provider/instructions.ts";
import { structured, wantsFullResponse } from "../provider/response-mode.ts";
import { REJECTED_LABEL } from "../provider/statuses.ts";
import { amountText, moneyText } from "../wording/figures.ts";
import { refuseBlank } from "../wording/refusals.ts";
import { cappedText } from "./parameters.ts";

const MAX_REASON_LENGTH = 400;

const shown = wireObject({
  ...instructions.instruction.shape,
  rejectedBy: z.string().optional(),
  rejectionComment: z.string().optional(),
  rejected: z.literal(true).optional().describe("In the full response, marks a Failed that was a rejection"),
});

export const getInstruction = defineTool({
  name: "get_instruction",
  title: "Get Instruction",
  description:
    "Reads one payment or conversion: status, amounts, fees and payee. Only Processed means paid. Rejected means it was declined or cancelled at approval; failureReason says why.",
  annotations: READS,
  referenceHint:
    "Check instruction_reference against list_instructions, and retry. A request's reference belongs to get_instruction_request.",
  input: { instruction_reference: cappedText().describe("From list_instructions or get_instruction_request") },
  output: z.looseObject({ message, data: shown }),
  async run({ instruction_reference }, context: SokinContext) {
    refuseBlank("instruction_reference", instruction_reference);
    const detail = await instructions.getInstruction(context, instruction_reference);
    await noteOutcome(context, { instruction: detail.data });
    const envelope = structured(context, detail);
    if (!instructions.wasRejected(detail.data)) return { text: describe(detail.data), data: envelope };

    // The rejection is known without this lookup, which only adds who made it.
    const decision = await instructions.findRejection(context, instruction_reference).catch(() => undefined);
    const relabelled = { ...detail.data, displayStatus: REJECTED_LABEL, ...decision };
    const data = wantsFullResponse(context) ? { ...envelope.data, rejected: true as const } : relabelled;
    return { text: describe(relabelled), data: { ...envelope, data } };
  },
});

/** `rejectedBy` is a raw principal id that means nothing to a reader, so it stays out of the text. */
function describe(each: z.output<typeof shown>): string {
  const { destinationAmount, sourceCurrency } = each;
  const converted = destinationAmount !== null && destinationAmount !== undefined;
  const amounts =
    moneyText(each.amount, sourceCurrency) +
    (converted ? ` -> ${moneyText(destinationAmount, each.destinationCurrency)}` : "");
  const [fx, transaction, reseller] = [each.sokinFxFee, each.sokinTransactionFee, each.resellerTransactionFee].map(
    (fee) => amountText(fee, sourceCurrency),
  );
  const owner = `corporate ${inline(each.corporateReference)}, account ${inline(each.corporateCurrencyAccount)}`;
  const clause = (label: string, value?: string | null, render: (text: string) => string = inline): string =>
    value ? `${label}: ${render(value)}.` : "";
  const reason = (text: string): string => quote(text, MAX_REASON_LENGTH);
  return sentences(
    `Instruction ${inline(each.externalReference)} (${inline(each.instructionType)}) for ${owner}: ${amounts}, status ${inline(each.displayStatus)}.`,
    clause("Reason", each.failureReason, reason),
    clause("Approver's comment", each.rejectionComment, reason),
    clause("Beneficiary", each.beneficiaryReference),
    clause("Destination corporate", each.destinationCorporateReference),
    clause("Destination account", each.destinationCorporateCurrencyAccount),
    clause("Sender reference (shown to the recipient)", each.senderReference, quote),
    clause("Purpose", each.paymentPurpose),
    clause("Payment reference", each.paymentReference),
    clause("Instruction request", each.instructionRequestReference),
    `Fees: ${fx} FX, ${transaction} transaction, ${reseller} reseller.`,
    `Created ${inline(each.createdAt)}, updated ${inline(each.updatedAt)}.`,
  );
}
