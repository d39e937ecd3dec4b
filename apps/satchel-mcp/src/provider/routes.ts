import type { Route } from "@fintech-mcp/mcp-core";

/** No description of Satchel's REST API was available, so every route is assumed. `ROUTES_FILE` overrides paths. */
export const routes = {
  accounts: { method: "GET", path: "/accounts", source: "assumed" },
  cards: { method: "GET", path: "/cards", source: "assumed" },
  transactions: { method: "GET", path: "/transactions", source: "assumed" },
  transaction: { method: "GET", path: "/transactions/{id}", source: "assumed" },
  transfer: { method: "POST", path: "/transfers", source: "assumed" },
} satisfies Record<string, Route>;
