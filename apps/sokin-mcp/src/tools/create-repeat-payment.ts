import { counted, defineTool, inline, ToolError } from "@fintech-mcp/mcp-core";
import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import { cardUri } from "../cards/resources.ts";
import type { SokinContext } from "../context.ts";
import { prepareFxPayment } from "../fx/prepare-fx-payment.ts";
import { readPricing } from "../fx/pricing.ts";
import { draftsOf, type PaymentDraft } from "../payments/draft.ts";
import { PAYMENT_PURPOSES, readPayeeFields, readPaymentFields } from "../payments/fields.ts";
import { openLookBack } from "../payments/look-back.ts";
import { type Order, orderOf } from "../payments/order.ts";
import { referenceOf } from "../payments/outcomes.ts";
import { preparePayment } from "../payments/prepare-payment.ts";
import { prepareOutput, reviewResult } from "../payments/review-result.ts";
import { howToTryAgain } from "../payments/shared-sentences.ts";
import { tracePayment } from "../payments/trace-payment.ts";
import { UnavailableError } from "../provider/errors.ts";
import type { Instruction } from "../provider/instructions.ts";
import { hasFailed, stageOf } from "../provider/statuses.ts";
import { readTime } from "../provider/times.ts";
import { required } from "../wording/refusals.ts";
import { cappedText } from "./parameters.ts";
import { MINTS_A_QUOTE } from "./payment-parameters.ts";

const HINT = "Check reference against list_instructions, and retry.";

export const createRepeatPayment = defineTool({
  name: "create_repeat_payment",
  title: "Create Repeat Payment",
  description:
    "Prepares the next of an identical recurring payment, such as rent, for the user to review. Submits nothing. Name the latest one, which must be Processed and some days old. Use it only when the user says that another is due. An FX payment gets a new quote.",
  toolset: "plus",
  annotations: MINTS_A_QUOTE,
  card: { uri: cardUri("payment-review") },
  referenceHint: HINT,
  input: { reference: cappedText().describe("The earlier payment's request or instruction reference") },
  output: prepareOutput,
  async run({ reference }, context: SokinContext) {
    const { request, instruction, record } = await tracePayment(context, required("reference", reference));
    if (!request && !instruction && !record) throw new UnavailableError(HINT);
    if (!instruction || stageOf(instruction) !== "paid") {
      const status = instruction?.displayStatus ?? request?.status ?? "unreadable";
      throw new ToolError(
        `Error: only a Processed payment can be repeated, and this one's status is ${inline(status)}. Nothing was prepared. If it failed, ${howToTryAgain(context, record?.repeatOf)}.`,
      );
    }
    await refuseTooSoon(context, instruction);

    const order = await orderBehind(context, instruction, record);
    if (!order || order.type === "FX")
      throw new ToolError("Error: only a payment to a payee can be repeated. Nothing was prepared.");
    // The portal has purposes that the submit tools do not take.
    const payment_purpose = PAYMENT_PURPOSES.find((purpose) => purpose === order.fields.payment_purpose);
    const fields = { ...order.fields, payment_purpose };
    const repeats = {
      instruction,
      until: readTime(instruction.createdAt),
      reference: record?.submission.reference ?? referenceOf(instruction),
    };
    const prepared =
      order.type === "Payment"
        ? preparePayment(context, readPaymentFields(fields), { repeats })
        : prepareFxPayment(context, readPayeeFields(fields), readPricing(context, order.pricing), repeats);
    return reviewResult(context, await prepared);
  },
});

/**
 * A conversion made elsewhere does not say which side was fixed. It keeps what the payee received, unless a later one
 * shares its other side: that one may be this very repeat, and must block it.
 */
async function orderBehind(
  context: SokinContext,
  instruction: Instruction,
  record: PaymentDraft | undefined,
): Promise<Order | undefined> {
  const order = record?.details.order ?? orderOf(instruction, "BUY");
  if (order?.type !== "FXPayment" || record?.owner) return order;
  const otherSide = orderOf(instruction, order.pricing.fixed_side === "BUY" ? "SELL" : "BUY") ?? order;
  const { matches } = await openLookBack(context, order.account).find(otherSide);
  const latest = matches.findLast((each) => !hasFailed(each));
  return latest && readTime(latest.createdAt) > readTime(instruction.createdAt) ? otherSide : order;
}

async function refuseTooSoon(context: SokinContext, { createdAt }: Instruction): Promise<void> {
  const days = context.settings.REPEAT_MIN_AGE_DAYS;
  if (days === 0 || (await draftsOf(context).now()) - readTime(createdAt) >= days * DAY_MS) return;
  throw new ToolError(
    `Error: a payment must be at least ${counted(days, "day")} old to be repeated, and this one was made at ${inline(createdAt)}. Nothing was prepared. Check with the user that it is not the payment they mean.`,
  );
}
