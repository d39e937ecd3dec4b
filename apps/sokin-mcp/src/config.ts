import { z } from "zod";
import { codeAnswersSetting } from "./provider/code-answers.ts";

const link = z.url({ protocol: /^https?$/, error: "must be an http or https URL" });

/** This server's own settings, beside those that mcp-core reads for all three. */
export const settingsSchema = z.object({
  API_DOCS_INDEX_URL: link.default("https://docs.sokin.com/llms.txt"),
  API_DOCS_URL: link.default("https://docs.sokin.com"),
  /** The corporate that `doctor` reads, for a credential that may not list corporates. */
  DOCTOR_CORPORATE: z.string().optional(),
  MCP_DOCS_URL: link.optional(),
  /** The portal's currency exchange page, for clients that cannot show the FX card. */
  DASHBOARD_URL: link.optional(),
  /** Sokin does not publish its currencies, so by default it is left to refuse one. */
  FX_CURRENCIES: z
    .string()
    .regex(/^[A-Z]{3,4}([\s,]+[A-Z]{3,4})+$/, "must be currency codes in capitals, separated by commas")
    .transform((codes) => codes.split(/[\s,]+/))
    .optional(),
  /** For each user. */
  MAX_PENDING_DRAFTS: z.coerce.number().int().min(1).default(2000),
  OTP_ANSWERS: codeAnswersSetting,
  OTP_HEADER: z
    .string()
    .regex(/^[\w-]+$/, "must be the name of a header")
    .default("x-otp-code"),
  /** How old a payment must be before `create_repeat_payment` will copy it. */
  REPEAT_MIN_AGE_DAYS: z.coerce.number().int().min(0).default(5),
});

export type SokinSettings = z.output<typeof settingsSchema>;
