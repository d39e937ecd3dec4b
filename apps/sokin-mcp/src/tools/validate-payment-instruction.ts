import { defineTool, READS } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import { adviceOn, debitText, dryRunPayment, feesText, reasonText } from "../payments/dry-run.ts";
import { readPaymentFields } from "../payments/fields.ts";
import { lookUpParties, type Parties } from "../payments/parties.ts";
import { PURPOSE_OTHER } from "../payments/warnings.ts";
import { wireObject } from "../provider/envelope.ts";
import { structured } from "../provider/response-mode.ts";
import { type Validation, validation } from "../provider/validation.ts";
import { shortfallText } from "../wording/balance-text.ts";
import { PAYMENT_HINT } from "../wording/refusals.ts";
import { paymentParameters } from "./payment-parameters.ts";

export const validatePaymentInstruction = defineTool({
  name: "validate_payment_instruction",
  title: "Validate Payment Instruction",
  description:
    "Dry-runs a payment in the account's own currency: checks payee and balance and gives the fees. Saves nothing, moves no money. To pay in another currency use create_fx_payment_instruction.",
  annotations: READS,
  referenceHint: PAYMENT_HINT,
  input: paymentParameters,
  output: wireObject({ data: validation }),
  async run(args, context: SokinContext) {
    const fields = readPaymentFields(args);
    const lookup = lookUpParties(context, fields);
    const [parties, reply] = await Promise.all([lookup, dryRunPayment(context, fields, lookup)]);
    const caution = fields.payment_purpose === "OTHER" ? ` ${PURPOSE_OTHER}` : "";
    return {
      text: `${verdictText(reply.data, parties)} Nothing was created and no money moved.${caution}`,
      data: structured(context, reply),
    };
  },
});

function verdictText(verdict: Validation, { currency, account }: Parties): string {
  const fees = verdict.feeBreakdown;
  if (verdict.success)
    return `Validation passed: Sokin would accept this payment.${fees ? ` ${feesText(fees, currency)}` : ""}`;
  const cost = fees ? ` It would have needed a total debit of ${debitText(fees, currency)}.` : "";
  const shortfall = shortfallText(verdict, account);
  return `Validation failed: ${reasonText(verdict)}.${cost}${shortfall ? ` ${shortfall}` : ""}${adviceOn(verdict)}`;
}
