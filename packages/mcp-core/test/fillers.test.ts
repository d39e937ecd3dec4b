import { expect, it } from "vitest";
import { z } from "zod";
import { defineTool, READS } from "../src/index.ts";
import { schemaProblems } from "../src/testing/schema-lint.ts";
import { parseArguments } from "../src/tool/arguments.ts";
import { inputSchemaOf } from "../src/tool/json-schemas.ts";

const row = z.strictObject({ payee: z.string(), count: z.int().min(1).optional() });
const tool = defineTool({
  name: "pay",
  title: "Pay",
  description: "Pays.",
  annotations: READS,
  input: {
    side: z.enum(["BUY", "SELL"]).default("SELL"),
    purpose: z.enum(["RENT", "TAX"]).optional(),
    limit: z.int().min(1).default(20),
    repeat_of: z.int().min(1).optional().describe("An earlier payment"),
    retries: z.int().min(0).optional(),
    urgent: z.boolean().optional(),
    day: z.iso.date().optional(),
    note: z.string().optional(),
    rows: z.array(row).optional(),
    details: z.record(z.string(), z.unknown()).optional(),
  },
  run: () => ({ text: "" }),
});
const DEFAULTS = { side: "SELL", limit: 20 };

it("publishes a way to leave each optional parameter unset, and no boolean additionalProperties", () => {
  const schema = inputSchemaOf(tool);
  expect(schema.properties).toMatchObject({
    side: { enum: ["SELL", "BUY"] },
    purpose: { enum: ["unset", "RENT", "TAX"] },
    repeat_of: { minimum: 0 },
    rows: { items: { properties: { count: { minimum: 0 } } } },
  });
  expect(schema.properties.day.format).toBeUndefined();
  expect(JSON.stringify(schema)).not.toMatch(/"additionalProperties":(true|false)/);
});

it("has a lint that finds a boolean additionalProperties at any depth", () => {
  const schema = { type: "array", items: { type: "object", additionalProperties: false } };
  expect([...schemaProblems(schema, "rows")]).toEqual(["rows[] has a boolean additionalProperties"]);
});

it.each([
  { purpose: "unset", limit: 0, repeat_of: 0, day: "", note: "", rows: [], details: {} },
  { repeat_of: "0", rows: "[]", details: "{}" },
  { rows: [{ payee: "", count: 0 }], details: { iban: "", enrolled: false, address: { floor: 0, lines: [] } } },
])("drops the fillers in %j", (given) => {
  expect(parseArguments(tool, given, true)).toEqual({ ok: true, args: DEFAULTS });
});

it.each([
  { retries: 0, urgent: false, note: "unset" },
  { details: { enrolled: false } },
  { rows: [{ payee: "Birch" }, { payee: "" }] },
])("keeps what was meant in %j", (given) => {
  expect(parseArguments(tool, given, true)).toEqual({ ok: true, args: { ...DEFAULTS, ...given } });
});

it.each([{ side: "unset" }, { limit: -1 }, { rows: {} }, { note: 0 }, { day: "2026-02-30" }, { misspelt: "" }])(
  "still refuses %j",
  (given) => {
    expect(JSON.stringify(parseArguments(tool, given, true))).toMatch(new RegExp(`"ok":false.*${Object.keys(given)}`));
  },
);

it("takes only the published fillers in a dialect with strict types", () => {
  expect(parseArguments(tool, { repeat_of: 0, purpose: "unset" }, false)).toEqual({ ok: true, args: DEFAULTS });
  expect(parseArguments(tool, { limit: 0 }, false)).toMatchObject({ ok: false, issues: [{ path: ["limit"] }] });
});
