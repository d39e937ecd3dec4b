import { defineTool } from "@fintech-mcp/mcp-core";
import { cardUri } from "../cards/resources.ts";
import type { SokinContext } from "../context.ts";
import { prepareFxPayment } from "../fx/prepare-fx-payment.ts";
import { readPricing } from "../fx/pricing.ts";
import { readPayeeFields } from "../payments/fields.ts";
import { unpricedOrder } from "../payments/parties.ts";
import { prepareOutput, reviewResult } from "../payments/review-result.ts";
import { checkStatus } from "../payments/status-check.ts";
import { PAYMENT_HINT } from "../wording/refusals.ts";
import { cappedText } from "./parameters.ts";
import { MINTS_A_QUOTE, payeeParameters, pricingParameters, statusCheckKey } from "./payment-parameters.ts";

export const createFxPaymentInstruction = defineTool({
  name: "create_fx_payment_instruction",
  title: "Create FX Payment Instruction",
  description:
    "Prepares a payment with a currency conversion to an existing external payee, for the user to review. Submits nothing: never report it as paid. Each call makes a real quote that lasts minutes, so call it once, when the user is ready, with no get_fx_quote before or visualize after. The result says how the user approves.",
  annotations: MINTS_A_QUOTE,
  card: { uri: cardUri("fx-payment-review") },
  referenceHint: PAYMENT_HINT,
  input: {
    ...payeeParameters,
    ...pricingParameters,
    corporate_reference: cappedText().optional().describe("From list_corporates"),
    status_check_key: statusCheckKey,
  },
  output: prepareOutput,
  async run({ status_check_key: key, ...args }, context: SokinContext) {
    if (!key)
      return reviewResult(context, await prepareFxPayment(context, readPayeeFields(args), readPricing(context, args)));
    return checkStatus(context, key, args.corporate_currency_account, () =>
      unpricedOrder(readPayeeFields(args), readPricing(context, args)),
    );
  },
});
