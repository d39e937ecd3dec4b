import { readMoney, toDecimal } from "@fintech-mcp/money";
import { describe, expect, it } from "vitest";
import { noteOn, readBooksFile, reconcile } from "../src/reconcile/index.ts";

const OPTIONS = { currency: "GBP", period: { from: "2026-12-01", to: "2026-12-31" } };
const DAY = "2026-12-04";

const entry = (amount, counterparty, description = "", more = {}) => ({
  id: `${counterparty}${amount}`,
  date: DAY,
  amount: readMoney(amount.replace("-", ""), "GBP"),
  direction: amount.startsWith("-") ? "out" : "in",
  treatment: "counted",
  counterparty,
  description,
  ...more,
});
const bankFee = entry("-15.00", "Sokin", "Fees", { fee: true });
const books = (...lines) => ["Date,Name,Memo,Amount", ...lines.map((line) => `${DAY},${line}`)].join("\n");
const run = async (csv, entries = []) => reconcile(await readBooksFile(csv, OPTIONS), entries, OPTIONS);
const statuses = async (lines, entries) =>
  (await run(books(...lines), entries)).findings.flatMap(({ line, status }) => (line ? status : []));
const net = async (csv, entries) => toDecimal((await run(csv, entries)).fileNet);

describe("one amount on one day", () => {
  it("does not match two parties by a month given as the reference", async () => {
    const csv = `Date,Name,Reference,Amount\n${DAY},Alder Ltd,Dec 2026,-500.00`;
    expect((await run(csv, [entry("-500.00", "Birch Ltd", "Dec 2026")])).findings[0].status).toBe("ambiguous");
  });

  it.each([
    ["Alder Ltd", "Rent 12/2026", "Birch Ltd", "Salary 12/2026", "ambiguous"],
    ["Alder Ltd", "2026-12-01", "Birch Ltd", "2026-12-01", "ambiguous"],
    ["Alder Ltd", "PO-1001", "Birch Ltd", "INV-1001", "ambiguous"],
    ["Alder Ltd", "November rent", "Alder Ltd", "December rent", "ambiguous"],
    ["Alder Ltd", "Rent Dec", "Alder Ltd", "December rent", "matched"],
    ["Yunshan Trading", "INV-16003", "上海云杉贸易有限公司", "Invoice 16003", "matched"],
    ["Yunshan Trading", "INV-2026-0042", "上海云杉贸易有限公司", "2026/0042", "matched"],
  ])("%s, %s against %s, %s is %s", async (name, memo, party, description, status) => {
    expect(await statuses([`${name},${memo},-500.00`], [entry("-500.00", party, description)])).toEqual([status]);
  });
});

describe("fees", () => {
  it.each([
    [",Gym membership fee", "ambiguous"],
    [",Wire transfer fee", "matched"],
    ["Bank charges,", "matched"],
    ["Sokin,fee", "matched"],
  ])("%s against the bank's charge is %s", async (text, status) => {
    expect(await statuses([`${text},-15.00`], [bankFee])).toEqual([status]);
  });

  it("adds only the bank's own fee to a payment", async () => {
    const [line, payment] = ["Alder Freight,,-515.00", entry("-500.00", "Alder Freight")];
    expect(await statuses([line], [payment, bankFee])).toEqual(["matched"]);
    expect(await statuses([line], [payment, entry("-15.00", "Town Council", "Parking charge")])).toEqual([
      "only_in_file",
    ]);
    const lines = ["Alder Freight,,-500.00", "Quill Legal,Legal fees,-250.00"];
    expect(await statuses(lines, [entry("-750.00", "Alder Freight")])).toEqual(["only_in_file", "only_in_file"]);
  });
});

describe("a void line", () => {
  const paid = entry("-40.00", "Alder");

  it.each([
    ["Status", "Voided", "Reconciled"],
    ["Status", "DELETED", "AUTHORISED"],
    ["Payment status", "Cancelled on 5 Dec", "Not cancelled"],
    ["Kennzeichen", "Storniert", ""],
    ["Void?", "Y", "N"],
    ["isDeleted", "TRUE", "FALSE"],
    ["Voided on", "2026-12-05", ""],
    ["Memo", "VOID: rent", "Void period rent"],
    ["Memo", "Rent (voided)", "Cancelled: order refund"],
    ["Notes", "**cancelled**", "Cancelled cheque"],
  ])("under %s is marked by %j, and not by %j", async (heading, mark, other) => {
    const csv = `Date,Name,Amount,${heading}\n${DAY},Alder,-40.00,${mark}\n${DAY},Alder,-40.00,${other}`;
    const { findings, difference } = await run(csv, [paid]);
    expect(findings.map((found) => [found.line.line, found.status])).toEqual([
      [2, "only_in_file"],
      [3, "matched"],
    ]);
    expect([noteOn(findings[0]), toDecimal(difference)]).toEqual([expect.stringContaining("as void"), "0.00"]);
  });

  it("leaves its entry only at the bank, and is named there", async () => {
    const { findings, explained } = await run(books("Alder,VOID,-40.00"), [entry("-9.00", "Birch"), paid]);
    expect(findings.map(({ status, voidLine }) => [status, voidLine])).toEqual([
      ["only_in_file", undefined],
      ["only_at_bank", undefined],
      ["only_at_bank", 2],
    ]);
    expect([toDecimal(explained.only_at_bank), toDecimal(explained.only_in_file)]).toEqual(["-49.00", "0.00"]);
  });

  it.each(["-9.00", "-49.00"])("may be in a total of %s or not", async (total) => {
    expect(await net(books("Cafe,,-4.00", "Alder,Void,-40.00", "Inn,,-5.00", `Total,,${total}`))).toBe("-9.00");
  });

  it("need not be readable", async () => {
    expect((await readBooksFile(books("Cafe,,-4.00", "Alder,,VOID"), OPTIONS)).passedOver).toEqual([3]);
  });
});

describe("the file", () => {
  it("keeps payments that look like a balance or a total, and passes over real ones", async () => {
    expect(await net(books("Alder,Closing balance,-300.00", ",Closing balance on invoice 1042,-5.00"))).toBe("-305.00");
    expect(await net(books("Cafe,,-40.00", "Total,,-40.00"))).toBe("-80.00");
    const real = books(",Opening balance at 1 Dec,9.00", "Cafe,,-4.00", "Inn,,-5.00", "Total,,-9.00");
    expect(await net(real)).toBe("-9.00");
  });

  it("refuses an undated payment that equals the lines above it", async () => {
    await expect(run(`${books("Cafe,,-40.00")}\n,Alder,INV-1,-40.00`)).rejects.toThrow(/Line 3: .*no date/);
  });

  it("reads the gross amount beside a tax", async () => {
    expect(await net(`Date,Name,Net amount,VAT,Gross\n${DAY},Shop,-100.00,-20.00,-120.00`)).toBe("-120.00");
  });

  it("refuses unsigned amounts that go both ways", async () => {
    const entries = [entry("-40.00", "Cafe"), entry("50.00", "Alder")];
    await expect(run(books("Cafe,,40.00", "Alder,,50.00"), entries)).rejects.toThrow(
      /No amount in the file has a sign/,
    );
    expect(await net(books("Alder,,50.00"), entries)).toBe("50.00");
    const amounts = ["1.00", "2.00", "3.00", "4.00"];
    const paid = amounts.map((amount) => entry(`-${amount}`, "Cafe"));
    expect(await net(books(...amounts.map((amount) => `Cafe,,${amount}`)), paid)).toBe("-10.00");
  });

  it("refuses more than 60,000 rows", async () => {
    await expect(run(books("A,,1.00") + `\n${DAY},A,,1.00`.repeat(60_001))).rejects.toThrow(/more than 60,000 rows/);
  });
});
