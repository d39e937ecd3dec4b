import { describeServerContract } from "@fintech-mcp/mcp-core/testing/contract";
import { describe, inject } from "vitest";
import { app } from "../src/app.ts";
import { examples } from "./examples.ts";
import { CLI, PUBLISHED_CLI } from "./support/sandbox.ts";

describe.each([
  ["spec", CLI],
  ["published", PUBLISHED_CLI],
])("on replies in the %s shape", (_shape, cli) => {
  describeServerContract({
    cli,
    redisUrl: inject("redisUrl"),
    read: "get_treasury",
    prompts: ["month_end_close", "spending_review"],
    examples,
    stdioEnv: { SCOPES: Object.keys(app.scopes).join() },
  });
});
