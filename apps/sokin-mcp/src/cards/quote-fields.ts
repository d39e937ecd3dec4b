// The FX card bundles this file too, so it loads nothing but zod and other schemas.
import * as z from "zod";
import { optionalText, wireObject } from "../provider/envelope.ts";
import { feeBreakdown, validation } from "../provider/validation.ts";

export const quoteView = wireObject({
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
  feeBreakdown: feeBreakdown.nullish(),
  validation: validation.optional(),
  /** Sokin credits one of these. */
  creditableAccounts: z.array(z.string()).optional(),
});
