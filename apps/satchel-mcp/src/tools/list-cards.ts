import { defineTool, READS, table } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { SatchelContext } from "../context.ts";
import { cursorInput, cursorOutput, inParts } from "../wording/long-lists.ts";
import { groupedCount, inMode, modeField } from "../wording/results.ts";

export const listCards = defineTool({
  name: "satchel_list_cards",
  title: "List cards",
  description:
    "Lists the customer's payment cards with network, masked number, currency and status. Use it to see which cards " +
    "exist or work. This server cannot activate or block a card.",
  annotations: READS,
  input: cursorInput,
  output: z.object({
    cards: z.array(
      z.object({
        id: z.int(),
        name: z.string(),
        number: z.string().describe("Masked"),
        provider: z.string().describe("The card network"),
        currency: z.string(),
        status: z.string().describe("active, inactive, blocked or activation pending; any other is Satchel's own word"),
      }),
    ),
    ...cursorOutput,
    mode: modeField,
  }),
  async run({ cursor }, { satchel, mode }: SatchelContext) {
    return inParts(await satchel.cards(), cursor, ({ rows: cards, note, paging }) => {
      const rows = cards.map((card) => [
        card.id,
        { quote: card.name },
        card.provider,
        card.number,
        card.currency,
        card.status,
      ]);
      const paragraphs = [
        `Found ${groupedCount(paging.count, "card")}.`,
        cards.length > 0 && table(["Id", "Name", "Provider", "Number", "Currency", "Status"], rows),
        note,
      ];
      return inMode(mode, paragraphs, { cards, ...paging });
    });
  },
});
