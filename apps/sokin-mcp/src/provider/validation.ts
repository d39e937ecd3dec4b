// Cards bundle this file and envelope.ts too, so both load nothing but zod.
import * as z from "zod";
import { decimal, optionalText, wireObject } from "./envelope.ts";

export const feeBreakdown = wireObject({
  /** The total debit, fees included. */
  amount: decimal,
  destinationAmount: decimal.nullish(),
  sokinFee: decimal,
  resellerFee: decimal,
  feeRateCardReference: optionalText,
});
export type FeeBreakdown = z.output<typeof feeBreakdown>;

export const validation = wireObject({
  success: z.boolean(),
  failureReason: optionalText,
  errorCategory: optionalText,
  feeBreakdown: feeBreakdown.nullish(),
});
export type Validation = z.output<typeof validation>;
