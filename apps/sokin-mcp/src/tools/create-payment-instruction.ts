import { defineTool, READS } from "@fintech-mcp/mcp-core";
import { cardUri } from "../cards/resources.ts";
import type { SokinContext } from "../context.ts";
import { readPaymentFields } from "../payments/fields.ts";
import { paymentOrder } from "../payments/parties.ts";
import { preparePayment } from "../payments/prepare-payment.ts";
import { prepareOutput, reviewResult } from "../payments/review-result.ts";
import { checkStatus } from "../payments/status-check.ts";
import { PAYMENT_HINT } from "../wording/refusals.ts";
import { paymentParameters, statusCheckKey } from "./payment-parameters.ts";

export const createPaymentInstruction = defineTool({
  name: "create_payment_instruction",
  title: "Create Payment Instruction",
  description:
    "Prepares a same-currency payment to an existing payee for the user to review. Submits nothing: never report it as paid. First get validate_payment_instruction to pass. The result says how the user approves. An identical earlier payment blocks it; never alter the reference to get round that.",
  annotations: READS,
  // It changes nothing at Sokin, but a draft is of no use to someone who cannot submit it.
  writes: true,
  card: { uri: cardUri("payment-review") },
  referenceHint: PAYMENT_HINT,
  input: { ...paymentParameters, status_check_key: statusCheckKey },
  output: prepareOutput,
  async run({ status_check_key: key, ...args }, context: SokinContext) {
    if (!key) return reviewResult(context, await preparePayment(context, readPaymentFields(args)));
    return checkStatus(context, key, args.corporate_currency_account, () => paymentOrder(readPaymentFields(args)));
  },
});
