import { defineTool, READS } from "@fintech-mcp/mcp-core";
import type { SorenPayContext } from "../context.ts";
import { listInput, listOutput, listResult, search, thirdPartyNote } from "../lists/listing.ts";
import { cardholder, cardholders } from "../provider/cards.ts";

export const listCardholders = defineTool({
  name: "list_cardholders",
  title: "List cardholders",
  description: "Lists the people in whose name a card can be issued. A new card needs one's id in live mode.",
  annotations: READS,
  toolset: "plus",
  scope: "read:cards",
  input: { cursor: listInput.cursor },
  output: listOutput(cardholder),
  async run({ cursor }, context: SorenPayContext) {
    const found = await search(cardholders, context, { cursor, query: ["cardholders"] });
    return found.show((listing) =>
      listResult(`Found ${listing.rows.length} cardholders.`, listing, [thirdPartyNote(listing.rows, "name")]),
    );
  },
});
