import { CARD_MIME_TYPE, type Resource } from "@fintech-mcp/mcp-core";
import { readPage } from "./read-page.ts";

/** By the name of its folder in `widgets/`. */
const CARDS = {
  "payment-review": { title: "Payment review", description: "Approves or cancels a payment, and follows it" },
  "fx-payment-review": { title: "FX payment review", description: "The same for a payment with a conversion" },
  "fx-quote": { title: "FX quote", description: "Quotes and settles a conversion between own accounts" },
  "batch-review": { title: "Batch review", description: "Approves or cancels a batch of payments, and follows it" },
  visualize: { title: "Visualize", description: "Markdown and Mermaid diagrams that the assistant wrote" },
  "cheetah-dash": { title: "Cheetah Dash", description: "An endless runner" },
};

type CardName = keyof typeof CARDS;

export const cardUri = (name: CardName): string => `ui://sokin-mcp/${name}`;

export const cardResources: Resource[] = Object.entries(CARDS).map(([name, facts]) => ({
  ...facts,
  name,
  uri: cardUri(name as CardName),
  mimeType: CARD_MIME_TYPE,
  // Cards draw their own border.
  meta: { ui: { csp: { connectDomains: [], resourceDomains: [] }, prefersBorder: false } },
  read: () => readPage(name),
}));
