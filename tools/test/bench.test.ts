import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it, vi } from "vitest";
import { casesOf } from "../bench/parts/tool-cases.ts";

// The tools part calls every tool of every server, which can take longer than the usual limit on a busy machine.
vi.setConfig({ testTimeout: 300_000 });

const MAIN = join(import.meta.dirname, "../bench/main.ts");
const bench = (...args) => promisify(execFile)(process.execPath, ["--import", "tsx", MAIN, ...args]);

it.each([
  ["peers", /\| fastmcp( \| [\d,.]+){6} \|/],
  ["pages", /\| `satchel_list_transactions`, limit 200( \| [\d,.×]+){6} \|/],
  ["payments", /\| This build( \| [\d,]+){5} \|/],
  ["history", /\| Requests to prepare and submit( \| [\d.]+){2} \|/],
  ["start-up", /\| SDK 1\.x( \| [\d,]+){4} \|/],
  ["tools", /\| `list_accounts`( \| [\d,.]+){5} \| 1 \| 1 \|/],
  ["gate", /\| 1,000 \| [\d,]+ \|/],
  ["money", /\| big\.js( \| [\d,]+){3} \|/],
  ["ledger", /\| Statement as OFX( \| [\d,.]+){2} \|/],
  ["reconciliation", /\| A small firm( \| [\d,.%]+){6} \|/],
  ["catalogue", /\| sokin-mcp \| 26 \| [\d,]+ \|/],
])("the %s part gets right replies, and prints its table", async (part, row) => {
  const { stdout } = await bench(part, "--rounds", "1", "--scale", "0.001");
  expect(stdout).toMatch(row);
  expect(stdout).not.toMatch(/NaN|undefined/);
});

it("the tasks part prints a task beside core", async () => {
  const { stdout } = await bench("tasks", "--rounds", "1", "--only", "Sparkle");
  expect(stdout).toMatch(/\| Satchel: Which payments .*\? \| 1( \| [\d,]+){7} \|/);
});

it("refuses a part that does not exist", async () => {
  await expect(bench("everything")).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining("Usage") });
});

it("refuses to leave out a tool that has no example", () => {
  const listed = [{ name: "new_tool", annotations: { readOnlyHint: true }, inputSchema: {} }];
  expect(() => casesOf(listed, {})).toThrow("new_tool has no example");
});

it("refuses to leave out a tool that the server's settings hide", () => {
  expect(() => casesOf([], { mint_card: {} })).toThrow("does not list mint_card");
});

it("stops at a refusal that is not an error", async () => {
  const listed = [{ name: "validate_payment_instruction", annotations: { readOnlyHint: true }, inputSchema: {} }];
  const bytes = JSON.stringify({ id: 1, result: { content: [{ text: "Validation failed" }], isError: false } });
  const [only] = casesOf(listed, { validate_payment_instruction: {} });
  const task = await only.prepare({ prepare: () => async () => ({ id: 1, bytes }) });
  await expect(task()).rejects.toThrow("did not do its work");
});
