import { defineTool, MOVES_MONEY } from "@fintech-mcp/mcp-core";
import { acknowledgeInput } from "@fintech-mcp/mcp-core/attempts";
import type { SokinContext } from "../context.ts";
import { readPayeeFields } from "../payments/fields.ts";
import { submitAndReport, submitOutput } from "../payments/submit-result.ts";
import { required } from "../wording/refusals.ts";
import { cappedText } from "./parameters.ts";
import { asReviewed, idempotencyKey, payeeParameters } from "./payment-parameters.ts";

export const submitFxPaymentInstruction = defineTool({
  name: "submit_fx_payment_instruction",
  title: "Submit FX Payment Instruction",
  description:
    "Moves real money and cannot be undone: converts and pays a draft from create_fx_payment_instruction, with its key and quote_id. The review card calls it; with no card, call it only after the user's explicit approval. Submitted is not paid. Repeating a key never pays twice; after an unknown outcome never prepare again.",
  annotations: MOVES_MONEY,
  input: {
    idempotency_key: idempotencyKey,
    ...asReviewed({ quote_id: cappedText(), ...payeeParameters }),
    acknowledge: acknowledgeInput,
  },
  output: submitOutput,
  run(args, context: SokinContext) {
    const key = required("idempotency_key", args.idempotency_key);
    const fields = { ...readPayeeFields(args), quote_id: required("quote_id", args.quote_id) };
    return submitAndReport(context, "FXPayment", key, fields, args.acknowledge);
  },
});
