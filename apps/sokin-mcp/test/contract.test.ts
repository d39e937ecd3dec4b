import { describeServerContract } from "@fintech-mcp/mcp-core/testing/contract";
import { inject } from "vitest";
import { examples } from "./examples.ts";
import { CLI } from "./support/deployment.ts";
import { NO_DELAYS } from "./support/simulator-client.ts";

describeServerContract({
  cli: CLI,
  redisUrl: inject("redisUrl"),
  read: "list_accounts",
  prompts: ["month_end_close", "supplier_run", "spending_review"],
  textOnly: ["play_cheetah_dash"],
  fullResponseHeaders: { "x-sokin-full-response": "true" },
  withoutDelays: NO_DELAYS,
  examples,
});
