import { defineTool, MOVES_MONEY } from "@fintech-mcp/mcp-core";
import { acknowledgeInput } from "@fintech-mcp/mcp-core/attempts";
import type { SokinContext } from "../context.ts";
import { readPaymentFields } from "../payments/fields.ts";
import { submitAndReport, submitOutput } from "../payments/submit-result.ts";
import { required } from "../wording/refusals.ts";
import { asReviewed, idempotencyKey, paymentParameters } from "./payment-parameters.ts";

export const submitPaymentInstruction = defineTool({
  name: "submit_payment_instruction",
  title: "Submit Payment Instruction",
  description:
    "Moves real money and cannot be undone: submits a draft from create_payment_instruction, with its key and the same arguments. The review card calls it; with no card, call it only after the user's explicit approval. Submitted is not paid. Repeating a key never pays twice; after an unknown outcome never prepare again.",
  annotations: MOVES_MONEY,
  input: { idempotency_key: idempotencyKey, ...asReviewed(paymentParameters), acknowledge: acknowledgeInput },
  output: submitOutput,
  run(args, context: SokinContext) {
    const key = required("idempotency_key", args.idempotency_key);
    return submitAndReport(context, "Payment", key, readPaymentFields(args), args.acknowledge);
  },
});
