import { defineTool, MOVES_MONEY } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import { requireCards } from "../fx/pricing.ts";
import { readFee } from "../payments/fields.ts";
import { submitAndReport, submitOutput } from "../payments/submit-result.ts";
import { required } from "../wording/refusals.ts";
import { cappedText } from "./parameters.ts";
import { asReviewed, idempotencyKey, resellerFee } from "./payment-parameters.ts";

export const settleFxQuote = defineTool({
  name: "settle_fx_quote",
  title: "Settle FX Quote",
  description:
    "Moves real money between the corporate's own accounts at a quoted rate. For the FX card's Settle button only: never call it yourself, and never invent or reuse a key.",
  annotations: MOVES_MONEY,
  card: { only: true },
  input: {
    idempotency_key: idempotencyKey,
    ...asReviewed({ corporate_currency_account: cappedText(), quote_id: cappedText(), reseller_fee: resellerFee }),
  },
  output: submitOutput,
  async run(args, context: SokinContext) {
    await requireCards(context, "real-money FX settlement");
    const key = required("idempotency_key", args.idempotency_key);
    const fields = {
      corporate_currency_account: required("corporate_currency_account", args.corporate_currency_account),
      quote_id: required("quote_id", args.quote_id),
      reseller_fee: readFee(args.reseller_fee),
    };
    return submitAndReport(context, "FX", key, fields);
  },
});
