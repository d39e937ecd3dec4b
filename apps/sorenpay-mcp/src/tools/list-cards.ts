import { defineTool, READS } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { idleAgentNote } from "../lists/idle-agents.ts";
import { listInput, listOutput, listResult, search, thirdPartyNote } from "../lists/listing.ts";
import { type Card, card, cards } from "../provider/cards.ts";

export const listCards = defineTool({
  name: "list_cards",
  title: "List cards",
  description:
    "Lists the workspace's virtual and physical cards, newest first, with holder, state, limits in US cents and allowed merchants. Use it for \"which cards are frozen?\" or to find a card's limit. It never returns a full card number.",
  annotations: READS,
  scope: "read:cards",
  input: {
    ...listInput,
    state: z.enum(["active", "frozen", "shipping", "terminated"]).optional().describe("Only cards in this state"),
  },
  output: listOutput(card),
  async run({ limit, cursor, state }, context: SorenPayContext) {
    const filter = state && ((row: Card) => row.state === state);
    const found = await search(cards, context, { limit, cursor, query: ["cards", state], filter });
    const agentNote = await idleAgentNote(found.rows, context);
    return found.show((listing) => {
      const { rows } = listing;
      return listResult(`Found ${rows.length} cards.`, listing, [
        agentNote(rows),
        rows.some((row) => row.allowedMccs === null) &&
          "allowedMccs: null means that every merchant category is allowed.",
        rows.some((row) => row.allowedMccs === undefined) &&
          "Where allowedMccs is absent, SorenPay did not say which categories are allowed.",
        rows.some((row) => row.allowedMerchants === null) &&
          "A null allowedMerchants means that SorenPay gave no list.",
        rows.some((row) => row.allowedMccs?.length === 0 || row.allowedMerchants?.length === 0) &&
          "An empty allowedMccs or allowedMerchants is taken to mean any, not none; SorenPay does not document this.",
        rows.some((row) => row.perTxnLimitCents === null || row.monthlyLimitCents === null) &&
          "A null limit means that SorenPay reported none, not that the limit is zero.",
        thirdPartyNote(rows, "holderLabel and allowedMerchants"),
      ]);
    });
  },
});
