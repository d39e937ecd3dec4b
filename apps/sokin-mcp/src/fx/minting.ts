import { inline, ToolError } from "@fintech-mcp/mcp-core";
import type { PaymentContext } from "../payments/context.ts";
import { isOwnCorporate } from "../provider/corporates.ts";
import { UnavailableError } from "../provider/errors.ts";
import type { Quote } from "../provider/quotes.ts";
import { QUOTE_HINT } from "../wording/refusals.ts";

export async function requireOwnCorporate(context: PaymentContext, reference: string): Promise<void> {
  if (!(await isOwnCorporate(context, reference))) throw new UnavailableError(QUOTE_HINT);
}

/** Sokin holds the quote, and the gate does not. */
export function untrackedQuote(
  context: PaymentContext,
  { quoteId }: Quote,
  prepareTool: string,
  error?: unknown,
): ToolError {
  if (error instanceof ToolError) return error;
  context.log.warn({ err: error, quoteId }, "a quote was not registered");
  return new ToolError(
    `Error: quote ${inline(quoteId)} was created but could not be tracked, so it cannot be used through this assistant. Do not present it to the user; get a fresh one via ${prepareTool}.`,
    { code: "untracked_quote", message: "The quote could not be recorded, so it cannot be used. Get a new one." },
  );
}
