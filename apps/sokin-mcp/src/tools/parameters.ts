import { periodInput } from "@fintech-mcp/mcp-core/period";
import { z } from "zod";
import { MAX_PAGE_SIZE } from "../provider/envelope.ts";

const MAX_REFERENCE_LENGTH = 200;
const MAX_TOKEN_LENGTH = 4096;

/** Trimmed, with a cap that is checked but not published, since it would cost tokens on every tool. */
export function cappedText(maxLength = MAX_REFERENCE_LENGTH): z.ZodString {
  return z
    .string()
    .trim()
    .refine((text) => text.length <= maxLength, `must be at most ${maxLength} characters`);
}

export const accountReference = cappedText().describe("From list_accounts");

export const pageParameters = {
  limit: z.int().min(1).max(MAX_PAGE_SIZE).optional().describe("Rows per page"),
  next_token: cappedText(MAX_TOKEN_LENGTH)
    .optional()
    .describe("From the previous page; keep the other arguments the same"),
};

/** For a list that is whole unless it is too long for one result. */
export const restParameter = {
  next_token: cappedText(MAX_TOKEN_LENGTH).optional().describe("Only if a result gave one"),
};

export const scopeParameters = {
  corporate_reference: cappedText().optional().describe("Or its name. Default: all of the user's corporates"),
  account_reference: cappedText().optional().describe("Or a currency code. Default: all accounts"),
};

export function calendarDate(description: string): z.ZodISODate {
  return periodInput.from.describe(description);
}
