// Cards bundle this file too, so it loads nothing but zod and other schemas.
import * as z from "zod";
import { validation } from "../provider/validation.ts";

const text = z.string().nullable();

export const warning = z.object({ code: z.string(), message: z.string() });
export type Warning = z.output<typeof warning>;

export const hold = warning.extend({ id: z.string() });

/** Where it stands with this server's approver, who is not Sokin's. */
export const approval = z.object({
  id: z.string(),
  url: z.string(),
  status: z.enum(["waiting", "approved", "declined", "expired", "cancelled"]),
  message: z.string(),
});

export const possibleDuplicate = z.object({
  state: z.enum(["pending", "in_flight", "submitted"]),
  summary: z.string(),
  at: z.string(),
  instructionRequestReference: z.string().optional(),
  idempotencyKey: z.string().optional().describe("Only for the caller's own pending draft"),
});
export type PossibleDuplicate = z.output<typeof possibleDuplicate>;

export const duplicateWarning = z.object({
  instructionRequestReference: z.string(),
  submittedAt: text,
  submittedUnderThisKey: z.boolean().optional(),
});

/** Which tools a card may call for this caller. Null means that the tool is off. */
export const cardTools = z.object({ submit: z.string(), cancel: text, status: text });

export const review = z.object({
  draft: z.record(z.string(), z.union([z.string(), z.boolean(), z.null()])),
  currency: text.optional(),
  accountCurrency: z.string().optional().describe("Also given when validation failed"),
  accountIdentifier: text,
  beneficiaryDisplayName: text,
  beneficiaryCountryCode: text,
  destinations: z.array(z.object({ masked: z.string(), paymentRail: z.string(), validationStatus: text })),
  validation,
  idempotencyKey: text,
  duplicateWarning: duplicateWarning.optional(),
  unresolvedAttempt: z
    .object({ idempotencyKey: text.describe("Null if a colleague made it"), retryAfter: text })
    .optional(),
  earlierFailure: z.object({ instructionRequestReference: z.string(), reason: z.string() }).optional(),
  repeatOf: z.string().optional(),
  possibleDuplicates: z.array(possibleDuplicate).optional(),
  warnings: z.array(warning),
  holds: z.array(hold).optional(),
  tools: cardTools,
  buyCurrency: z.string().optional(),
  quoteExpiresAt: text.optional(),
  quoteCreatedAt: text.optional(),
  quote: z.object({ fxRate: z.string(), sellAmount: z.string(), buyAmount: z.string(), fxFees: z.string() }).optional(),
  quoteRequest: z.record(z.string(), text).optional(),
});
export type Review = z.output<typeof review>;
