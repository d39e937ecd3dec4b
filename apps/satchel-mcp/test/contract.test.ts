import { describeServerContract } from "@fintech-mcp/mcp-core/testing/contract";
import { inject } from "vitest";
import { examples } from "./examples.ts";
import { CLI } from "./support/sandbox.ts";

describeServerContract({
  cli: CLI,
  redisUrl: inject("redisUrl"),
  read: "satchel_get_balance",
  prompts: ["month_end_close", "spending_review"],
  stdioEnv: { SCOPES: "satchel:narratives satchel:transfers" },
  examples,
});
