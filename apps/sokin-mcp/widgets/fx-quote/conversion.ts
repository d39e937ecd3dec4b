import { type Approval, approvalField, type Host, mapReply, type Reply } from "@fintech-mcp/cards";
import * as z from "zod";
import { quoteView } from "../../src/cards/quote-fields.ts";
import { cardTools, review } from "../../src/payments/review-schema.ts";
import { optionalText } from "../../src/provider/envelope.ts";
import { actionReply } from "../money/refusals.ts";
import { findLostAttempt, type Submitted, submit } from "../money/submission.ts";

const cautions = review.pick({ warnings: true, possibleDuplicates: true }).partial();

/** What a card reads of `get_fx_quote`'s result. */
export const requestSchema = z.object({
  ...cautions.shape,
  cardId: z.string(),
  buyCurrency: z.string(),
  sellCurrency: z.string(),
  amount: z.string(),
  fixedSide: z.string(),
  corporateReference: optionalText,
  corporateCurrencyAccount: optionalText,
  corporateCurrencyAccountDisplay: optionalText,
  tools: cardTools,
  sampleData: z.boolean().optional(),
});
export type QuoteRequest = z.output<typeof requestSchema>;

const quoteSchema = quoteView.extend(cautions.shape);
export type Quote = z.output<typeof quoteSchema>;

export type ConversionState = (Submitted | { state: (typeof STATES)[keyof typeof STATES] }) & {
  quote?: Quote | null;
  approval?: Approval;
};

const STATES = { unquoted: "unquoted", quoted: "pending", expired: "expired", settling: "in_flight" } as const;

const quote = quoteSchema.nullish();
const cardAnswer: z.ZodType<ConversionState> = z.union([
  z
    .object({ cardState: z.literal("settled"), instructionRequestReference: z.string().min(1), quote })
    .transform(({ instructionRequestReference: reference, quote }) => ({
      state: "submitted" as const,
      reference,
      quote,
    })),
  z
    .object({ cardState: z.enum(["unquoted", "quoted", "expired", "settling"]), quote, approval: approvalField })
    .transform(({ cardState, ...rest }) => ({ state: STATES[cardState], ...rest })),
]);

/** The server knows a card by its id and its request together, so both tools get exactly the same arguments. */
function argumentsOf(request: QuoteRequest): object {
  return {
    card_id: request.cardId,
    buy_currency: request.buyCurrency,
    sell_currency: request.sellCurrency,
    amount: request.amount,
    fixed_side: request.fixedSide,
    corporate_reference: request.corporateReference,
    corporate_currency_account: request.corporateCurrencyAccount,
  };
}

export async function checkCard(host: Host, request: QuoteRequest): Promise<Reply<ConversionState>> {
  const reply = await host.call("get_fx_quote", argumentsOf(request), cardAnswer);
  if (!reply.ok || reply.value.state !== "in_flight") return reply;
  const found = await findLostAttempt(host, request.tools, request.cardId);
  return found ? { ok: true, value: { ...found, quote: reply.value.quote } } : reply;
}

export async function getQuote(host: Host, request: QuoteRequest): Promise<Reply<ConversionState>> {
  const reply = await host.call("create_fx_quote", argumentsOf(request), quoteSchema);
  return mapReply(actionReply(reply), (quote) => ({ state: "pending", quote }));
}

export async function settle(host: Host, { tools }: QuoteRequest, quote: Quote): Promise<Reply<ConversionState>> {
  const reply = await submit(host, tools, quote.idempotencyKey ?? "", {
    corporate_currency_account: quote.corporateCurrencyAccount,
    quote_id: quote.quoteId,
    reseller_fee: quote.resellerFee,
  });
  return mapReply(reply, (submitted) => ({ ...submitted, quote }));
}
