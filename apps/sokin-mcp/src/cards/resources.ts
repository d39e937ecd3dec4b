import { defineCards } from "@fintech-mcp/cards/server";

const cards = defineCards("sokin-mcp", new URL("../../widgets/", import.meta.url), {
  "payment-review": { title: "Payment review", description: "Approves or cancels a payment, and follows it" },
  "fx-payment-review": { title: "FX payment review", description: "The same for a payment with a conversion" },
  "fx-quote": { title: "FX quote", description: "Quotes and settles a conversion between own accounts" },
  "batch-review": { title: "Batch review", description: "Approves or cancels a batch of payments, and follows it" },
  upload: { title: "Upload", description: "Takes a file from the user" },
  visualize: { title: "Visualize", description: "Markdown and Mermaid diagrams that the assistant wrote" },
  "cheetah-dash": { title: "Cheetah Dash", description: "An endless runner" },
});

export const { uri: cardUri, resources: cardResources, previewRoutes } = cards;
