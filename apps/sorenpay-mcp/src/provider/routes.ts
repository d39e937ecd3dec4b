import type { Provider, Route } from "@fintech-mcp/mcp-core";

/** The paths are SorenPay's own. Paging by `limit` and `cursor` is assumed, and docs/sorenpay.md says what else is. */
export const routes = {
  treasury: { method: "GET", path: "/api/treasury", source: "documented" },
  cards: { method: "GET", path: "/api/cards", source: "documented" },
  agents: { method: "GET", path: "/api/agents", source: "documented" },
  checkoutSessions: { method: "GET", path: "/api/v1/checkout/sessions", source: "documented" },
  workspaces: { method: "GET", path: "/api/workspaces", source: "documented" },
  card: { method: "GET", path: "/api/cards/{id}", source: "documented" },
  mintCard: { method: "POST", path: "/api/cards", source: "documented" },
  updateCard: { method: "PATCH", path: "/api/cards/{id}", source: "documented" },
  cardholders: { method: "GET", path: "/api/cardholders", source: "documented" },
  updateAgent: { method: "PATCH", path: "/api/agents/{id}", source: "documented" },
  intents: { method: "GET", path: "/api/agents/{id}/intents", source: "documented" },
  submitIntent: { method: "POST", path: "/api/agents/{id}/intents", source: "documented" },
  checkoutSession: { method: "GET", path: "/api/v1/checkout/sessions/{id}", source: "documented" },
  createCheckoutSession: { method: "POST", path: "/api/v1/checkout/sessions", source: "documented" },
  payments: { method: "GET", path: "/api/payments/international", source: "documented" },
  payment: { method: "GET", path: "/api/payments/international/{id}", source: "documented" },
  quote: { method: "POST", path: "/api/payments/international/quote", source: "documented", read: true },
  originatePayment: { method: "POST", path: "/api/payments/international", source: "documented" },
} satisfies Record<string, Route>;

export const provider: Provider = {
  name: "SorenPay",
  defaultUrl: "https://api.sorenpay.com",
  routes,
  retryAfterMs(headers) {
    const waitMs = Number(headers["x-ratelimit-reset-ms"]);
    // The limit is per minute, so nothing longer can be a delay.
    return waitMs >= 0 ? Math.min(waitMs, 60_000) : undefined;
  },
};
