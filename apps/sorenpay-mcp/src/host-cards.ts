import { defineCards } from "@fintech-mcp/cards/server";

export const hostCards = defineCards("sorenpay-mcp", new URL("../widgets/", import.meta.url), {
  review: { title: "Review", description: "Confirms or cancels a payment or a change, and follows it" },
});
