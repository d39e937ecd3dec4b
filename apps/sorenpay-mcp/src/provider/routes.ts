import type { Provider, Route } from "@fintech-mcp/mcp-core";

/** The paths are SorenPay's own. docs/sorenpay-api.md lists the parameters and fields that are assumed. */
export const routes = {
  treasury: { method: "GET", path: "/api/treasury", source: "documented" },
  cards: { method: "GET", path: "/api/cards", source: "documented" },
  agents: { method: "GET", path: "/api/agents", source: "documented" },
  checkoutSessions: { method: "GET", path: "/api/v1/checkout/sessions", source: "documented" },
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
