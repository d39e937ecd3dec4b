import { connectStdio } from "@fintech-mcp/mcp-core/testing";
import { expect, it, onTestFinished } from "vitest";
import { catalogueSize, tokensIn } from "../bench/parts/catalogue.ts";
import { cliOf } from "../confined/server.ts";

it("Sokin's core catalogue fits 10,000 tokens", async () => {
  const { tools, tokens } = await catalogueSize("sokin-mcp", "core");
  expect(tools).toBe(26);
  expect(tokens).toBeLessThan(10_000);
});

it.each([
  ["get_account_ledger", { account_reference: "CCA-1001" }],
  ["list_instructions", { corporate_reference: "CORP-8842" }],
  ["list_financial_institution_branches", { financial_institution_id: 1 }],
])("the largest full page of %s fits a host's 25,000 tokens", async (name, args) => {
  const { call, close } = await connectStdio(cliOf("sokin-mcp"));
  onTestFinished(close);
  const { text, data } = await call(name, { ...args, limit: 100 }, { meta: { "sokin.com/full-response": true } });
  expect(data.data).toHaveLength(100);
  expect(tokensIn(text + JSON.stringify(data))).toBeLessThan(25_000);
});
