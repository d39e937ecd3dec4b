import { defineTool, READS } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { gather } from "../lists/gather.ts";
import { listInput, listOutput } from "../lists/listing.ts";
import { authorization, cards, readAuthorizations } from "../provider/cards.ts";
import { isApproved } from "../provider/intents.ts";
import { recordId, text } from "./write-parameters.ts";

export const listDeclinedAuthorizations = defineTool({
  name: "list_declined_authorizations",
  title: "List declined card purchases",
  description:
    'Lists recent card purchases that were not approved, newest first, with the reason. Use it for "why was the card declined?". It checks one card, or 20 at a time.',
  annotations: READS,
  toolset: "plus",
  scope: "read:cards",
  referenceHint: "Take cardId from list_cards.",
  input: { cardId: text(100).pipe(recordId).optional().describe("Only this card"), cursor: listInput.cursor },
  output: listOutput(authorization.extend({ cardId: z.string(), holderLabel: z.string().nullish() })),
  run: ({ cardId: id, cursor }, context: SorenPayContext) =>
    gather(context, {
      owners: cards,
      noun: "cards",
      id,
      cursor,
      async rowsOf(cardId, card) {
        const declined = (await readAuthorizations(context.request, cardId)).filter((row) => !isApproved(row));
        return { rows: declined.map((row) => ({ ...row, cardId, holderLabel: card?.holderLabel })), complete: false };
      },
      timeOf: (row) => row.createdAt,
      summary: (count) => `Found ${count} declined authorisations.`,
      ifPartial: "SorenPay gives only each card's recent authorisations, so older declines may be missing.",
      freeText: "merchantName, holderLabel and reason",
    }),
});
