import { z } from "zod";
import { decimal } from "./amounts.ts";

const delayMs = z.int().min(0);

/** What `POST /_sim/settings` can change. Each choice is one that Sokin's documents leave open. */
export const settingsSchema = z.strictObject({
  /** How long a new request reads as not found. */
  notFoundMs: delayMs,
  /** How long a request stays `Created`. */
  processingMs: delayMs,
  /** How long an `Accepted` request lacks its instruction's reference. */
  referenceLagMs: delayMs,
  /** From approval to `Processed`. */
  payoutMs: delayMs,
  /** `before_dedupe` checks a request as it arrives, so that a repeat of one that landed can get a 400. */
  validation: z.enum(["before_dedupe", "after_dedupe"]),
  payeeResolved: z.enum(["at_submit", "at_payout"]),
  paymentFee: decimal,
  conversionFee: decimal,
  /** Charged when a request names no reseller fee. */
  resellerFee: decimal,
  fxFee: z.enum(["positive", "zero", "empty", "unreadable"]),
  /** `null` leaves it to the pair: 10 minutes with EUR, otherwise 2. */
  quoteLifeMs: delayMs.nullable(),
  decimals: z.enum(["string", "number"]),
  /** `old_row_second` is newest first but for the oldest, and `by_amount` has nothing to do with time. */
  instructionOrder: z.enum([
    "created_desc",
    "created_asc",
    "updated_desc",
    "updated_asc",
    "old_row_second",
    "by_amount",
  ]),
  /** Whether a page of instructions gives `totalItems`. */
  instructionTotals: z.boolean(),
  /** How many rows of the page before each page of instructions repeats. */
  instructionRepeats: z.int().min(0).max(10),
});

export type Settings = z.output<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  notFoundMs: 50,
  processingMs: 500,
  referenceLagMs: 250,
  payoutMs: 2000,
  validation: "after_dedupe",
  payeeResolved: "at_payout",
  paymentFee: 520n,
  conversionFee: 150n,
  resellerFee: 0n,
  fxFee: "positive",
  quoteLifeMs: null,
  decimals: "string",
  instructionOrder: "created_desc",
  instructionTotals: true,
  instructionRepeats: 0,
};
