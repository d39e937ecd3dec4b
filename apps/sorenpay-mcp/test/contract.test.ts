import { fileURLToPath } from "node:url";
import { describeServerContract } from "@fintech-mcp/mcp-core/testing/contract";
import { inject } from "vitest";

describeServerContract({
  cli: fileURLToPath(new URL("../dist/cli.js", import.meta.url)),
  redisUrl: inject("redisUrl"),
  read: "get_treasury",
  examples: {
    get_treasury: {},
    get_recent_activity: { limit: 10 },
    list_cards: { state: "frozen" },
    list_agents: {},
    list_checkout_sessions: { status: "awaiting_payment", limit: 10 },
    summarize_activity: { from: "2000-01-01", to: "2999-12-31", group_by: "counterparty" },
  },
});
