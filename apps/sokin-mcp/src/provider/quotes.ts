import { z } from "zod";
import type { Connection } from "./connection.ts";
import { decimal, type Reply, reply, wireObject } from "./envelope.ts";
import { routes } from "./routes.ts";
import { readTime, writeTime } from "./times.ts";

/** What to price, under the tools' parameter names. */
export interface Pricing {
  buy_currency: string;
  sell_currency: string;
  amount: string;
  fixed_side: "BUY" | "SELL";
  corporate_reference: string | null;
}

const figure = decimal.transform(String);
const time = z
  .string()
  .nullish()
  .transform((text) => (text && !Number.isNaN(readTime(text)) ? writeTime(readTime(text)) : null));

const quote = wireObject({
  quoteId: z.string().min(1),
  currencyPair: z.string(),
  fxRate: figure,
  fixedSide: z.string(),
  buyAmount: figure,
  buyCurrency: z.string(),
  sellAmount: figure,
  sellCurrency: z.string(),
  /** Already inside `sellAmount`. It may be empty, or not a number at all. */
  fxFees: z
    .union([z.string(), z.number()])
    .nullish()
    .transform((fee) => String(fee ?? "")),
  createdAt: time,
  /** Set by whichever rate provider priced the pair, whatever period was asked for. */
  expiresAt: time,
});
export type Quote = z.output<typeof quote>;

const quoteReply = reply(wireObject({ data: quote }));

/** Every call saves a quote at Sokin and asks a rate provider. No route prices without doing so. */
export function createQuote(
  { request }: Connection,
  pricing: Pricing,
  payee?: string,
): Promise<Reply<{ data: Quote }>> {
  const body = {
    buyCurrency: pricing.buy_currency,
    sellCurrency: pricing.sell_currency,
    amount: pricing.amount,
    fixedSide: pricing.fixed_side,
    validityPeriod: "MIN_2",
    corporateReference: pricing.corporate_reference ?? undefined,
    beneficiaryExternalReference: payee,
  };
  return request(routes.createQuote, { body, schema: quoteReply });
}
