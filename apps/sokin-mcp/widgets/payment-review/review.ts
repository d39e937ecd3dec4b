import { type Currency, type Host, mapReply, type Reply } from "@fintech-mcp/cards";
import * as z from "zod";
import { review as serverReview } from "../../src/payments/review-schema.ts";
import { optionalText } from "../../src/provider/envelope.ts";
import { findLostAttempt, type Submission, statusAnswer, submittedAs } from "../money/submission.ts";

export const reviewSchema = serverReview.extend({
  /** The submit tool's arguments, to be sent back whole. */
  draft: z.looseObject({
    corporate_currency_account: z.string(),
    beneficiary_reference: z.string(),
    amount: optionalText,
    quote_id: optionalText,
    reseller_fee: optionalText,
    sender_reference: optionalText,
    payment_purpose: optionalText,
  }),
  sampleData: z.boolean().optional(),
});
export type Review = z.output<typeof reviewSchema>;

export type DraftState = Submission | { state: "invalid" };

export async function checkReview(host: Host, review: Review): Promise<Reply<DraftState>> {
  const { idempotencyKey: key, tools, buyCurrency, duplicateWarning: earlier } = review;
  if (!key) return { ok: true, value: stateWithoutDraft(review) };
  // Hosts may prompt before the FX tool, which is not read-only. And once a repeat's draft is gone, the prepare tools
  // would answer with the payment that it was to repeat.
  if (tools.status && (buyCurrency || review.repeatOf)) {
    const reply = await host.call(tools.status, { reference: key }, statusAnswer);
    // This tool goes by the key alone, and a duplicate's key is forgotten after a day.
    return mapReply(reply, (now) => (now.state === "expired" && earlier ? submittedAs(earlier) : now));
  }

  const { quote_id: _, ...fields } = review.draft;
  const tool = buyCurrency ? "create_fx_payment_instruction" : "create_payment_instruction";
  const reply = await host.call(tool, { ...fields, ...review.quoteRequest, status_check_key: key }, statusAnswer);
  const found = reply.ok && reply.value.state === "in_flight" && (await findLostAttempt(host, tools, key));
  return found ? { ok: true, value: found } : reply;
}

/** A payment that failed its dry run has no key to ask about, and can never be approved. */
function stateWithoutDraft({ duplicateWarning: earlier, unresolvedAttempt }: Review): DraftState {
  if (unresolvedAttempt) return { state: "in_flight" };
  return earlier ? submittedAs(earlier) : { state: "invalid" };
}

export const sourceCurrency = (review: Review): Currency =>
  review.accountCurrency ?? review.quoteRequest?.sell_currency;

/** The sum that the user asked for. Of a conversion that is the fixed side, which an identical payment shares. */
export function askedSum(review: Review): { value: string; currency: Currency } {
  const { draft, quote, quoteRequest, buyCurrency } = review;
  if (!buyCurrency) return { value: draft.amount ?? "", currency: review.accountCurrency };
  // One that was stopped before it was priced has no quote.
  const asked = quoteRequest?.amount ?? "";
  return quoteRequest?.fixed_side === "SELL"
    ? { value: quote?.sellAmount ?? asked, currency: quoteRequest.sell_currency }
    : { value: quote?.buyAmount ?? asked, currency: buyCurrency };
}
