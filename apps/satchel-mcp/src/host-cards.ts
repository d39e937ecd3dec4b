import { defineCards } from "@fintech-mcp/cards/server";

export const hostCards = defineCards("satchel-mcp", new URL("../widgets/", import.meta.url), {
  review: { title: "Review", description: "Confirms or cancels a transfer, and follows it" },
});
