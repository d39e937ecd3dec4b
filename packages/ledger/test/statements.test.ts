import { readMoney, toDecimal } from "@fintech-mcp/money";
import { cursorSource, longWalks } from "@fintech-mcp/pagination";
import { parse as parseCsv } from "csv-parse/sync";
import { CashManagementEndOfDayReport } from "iso20022.js";
import { parse as parseOfx } from "ofx-js";
import { expect, it } from "vitest";
import { ledger, readStatementPart, spreadsheetCsv, statementCamt, statementCsv, statementOfx } from "../src/index.ts";

const MARCH = { from: "2026-03-01", to: "2026-03-31" };
const NAME = 'Müller & <Söhne> "KG"';
const euros = (decimal) => readMoney(decimal, "EUR");
const entry = (day, direction, amount, more = {}) => ({
  account: "A",
  date: `2026-${day}`,
  amount: euros(amount),
  direction,
  treatment: "counted",
  ...more,
});
/** Newest first, with no ids. The three of 9 March are alike in every field. */
const ROWS = [
  entry("04-02", "in", "100"),
  entry("03-20", "in", "5", { reverses: true, counterparty: NAME, description: "=1+1\u0000\n</MEMO>" }),
  ...[1, 2, 3].map(() => entry("03-09", "out", "20.50")),
  entry("03-02", "in", "10"),
];

function read(period, { rows = ROWS, maxEntries = 100, saved, now = "60" } = {}) {
  const account = (balance) => [{ id: "A", currency: "EUR", balance: euros(balance) }];
  const fetchPage = async (cursor = "0") => ({
    rows: [rows[cursor]],
    total: rows.length,
    nextCursor: rows[+cursor + 1] ? `${+cursor + 1}` : null,
  });
  const books = {
    accounts: account("60"),
    accountsNow: async () => account(now),
    entries: () => ({
      ledgers: [ledger({ name: "A", source: cursorSource({ fetchPage }), movementOf: (row) => row })],
    }),
  };
  return readStatementPart(books, period, {
    longWalk: longWalks({ deadline: Date.now() + 60_000 }),
    maxEntries,
    saved,
  });
}

const idsOf = (...parts) => parts.flatMap(({ entries }) => entries.map(({ id }) => id)).sort();

it("writes a CSV whose balance runs from opening to closing, and stays a number when overdrawn", async () => {
  const rows = parseCsv(statementCsv(await read(MARCH)), { columns: true, bom: true });
  expect(rows.map((row) => row.Balance)).toEqual(["16.50", "-4.00", "-24.50", "-45.00", "-40.00"]);
  expect([rows[0]["Opening balance"], rows[4]["Closing balance"], rows[4].Description]).toEqual([
    "6.50",
    "-40.00",
    "'=1+1 </MEMO>",
  ]);
});

it("writes OFX that ofx-js reads", async () => {
  const part = await read(MARCH);
  const { STMTRS } = (await parseOfx(statementOfx(part, new Date()).toString())).OFX.BANKMSGSRSV1.STMTTRNRS;
  const lines = STMTRS.BANKTRANLIST.STMTTRN;
  expect(lines.map(({ TRNAMT }) => TRNAMT)).toEqual(["10.00", "-20.50", "-20.50", "-20.50", "5.00"]);
  expect(lines.map(({ FITID }) => FITID).sort()).toEqual(idsOf(part));
  expect([STMTRS.CURDEF, STMTRS.LEDGERBAL.BALAMT]).toEqual(["EUR", "-40.00"]);
  expect(STMTRS.BALLIST.BAL.map(({ NAME, VALUE, DTASOF }) => [NAME, VALUE, DTASOF])).toEqual([
    ["Opening balance", "6.50", undefined],
    ["Running balance", "16.50", "20260302120000"],
    ["Running balance", "-45.00", "20260309120000"],
    ["Running balance", "-40.00", "20260320120000"],
  ]);
});

it.each([
  ["OFX", statementOfx, /<ACCTID>(.*?)</, 22],
  ["camt.053", statementCamt, /<Acct><Id><Othr><Id>(.*?)</, 34],
])("keeps long account ids apart within the length that %s allows", async (_format, write, pattern, most) => {
  const part = { ...(await read(MARCH)), provider: "Bank" };
  const [one, other] = [1, 2].map(
    (last) => pattern.exec(write({ ...part, account: `${"A".repeat(40)}${last}` }, new Date()))[1],
  );
  expect(one).not.toBe(other);
  expect(one.length).toBeLessThanOrEqual(most);
});

it.each(["=1+1", "+1", "-1", "@A1", " \t=1", "＝1", '"=1'])("keeps %j from being a formula", (text) => {
  const [[first, second]] = parseCsv(spreadsheetCsv([[text, `a;${text}`]]), { bom: true });
  expect([first[0], second.slice(0, 3)]).toEqual(["'", "a;'"]);
});

it("writes camt.053 that iso20022.js reads", async () => {
  const xml = statementCamt({ ...(await read(MARCH)), provider: "Bank" }, new Date()).toString();
  const { balances, entries } = CashManagementEndOfDayReport.fromXML(xml).statements[0];
  const signed = ({ amount, creditDebitIndicator }) => (creditDebitIndicator === "debit" ? -amount : amount);
  expect(balances.map((balance) => [balance.type, signed(balance), balance.date.toISOString().slice(5, 10)])).toEqual([
    ["OPBD", 650, "03-01"],
    ["CLBD", -4000, "03-31"],
    ["ITBD", 1650, "03-02"],
    ["ITBD", -4500, "03-09"],
    ["ITBD", -4000, "03-20"],
  ]);
  expect(entries.map(signed)).toEqual([1000, -2050, -2050, -2050, 500]);
  expect(entries[4]).toMatchObject({ transactions: [{ debtor: { name: NAME } }] });
  expect(xml.match(/<RvslInd>true/g)).toHaveLength(1);
});

it("gives an entry the same id in any period or part, and each twin its own", async () => {
  const whole = await read(MARCH);
  const first = await read(MARCH, { maxEntries: 3 });
  const second = await read(MARCH, { saved: JSON.parse(JSON.stringify(first.next)) });
  expect(new Set(idsOf(whole)).size).toBe(5);
  expect(idsOf(first, second)).toEqual(idsOf(whole));
  expect(idsOf(whole)).toEqual(expect.arrayContaining(idsOf(await read({ from: "2026-03-09", to: "2026-03-09" }))));
  expect(
    [first, second].map(({ from, to, balances }) => [
      from,
      to,
      toDecimal(balances.opening),
      toDecimal(balances.closing),
    ]),
  ).toEqual([
    ["2026-03-09", "2026-03-31", "-4.00", "-40.00"],
    ["2026-03-01", "2026-03-09", "6.50", "-4.00"],
  ]);
});

it.each([
  ["money moved", { now: "61" }, /Money moved/],
  ["a part of a list that is oldest first", { rows: ROWS.toReversed(), maxEntries: 3 }, /newest first/],
  ["an entry with no direction", { rows: [entry("03-02", undefined, "1")] }, /unknown effect/],
])("has no balances after %s", async (_name, options, why) => {
  expect(await read(MARCH, options)).toMatchObject({
    balances: undefined,
    addsUp: false,
    unproved: expect.stringMatching(why),
  });
});
