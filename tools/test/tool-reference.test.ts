import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { z } from "zod";
import { pagePath, referencePage } from "../reference/reference-page.ts";
import { rowsOf } from "../reference/schema-rows.ts";
import { packagesIn } from "../release/workspace.ts";

test.each(packagesIn("apps"))("$name's tool reference is what the server lists", async (app) => {
  expect(await readFile(pagePath(app), "utf8"), "run `npm run docs:tools`").toBe(await referencePage(app));
});

test("every field gets a row, inside arrays, maps and nullable objects too", () => {
  const schema = z.object({
    limit: z.number().min(1).default(20).describe("Up to <n> rows"),
    rows: z.array(z.object({ state: z.enum(["open", "shut"]), payee: z.object({ name: z.string() }).nullable() })),
    totals: z.record(z.string(), z.object({ net: z.string().optional() })),
  });
  expect(rowsOf(z.toJSONSchema(schema, { io: "input" })).map(Object.values)).toEqual([
    ["limit", "number", false, "Up to \\<n> rows (at least `1`, default `20`)"],
    ["rows", "array of object", true, ""],
    ["rows[].state", "`open`, `shut`", true, ""],
    ["rows[].payee", "object or null", true, ""],
    ["rows[].payee.name", "string", true, ""],
    ["totals", "object", true, ""],
    ["totals.*.net", "string", false, ""],
  ]);
});
