import { policyFile } from "@fintech-mcp/test-support/policy-file";
import { expect, it } from "vitest";
import { catalogueSize, SOKIN_LIMITS, shownToModels } from "../bench/parts/catalogue.ts";

it("Sokin's core catalogue fits 10,000 tokens", async () => {
  const { tools, tokens } = await catalogueSize("sokin-mcp", "core");
  expect(tools).toBe(26);
  expect(tokens).toBeLessThan(10_000);
});

it("Sokin shows a model at most 40 tools in under 9,000 tokens, with everything on", async () => {
  const shown = await shownToModels("sokin-mcp", { POLICY_FILE: await policyFile({ "CORP-8842": {} }) });
  for (const { tokens } of Object.values(shown)) expect(tokens).toBeLessThan(SOKIN_LIMITS.tokens);
  // 2026-07-28 gives every client one list, so a host with no cards also gets the three tools that only a card calls.
  const { "2026-07-28, no cards": unhidden, ...others } = shown;
  for (const { tools } of Object.values(others)) {
    expect(tools).toBeLessThanOrEqual(SOKIN_LIMITS.tools);
    expect(unhidden.tools).toBe(tools + 3);
  }
});
