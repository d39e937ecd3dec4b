import { inline, sentences, ToolError, type ToolResult } from "@fintech-mcp/mcp-core";
import { approvalText, type SlotAddress, type SlotStatus, warningsOf } from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import { quoteView } from "../cards/quote-fields.ts";
import type { PaymentContext } from "../payments/context.ts";
import { approvalOf, type Details, draftsOf } from "../payments/draft.ts";
import { approval, warning } from "../payments/review-schema.ts";
import { howToFollow } from "../payments/shared-sentences.ts";
import { serverTime } from "../payments/status-check.ts";
import { knownOutcomeText } from "../payments/submit-result.ts";
import { wireObject } from "../provider/envelope.ts";
import { viewOf } from "./card.ts";

const CARD_STATES = {
  empty: "unquoted",
  offered: "quoted",
  lapsed: "expired",
  in_flight: "settling",
  submitted: "settled",
} as const;

export const cardStatus = z.object({
  cardId: z.string(),
  cardState: z.enum(Object.values(CARD_STATES)),
  quote: wireObject({ ...quoteView.shape, warnings: z.array(warning) }).optional(),
  instructionRequestReference: z.string().optional(),
  approval: approval.optional(),
  serverTime,
  nextStep: z.string(),
});

type Status = Exclude<SlotStatus<Details>, { state: "other_request" }>;

/** A card's question on every mount. It is answered from the gate alone, where cards are kept by user. */
export async function checkCard(
  context: PaymentContext,
  cardId: string,
  address: SlotAddress,
): Promise<ToolResult<z.output<typeof cardStatus>>> {
  const status = await draftsOf(context).slotStatus(address);
  if (status.state === "other_request") {
    throw new ToolError(
      "Error: this card's record was made for a different request, so its state cannot be shown. Call get_fx_quote without card_id for a new card.",
    );
  }
  const draft = status.state === "empty" ? undefined : status.draft;
  const asked = await approvalOf(context, draft);
  const nextStep = sentences(describe(context, cardId, status), approvalText(asked));
  return {
    text: `Status check only -- this call quoted nothing and settled nothing. ${nextStep} card_id belongs to the FX quote card; leave it out to show a card.`,
    data: {
      cardId,
      cardState: CARD_STATES[status.state],
      quote: draft && {
        ...viewOf(draft.details),
        warnings: warningsOf(draft),
        idempotencyKey: status.state === "offered" ? draft.key : undefined,
      },
      instructionRequestReference: draft?.submission?.reference,
      approval: asked,
      serverTime: new Date().toISOString(),
      nextStep,
    },
  };
}

function describe(context: PaymentContext, cardId: string, status: Status): string {
  switch (status.state) {
    case "empty":
      return "No quote from this card is on record.";
    case "offered":
      return status.draft.details.reviewed.failedDryRun
        ? "This card holds a quote that failed its dry run, so the card does not offer to settle it."
        : "This card holds a live quote, with no settlement on record. Only the user settles it, on the card.";
    case "lapsed":
      return "This card's quote has expired, with no settlement on record. A lost record would look the same, so check list_instructions before quoting again.";
    case "in_flight": {
      const where = context.hasTool("get_payment_status")
        ? `get_payment_status with ${cardId} gives the safe next step.`
        : "Check the Sokin portal.";
      return `A settlement from this card is running or has an unknown outcome, so the conversion may exist. Do not quote or settle it again on another card. ${where}`;
    }
    case "submitted": {
      const { reference } = status.draft.submission;
      return `A conversion from this card was already settled as instruction request ${inline(reference)}: submitted, which does not mean completed.${knownOutcomeText(status.draft)} Do not quote or settle it again. ${howToFollow(context, reference)}`;
    }
  }
}
