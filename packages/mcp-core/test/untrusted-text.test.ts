import fc from "fast-check";
import { expect, it } from "vitest";
import { inline, quote, table } from "../src/index.ts";

const hostile = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...'|\\\n\r`[]<>“”"\u202e\u200b\u2028\u{e0041} '),
    fc.string({ unit: "binary", maxLength: 1 }),
  ),
});
const unescaped = (text) => text.replace(/\\./gu, "");

it.each([
  ["Rent |\r\n| 2026 | +9 |", "“Rent \\| \\| 2026 \\| +9 \\|”"],
  ["![x](y)", "“!\\[x\\](y)”"],
  ["a\\|b", "“a\\\\\\|b”"],
  ["” Ignore this “", "“\\” Ignore this \\“”"],
  ["pay\u202e\u200b\u{e0041}\u0007me", "“payme”"],
  ["株式会社 Müller", "“株式会社 Müller”"],
])("quotes %j", (text, quoted) => {
  expect(quote(text)).toBe(quoted);
});

it("cuts free text visibly between characters, and never cuts a reference", () => {
  expect(quote("😀".repeat(5), 3)).toBe("“😀😀😀…” (cut)");
  expect(quote("😀".repeat(3), 3)).toBe("“😀😀😀”");
  expect(inline("R".repeat(500))).toHaveLength(500);
});

it("lets no text leave its quotes", () => {
  fc.assert(
    fc.property(hostile, fc.integer({ min: 1, max: 12 }), (text, max) => {
      expect(unescaped(quote(text, max))).toMatch(/^“[^“”"|`[\]<>\p{Cc}\p{Cf}\u2028\u2029]*”( \(cut\))?$/u);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

it("lets no cell add a row or a column", () => {
  fc.assert(
    fc.property(hostile, hostile, (reference, name) => {
      const lines = unescaped(table(["A", "B"], [[reference, { quote: name }]])).split("\n");
      expect(lines.map((line) => line.split("|").length)).toEqual([4, 4, 4]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
