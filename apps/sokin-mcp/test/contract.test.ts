import { fileURLToPath } from "node:url";
import { describeServerContract } from "@fintech-mcp/mcp-core/testing/contract";
import { inject } from "vitest";
import { examples } from "./examples.ts";

describeServerContract({
  cli: fileURLToPath(new URL("../dist/cli.js", import.meta.url)),
  redisUrl: inject("redisUrl"),
  read: "list_accounts",
  textOnly: ["play_cheetah_dash"],
  examples,
});
