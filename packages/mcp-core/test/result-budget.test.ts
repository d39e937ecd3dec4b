import { createHash } from "node:crypto";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, it, vi } from "vitest";
import { fitPage, table, withinBudget } from "../src/index.ts";
import { estimateTokens } from "../src/tool/token-estimate.ts";

const bytes = (seed) => createHash("sha512").update(String(seed)).digest();
const drawn = (first, count) => (seed) =>
  String.fromCodePoint(...[...bytes(seed)].map((byte, index) => first + ((byte * 251 + index * 7919) % count)));

const TEXTS = {
  English: (n) => `Payment to Birch Packaging Ltd for invoice INV-${2500 + n}, second reminder`,
  "a bank's capitals": (n) => `SQ *BLUE BTL COFFEE ${n} LDN GB CRD 4421 AMZN MKTP`,
  Polish: (n) => `Przelew za fakturę ${n}, Przedsiębiorstwo Usługowe Szczęśliwy Żółw`,
  Finnish: (n) => `Lasku ${n} Rakennusliike Koskelainen ja Hietaniemi, maanrakennusurakan ennakkomaksu`,
  Russian: (n) => `Оплата по счёту №${n} за транспортные услуги, без НДС`,
  Japanese: (n) => `請求書${n}番のお支払い、株式会社髙橋鐵工所`,
  Amharic: (n) => `የክፍያ መጠየቂያ ${n} ለአዲስ አበባ ንግድ ድርጅት`,
  hex: (n) => `0x${bytes(n).toString("hex")}`,
  base64: (n) => bytes(n).toString("base64"),
  numbers: (n) => bytes(n).join(" "),
  "small letters": drawn(97, 26),
  capitals: drawn(65, 26),
  "any ASCII": drawn(32, 95),
  marks: drawn(33, 15),
  "rare Chinese": drawn(0x3400, 6000),
  emoji: drawn(0x1f300, 700),
};

const rowsOf = (text, length) =>
  Array.from({ length }, (_, n) => ({ id: bytes(n).toString("hex", 0, 12), amount: `${n * 37}.50`, note: text(n) }));
const render = (rows) => ({
  text: table(
    ["Id", "Amount", "Note"],
    rows.map(({ id, amount, note }) => [id, amount, { quote: note }]),
  ),
  data: { rows },
});
const tokensOf = ({ text, data }, copies) => countTokens(text) + copies * countTokens(JSON.stringify(data));

describe.each(Object.entries(TEXTS))("rows of %s", (_name, text) => {
  it("are not underestimated", () => {
    const json = JSON.stringify(rowsOf(text, 40));
    expect(estimateTokens(json)).toBeGreaterThanOrEqual(countTokens(json));
    expect(estimateTokens(json)).toBeLessThanOrEqual(Buffer.byteLength(json));
  });

  it.each([true, false])("are cut to a page that is under the limit and not tiny (JSON block: %s)", (jsonBlock) => {
    const rows = rowsOf(text, 600);
    const page = fitPage(rows, render, { jsonBlock }).rows;
    const tokens = tokensOf(render(page), jsonBlock ? 2 : 1);
    expect(page).toEqual(rows.slice(0, page.length));
    expect(tokens).toBeLessThan(19_500);
    expect(tokens).toBeGreaterThan(7_000);
  });
});

it("keeps a small page whole, after rendering it once", () => {
  const rows = rowsOf(TEXTS.English, 25);
  const counted = vi.fn(render);
  expect(fitPage(rows, counted).rows).toEqual(rows);
  expect(counted).toHaveBeenCalledOnce();
});

it("cuts a page of like rows after a few renderings", () => {
  const counted = vi.fn(render);
  const page = fitPage(rowsOf(TEXTS.English, 600), counted).rows;
  expect(counted.mock.calls.length).toBeLessThanOrEqual(3);
  expect(withinBudget(render(page), {})).toBe(true);
  expect(withinBudget(render(rowsOf(TEXTS.English, Math.ceil(page.length * 1.04))), {})).toBe(false);
});

it("stops just before a huge row among small ones", () => {
  const rows = rowsOf((n) => (n === 70 ? "語".repeat(30_000) : "rent"), 100);
  expect(fitPage(rows, render).rows).toHaveLength(70);
});

it("keeps a first row that is too large alone, so that paging moves on", () => {
  const rows = rowsOf(() => "語".repeat(30_000), 3);
  expect(fitPage(rows, render).rows).toHaveLength(1);
});
