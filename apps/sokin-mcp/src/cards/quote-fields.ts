// The FX card bundles this file too, so it imports nothing of the server's.
import * as z from "zod";

const optionalText = z.string().nullish();

export const quoteFields = {
  quoteId: z.string(),
  /** Present only while the quote can be settled. */
  idempotencyKey: z.string().optional(),
  currencyPair: z.string(),
  fxRate: z.string(),
  fixedSide: z.string(),
  buyAmount: z.string(),
  buyCurrency: z.string(),
  sellAmount: z.string(),
  sellCurrency: z.string(),
  fxFees: z.string(),
  createdAt: optionalText,
  expiresAt: optionalText,
  corporateCurrencyAccount: optionalText,
  corporateCurrencyAccountDisplay: optionalText,
  resellerFee: optionalText,
};
