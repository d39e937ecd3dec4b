import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  columnNamed,
  columnsOf,
  dateOrderOf,
  decimalMarkOf,
  headingReader,
  readAmount,
  readDate,
  readTable,
} from "../../src/tables/index.ts";
import { edited, workbook } from "./workbooks.ts";

const readHeading = headingReader({ name: "name", amount: "amount, betrag", reference: "invoice no" });
const options = {
  isHeader: (cells) => cells.some((cell) => readHeading(cell)?.meaning === "amount"),
  needs: "an amount",
};
const read = (file, more = {}) => readTable(file, { ...options, ...more });
const linesOf = ({ rows }) => rows.map(({ line, kind, cells }) => `${line} ${kind} ${cells.join("¦")}`);

describe("text", () => {
  it.each([
    ['Name,Amount\n"Ash, B",="007"', ["2 data Ash, B¦007"]],
    ["\uFEFFsep=;\r\nMay;\r\n\r\nName;Betrag\r\nAsh;1,5\r\nSumme;1,5", ["5 data Ash¦1,5", "6 total Summe¦1,5"]],
    ["Name\tAmount\n\t5\nName\tAmount\nAsh\t6", ["2 text ¦5", "4 data Ash¦6"]],
    [
      "Here:\n\n| Name | Amount |\n|:--|--:|\n| A\\|B | `5` |\n| **Total** | **5** |\nBye, now",
      ["5 data A|B¦5", "6 total Total¦5"],
    ],
    ["Name | Amount\n--- | ---\nAsh | 5 | 6", ["3 data Ash¦5¦6"]],
    ["Pay these:\n```csv\nName,Amount\nAsh,5\n```\nThanks, Bo", ["4 data Ash¦5"]],
    [
      "Name,Amount\nAsh,5\nAsh Total,5\nTotal Energies,6",
      ["2 data Ash¦5", "3 total Ash Total¦5", "4 data Total Energies¦6"],
    ],
  ])("reads %j as text and as bytes", async (text, lines) => {
    expect(linesOf(await read(text))).toEqual(lines);
    expect(linesOf(await read(Buffer.from(text)))).toEqual(lines);
  });

  it("accounts for the lines that are not rows", async () => {
    const { passedOver } = await read("Hello\n```\nMay\nName,Amount\nName,Amount\n```\nAsh,5");
    expect(passedOver.map(({ line, why }) => `${line} ${why}`)).toEqual([
      "1 outside_table",
      "7 outside_table",
      "3 above_header",
      "5 header_again",
    ]);
  });

  it.each([
    ["no header", "Ash,5", /no header line that names an amount/],
    ["an open quote", 'Name,Amount\n"Ash,5\nBo,6', /Line 2 opens a quote/],
    ["another encoding", Buffer.from("Name,Amount\nAsh,£5", "latin1"), /Save it as CSV UTF-8/],
    ["many rows", `Name,Amount${"\n".repeat(100_002)}`, /100,000 rows/],
    ["many columns", `Name,Amount${",x".repeat(300)}`, /250 columns/],
    ["many bytes", Buffer.alloc(10_000_001), /10,000,000 bytes/],
  ])("refuses %s", (_, file, why) => expect(read(file)).rejects.toThrow(why));
});

describe("workbooks", () => {
  const plain = [
    ["Name", "Amount"],
    ["Ash", 5],
  ];

  it("reads cells as a person sees them", async () => {
    const file = await workbook({
      Notes: [["Read me"]],
      Run: [
        ["May"],
        [],
        ["Name", "Amount", "Ref", "Day"],
        ["Ash", 0.1 + 0.2, { value: 42, format: "00000" }, { value: new Date("2026-03-01"), format: "dd/mm/yyyy" }],
        ["Bo", { value: 1.125, format: "[$€-407]#,##0.00" }, 1234567890123456, { type: "Formula", value: "A1" }],
      ],
    });
    const table = await read(file);
    expect(linesOf(table)).toEqual(["4 data Ash¦0.3¦00042¦2026-03-01", "5 data Bo¦1.1250 €¦1.23457E+15¦#UNCALCULATED"]);
    expect(table).toMatchObject({ sheet: "Run", otherSheets: ["Notes"] });
  });

  it("keeps errors and hidden rows in sight", async () => {
    const file = edited(await workbook({ Run: plain }), (xml) =>
      xml.replace('<row r="2"', '$& hidden="1"').replace(/<c r="A2".*?<\/c>/, '<c r="A2" t="e"><v>#N/A</v></c>'),
    );
    expect((await read(file)).rows).toEqual([{ line: 2, kind: "data", cells: ["#N/A", "5"], isHidden: true }]);
  });

  it("does not choose among sheets", async () => {
    const file = await workbook({ May: plain, June: [plain[0], ["Bo", 6]] });
    await expect(read(file)).rejects.toThrow(/which sheet.*"May" or "June"/);
    expect(linesOf(await read(file, { sheet: "june" }))).toEqual(["2 data Bo¦6"]);
  });

  it.each([
    ["a far row", (xml) => xml.replace('<row r="2"', '<row r="900000000"'), /limit/],
    ["a far column", (xml) => xml.replace('r="B2"', 'r="XFD2"'), /250 columns/],
    ["a packed flood", (xml) => xml + " ".repeat(41_000_000), /when unpacked/],
    ["broken XML", (xml) => xml.slice(0, -30), /damaged/],
  ])("refuses %s", async (_, edit, why) => {
    await expect(read(edited(await workbook({ Run: plain }), edit))).rejects.toThrow(why);
  });
});

it("judges columns by heading and by cells", async () => {
  const table = await read(
    "Invoice #,Betrag in EUR,,When,X,X\nA-1,5,EUR,1 Mar 2026,12,DE89370400440532013000\nA-2,6.50,EUR,,13,",
  );
  const columns = columnsOf(table, readHeading);
  expect(columns.map(({ name, meaning, currency, content }) => [name, meaning, currency, content].join())).toEqual([
    "Invoice #,reference,,codes",
    "Betrag in EUR,amount,EUR,amounts",
    "column C,,,currencies",
    "When,,,dates",
    "column E,,,whole_numbers",
    "column F,,,ibans",
  ]);
  expect(columnNamed(columns, "when")).toBe(columnNamed(columns, "Column D"));
});

describe("amounts", () => {
  it.each([
    [["1,250.5"], "1250.5"],
    [["1\u202f250,50"], "1250.50"],
    [["1'250.00"], "1250.00"],
    [["1,25,000.00"], "125000.00"],
    [["125.5000"], "125.50"],
    [["(5.00)"], "-5.00"],
    [["75,-"], "75"],
    [["£1,250"], "1250"],
    [["1,250", "9.40"], "1250"],
    [["1.250", "9,40"], "1250"],
    [["1,250", "75"], "two_ways"],
    [["1.250", "9.40"], "two_ways"],
    [["1,250", "9.40", "9,40"], "two_ways"],
    [["£1.250"], "two_ways"],
    [["1000,000", "9.40"], "two_ways"],
    [["1.2E+03"], "not_a_number"],
    [["12,50.00"], "not_a_number"],
    [["12 50"], "not_a_number"],
    [["0.5099999999999999999999"], "not_a_number"],
  ])("reads the first of %j as %s", (cells, expected) => {
    const amount = readAmount(cells[0], decimalMarkOf(cells));
    expect(amount.problem ?? amount.decimal).toBe(expected);
  });

  it("reads back what any of these locales writes", () => {
    const locale = fc.constantFrom("en-GB", "de-DE", "fr-FR", "de-CH", "en-IN", "nl-NL", "sv-SE", "es-ES");
    const property = fc.property(locale, fc.bigInt(100n, 10n ** 14n), fc.constantFrom("", "-"), (name, cents, sign) => {
      const decimal = sign + String(cents).replace(/..$/, ".$&");
      const written = new Intl.NumberFormat(name, { style: "currency", currency: "EUR" }).format(decimal as never);
      expect(readAmount(written)).toMatchObject({ decimal });
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

it.each([
  [["2026-03-01T23:00:00Z"], ["2026-03-01"]],
  [["20260301"], ["2026-03-01"]],
  [["01/03/26"], ["2026-03-01", "2026-01-03"]],
  [["01/03/2026", "13/03/2026"], ["2026-03-01"]],
  [["01/03/2026", "03/13/2026"], ["2026-01-03"]],
  [["1.3.2026"], ["2026-03-01"]],
  [["1. März 2026"], ["2026-03-01"]],
  [["1er août 2026"], ["2026-08-01"]],
  [["1 de enero de 2026"], ["2026-01-01"]],
  [["Sunday, Mar 01, 2026 09:12 AM"], ["2026-03-01"]],
  [["31/02/2026"], []],
  [["next Friday"], []],
])("reads the first date of %j as %j", (cells, days) => expect(readDate(cells[0], dateOrderOf(cells))).toEqual(days));
