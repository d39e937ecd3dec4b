import { describeServerContract } from "@fintech-mcp/mcp-core/testing/contract";
import { inject } from "vitest";
import { examples } from "./examples.ts";
import { CLI } from "./support/sandbox.ts";

describeServerContract({
  cli: CLI,
  redisUrl: inject("redisUrl"),
  read: "get_treasury",
  examples,
});
