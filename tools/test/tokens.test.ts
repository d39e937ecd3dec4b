import { expect, it } from "vitest";
import { catalogueSize } from "../bench/parts/catalogue.ts";

it("Sokin's core catalogue fits 10,000 tokens", async () => {
  const { tools, tokens } = await catalogueSize("sokin-mcp", "core");
  expect(tools).toBe(26);
  expect(tokens).toBeLessThan(10_000);
});
