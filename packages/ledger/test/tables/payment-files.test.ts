import { describe, expect, it } from "vitest";
import { fitsSavedAccount, readPaymentFile, readPaymentTable } from "../../src/payment-files/index.ts";
import { workbook } from "./workbooks.ts";

const SAVED = ["Ash Ltd", "Bo Lind", "P-1"];

/** Each entry as `payee amount reference`, with what stops it; then each question and each problem with another line. */
async function read(file, given = {}) {
  const answers = Object.entries<string>(given).map(([column, meaning]) => ({ column, meaning }));
  const options = {
    answers,
    quote: (text) => `“${text}”`,
    today: "2026-03-10",
    isPayee: (cell) => SAVED.includes(cell),
  };
  const { entries, questions, otherLines } = readPaymentFile(await readPaymentTable(file, options), options);
  return [
    ...entries.map(({ payees, amount, reference, currencies, leftOut, problems }) =>
      [payees.join("+"), amount, reference, ...new Set(currencies), leftOut?.why, ...problems]
        .filter(Boolean)
        .join(" "),
    ),
    ...questions.map(({ column, answers }) => `? ${column}: ${answers[0]}`),
    ...otherLines.flatMap(({ problem }) => problem ?? []),
  ];
}
const holding = (text) => expect.stringContaining(text);

it.each([
  "Payee,Reference Number,Amount\nAsh Ltd,A-17,1200.50",
  'Payee,Ref no.,Amount\nAsh Ltd,="A-17",1200.50',
  "Beneficiary name,Amount,Beneficiary reference\nAsh Ltd,1200.50,A-17",
  "Employee ID,Employee Name,Gross Pay,PAYE,Pension,Net Pay,Reference\nE7,Ash Ltd,1600.00,300.00,99.50,1200.50,A-17",
  "recipientId,name,recipientDetail,amount,paymentReference,receiverType\n88001,Ash Ltd,ending 4444,1200.50,A-17,INSTITUTION",
  "Supplier,Reference,Date,Due date,Total,Paid,Due\nAsh Ltd,A-17,01/02/2026,28/02/2026,2000.00,799.50,1200.50",
  "Supplier,Invoice,Total,Paid\nAsh Ltd,A-17,2000.00,799.50\nTotal,,2000.00,799.50",
  'Firm\nBills\n\nDate,Transaction Type,Num,Name,Amount,Open Balance\n02/14/2026,Bill,A-17,Ash Ltd,"2,000.00","1,200.50"\nTOTAL,,,,"2,000.00","1,200.50"\n\nTuesday, Mar 10, 2026 08:00 AM',
  "A/C,Name,Date,Ref,Net,VAT,Gross\nASH001,Ash Ltd,01/02/2026,A-17,1000.42,200.08,1200.50",
  "#,Payee,Amount,Invoice,Payment reference\n1,Ash Ltd,1200.50,X-99,A-17",
  "Amount,Reference,FirstName,LastName,CompanyName\n1200.50,A-17,,,Ash Ltd",
  "Zahlungsempfänger;Rechnungsnr.;Betrag;Status\nAsh Ltd;A-17;1.200,50;offen\nSumme;;1.200,50;",
  "Fournisseur;N° de facture;Montant TTC;Payé;Échéance\nAsh Ltd;A-17;1 300,50;100,00;31/03/2026",
  "Proveedor;Número de factura;Importe;Fecha de pago\nAsh Ltd;A-17;1.200,50;2026-03-10",
  "Leverancier\tFactuurnummer\tTe betalen\nAsh Ltd\tA-17\t1200,50",
  "*ContactName,*InvoiceNumber,Total,InvoiceAmountPaid,InvoiceAmountDue,Description,LineAmount,Status\nAsh Ltd,A-17,2000,799.50,1200.50,Oak,1500,Awaiting Payment\nAsh Ltd,A-17,2000,799.50,1200.50,Elm,500,Awaiting Payment",
  "Supplier,Invoice no,Description,Amount\nAsh Ltd,A-17,Oak,1300.50\nAsh Ltd,A-17,Discount,-100.00",
])("finds one payment in %j", async (file) => expect(await read(file)).toEqual(["Ash Ltd 1200.50 A-17"]));

it.each([
  ["Status", "ON HOLD", "on_hold"],
  ["Status", "Hold - ask Bo", "on_hold"],
  ["Statut", "Annulée", "void"],
  ["Where it stands", "Paid", "paid"],
  ["Paid?", "Yes", "paid"],
  ["Approved", "N", "on_hold"],
  ["Date paid", "01/03/2026", "paid"],
  ["Payment method", "Direct Debit", "paid"],
  ["Pay on", "13 March 2026", "later"],
  ["Zahlungsdatum", "11.03.2026", "later"],
])("leaves out %s: %s", async (heading, cell, why) => {
  expect(await read(`Payee,Ref,Amount,${heading}\nAsh Ltd,A-17,5.00,${cell}`)).toEqual([`Ash Ltd 5.00 A-17 ${why}`]);
});

it.each([
  ["Discount", "1.00", "ignore", "already_paid", "4.00 A-17"],
  ["Outstanding", "3.00", "", "ignore", "5.00 A-17"],
  ["Gross", "6.00", "ignore", "amount", "6.00 A-17"],
  ["Notes", "do not pay yet", "remarks", "remarks", "5.00 A-17 on_hold"],
  ["Status", "Ask Bo", "remarks", "remarks", "5.00 A-17"],
  ["Date", "2026-04-01", "payment_date", "payment_date", "5.00 A-17 later"],
  ["Pay date", "02/04/2026", "payment_date:day_first", "payment_date:month_first", "5.00 A-17"],
  ["Checked", "N", "ignore", "pay_if_yes", "5.00 A-17 on_hold"],
  ["Their acct", "12345678", "account_number", "ignore", "5.00 A-17"],
  ["Invoice", "B-20", "", "reference", "5.00 B-20"],
])("asks about %s: %s", async (heading, cell, proposed, answer, result) => {
  const file = `Payee,Ref,Amount,${heading}\nAsh Ltd,A-17,5.00,${cell}`;
  expect((await read(file)).at(-1)).toMatch(proposed ? `? ${heading}: ${proposed}` : /^\? (Amount|Ref): ignore/);
  expect(await read(file, { [heading]: answer })).toEqual([`Ash Ltd ${result}`]);
});

it.each([
  ["Payee,Amount,Details\nAsh Ltd,5.00,A-17", "? Details: reference"],
  ["Who,Amount\nAsh Ltd,5.00", "? Who: payee"],
  ["Payee,Cost\nAsh Ltd,5.00", "? Cost: amount"],
  ["Payee;Amount\nAsh Ltd;1,250", "? Amount: amount:decimal_point"],
  ["Payee,Gross,Tax,Net\nAsh Ltd,6.00,1.00,5.00", "? Net: ignore"],
  ["Payee,Amount\nAsh Ltd,2.48E+03", "scientific notation"],
  ["Payee,Net,VAT\nAsh Ltd,5.00,1.00", "? Net: amount"],
  ["Payee,Amount,Pay date\nAsh Ltd,5.00,next Friday", "is not a date"],
  ["Payee,Amount,Status\nAsh Ltd,5.00,Part paid", "less is due"],
  ["Payee,Amount,Type\nAsh Ltd,5.00,Credit Note", "is not a bill"],
  ["Payee,Amount\nAsh Ltd,5.00\nON HOLD\nBo Lind,6.00", "may be about the rows near it"],
  ["Payee,Amount\nAsh Ltd,5.00\n\nBo Lind;6.00", "amount is missing"],
  ["Payee,Amount,Notes\nAsh Ltd,1,250.00", "one amount or two cells"],
  ["Payee,Amount,Status\nAsh Ltd,5.00,#N/A", "spreadsheet error"],
  ["Payee,Invoice,Memo,Amount\nAsh Ltd,A-17,Oak,5.00\nAsh Ltd,A-17,Elm,5.00", "the bill's or each line's"],
  ["name,amount,amountCurrency,sourceCurrency,targetCurrency\nAsh Ltd,5.00,source,GBP,EUR", "It converts"],
])("does not let %j pass", async (file, said) => expect(await read(file)).toContainEqual(holding(said)));

it("carries every sign of a currency", async () => {
  for (const file of [
    "name,amount,amountCurrency,sourceCurrency,targetCurrency\nAsh Ltd,5,target,GBP,EUR",
    "Payee,Amount,In\nAsh Ltd,5,EUR",
    "Payee,EUR amount\nAsh Ltd,5",
    "All amounts in EUR\nPayee,Amount\nAsh Ltd,5",
    await workbook({
      Run: [
        ["Payee", "Amount"],
        ["Ash Ltd", { value: 5, format: "#,##0.00 [$EUR]" }],
      ],
    }),
  ]) {
    expect(await read(file)).toEqual(["Ash Ltd 5 EUR"]);
  }
});

it("keeps a saved id beside a name, joins a split name, and settles a column as answered", async () => {
  expect(await read("Payee ID,Name,Amount\nP-1,Ash Ltd,5")).toEqual(["P-1+Ash Ltd 5"]);
  expect(await read("Vorname;Name;Betrag\nBo;Lind;5")).toEqual(["Bo Lind 5"]);
  expect(await read("Who;Cost\nAsh Ltd;1.250", { Who: "payee", Cost: "amount:decimal_comma" })).toEqual([
    "Ash Ltd 1250",
  ]);
});

describe("bank details", () => {
  const saved = { accounts: ["01926819"], bankCodes: ["061613"], bics: [] };
  it.each([
    [["1926819"], ["61613"], true],
    [["GB29 NWBK 0616 1301 9268 19"], [], true],
    [["****6819"], ["06-16-13"], true],
    [["11926819"], ["061613"], false],
    [["01926819"], ["061614"], false],
    [["GB29NWBK99999901926819"], [], false],
    [["DE89370400440501926819"], [], false],
  ])("%j at %j: %s", (accounts, bankCodes, fits) => {
    expect(fitsSavedAccount({ accounts, bankCodes, bics: [] }, saved)).toBe(fits);
  });
});

describe("what stands beside the payments", () => {
  it.each([
    ["Payment method", "Cash"],
    ["Payment method", "Cheque"],
    ["Zahlungsart", "Kreditkarte"],
    ["Transaction Type", "Expense"],
    ["Status", "Scheduled"],
  ])("leaves out %s: %s", async (heading, cell) => {
    expect(await read(`Payee,Ref,Amount,${heading}\nAsh Ltd,A-17,5.00,${cell}`)).toEqual(["Ash Ltd 5.00 A-17 paid"]);
  });

  it.each([
    ["Estado", "Pendiente"],
    ["Status", "Overdue 3 days"],
    ["Pay?", "✅"],
    ["Payment method", "BACS"],
    ["Description", "Friday deliveries and waiting time"],
    ["VAT", "0.83"],
  ])("pays %s: %s", async (heading, cell) => {
    expect(await read(`Payee,Ref,Amount,${heading}\nAsh Ltd,A-17,5.00,${cell}`)).toEqual(["Ash Ltd 5.00 A-17"]);
  });

  it.each([
    "only pay 2 for now",
    "pay next Friday",
    "wait for Bo",
    "new bank details 20-11-22 12345678",
    "Credit note for damaged goods",
    "in euros",
    "partly paid",
  ])("asks about the note %j, and then leaves its row out", async (note) => {
    const file = `Payee,Ref,Amount,Notes\nAsh Ltd,A-17,5.00,${note}\nBo Lind,B-20,6.00,thanks`;
    expect(await read(file)).toContain("? Notes: remarks");
    expect(await read(file, { Notes: "remarks" })).toEqual(["Ash Ltd 5.00 A-17 on_hold", "Bo Lind 6.00 B-20"]);
  });

  it.each([
    ["When", "Thursday", "? When: payment_date"],
    ["S/H", "S", "? S/H: ignore"],
    ["Cheque no", "100234", "? Cheque no: hold_if_yes"],
    ["Pay from", "Savings", "? Pay from: ignore"],
    ["Kind", "Credit", "? Kind: type"],
    ["VAT", "1.00", "? Amount: amount"],
  ])("asks about %s: %s", async (heading, cell, question) => {
    expect(await read(`Payee,Ref,Amount,${heading}\nAsh Ltd,A-17,5.00,${cell}`)).toContain(question);
  });

  it("asks about a credit note's number, and reads a status in a reference", async () => {
    const file = "Payee,Invoice,Amount\nAsh Ltd,CN-0012,5.00\nBo Lind,B-20 (PAID),6.00";
    const entries = ["Ash Ltd 5.00 CN-0012", "Bo Lind 6.00 B-20 (PAID) paid"];
    expect(await read(file)).toEqual([...entries, "? Invoice: reference"]);
    expect(await read(file, { Invoice: "reference" })).toEqual(entries);
  });

  it.each([
    ["Payment date: 15/04/2026\nPayee,Amount\nAsh Ltd,5.00", {}, "may be a later day"],
    ["Payee,Amount\nAsh Ltd,5.00\n\nDon't pay Ash until Friday", {}, "about the rows near it"],
    ["| Payee | Amount |\n|---|---|\n| Ash Ltd | 5.00 |\n\nAsh is on hold", {}, "about the rows near it"],
    ["Payee,Quantity,UnitAmount\nAsh Ltd,3,5.00", { UnitAmount: "amount" }, "the price of one"],
    ["Payee,Amount (pence)\nAsh Ltd,500", { "Amount (pence)": "amount" }, "not in whole units"],
  ])("does not let %j pass", async (file, answers, said) => {
    expect(await read(file, answers)).toContainEqual(holding(said));
  });

  it("takes a currency from a section's title, a footer, a word or the total's heading", async () => {
    expect(await read("GBP payments\nPayee,Amount\nAsh Ltd,5\n\nEUR payments\nPayee,Amount\nBo Lind,6")).toEqual([
      "Ash Ltd 5 GBP",
      "Bo Lind 6 EUR",
    ]);
    for (const file of [
      "Payee,Amount\nAsh Ltd,5\n\nAll amounts in euros",
      "Payee,Amount,Unit\nAsh Ltd,5,Euros",
      "Payee,Total (EUR),Amount due\nAsh Ltd,9,5",
    ]) {
      expect(await read(file)).toEqual(["Ash Ltd 5 EUR"]);
    }
  });

  it("reads a report that names each supplier above its bills", async () => {
    const file = `Unpaid Bills
,Transaction Type,Num,Amount,Open Balance
Ash Ltd,,,,
,Bill,1001,15.00,5.00
,Bill,1002,2.00,2.00
Total for Ash Ltd,,,17.00,7.00
Bo Lind,,,,
,Bill,77,9.00,9.00
Total for Bo Lind,,,9.00,9.00
TOTAL,,,26.00,16.00`;
    expect(await read(file)).toEqual(["Ash Ltd 5.00 1001", "Ash Ltd 2.00 1002", "Bo Lind 9.00 77"]);
  });
});

it("refuses a file that is far more than a run of payments before reading it all", async () => {
  const lines = (line, count) => `Payee,Amount\n${`${line}\n`.repeat(count)}`;
  await expect(read(lines("a,1", 20_001))).rejects.toThrow("more than 20,000 rows");
  await expect(read(lines("a".repeat(50_000), 41))).rejects.toThrow("more than 2,000,000 characters");
  await expect(read(lines(",".repeat(200), 800))).rejects.toThrow("more than 150,000 cells");
  const sparse = [["Payee", "Amount"], ...Array(999).fill([]), [...Array(199).fill(null), "x"]];
  await expect(read(await workbook({ Run: sparse }))).rejects.toThrow("more than 150,000 cells");
});

it.each([
  ["PAID\nPayee,Amount\nAsh Ltd,5.00", "about the rows near it"],
  ["Paid bills\nPayee,Amount\nAsh Ltd,5.00", "about the rows near it"],
  ["Payee,Amount\nAsh Ltd,5.00\nFor payment 15 April 2026\nBo Lind,6.00", "may be a later day"],
  ["Payee,Amount due,Paid\nAsh Ltd,5.00,2.00", "? Paid: already_paid"],
  ["Payee,Total,Paid,Amount paid\nAsh Ltd,5.00,1.00,2.00", "? Amount paid: already_paid"],
  ["Payee,Amount due,Paid\nAsh Ltd,5.00,Yes\nBo Lind,6.00,0.00\nP-1,7.00,0.00", "Ash Ltd 5.00 paid"],
  ["Payee,Total,Paid,Balance\nAsh Ltd,5.00,2.00,1.00", "? Balance"],
  ["Payee,Amount,Deductions\nAsh Ltd,5.00,2.00", "? Deductions"],
  ["Payee,Ref,Amount,Remit to\nAsh Ltd,A-17,5.00,Bank 20-11-22 / 12345678", "? Remit to"],
  ["Payee,Amount,Supplier account no\nAsh Ltd,5.00,12345678", "? Supplier account no: account_number"],
  ["Payee,Amount,Billed in\nAsh Ltd,5.00,eur", "Ash Ltd 5.00 EUR"],
  ["Payee,Amount,Sent\nAsh Ltd,5.00,Yes", "? Sent"],
  ["Payee,Amount,Stage\nAsh Ltd,5.00,With Bo", "? Stage: status"],
  ["Payee,Amount,Due date\nAsh Ltd,5.00,PAID", "Ash Ltd 5.00 paid"],
  ["Payee,Amount,Category\nAsh Ltd,5.00,On hold\nBo Lind,6.00,Print", "? Category: remarks"],
])("does not take %j at face value", async (file, said) => expect(await read(file)).toContainEqual(holding(said)));

it.each([
  "Unpaid bills\nPayee,Invoice amount,Amount paid,Balance\nAsh Ltd,9.00,4.00,5.00",
  "Employee,Basic,Overtime,Gross,Tax,NI,Net\nAsh Ltd,7.00,1.00,8.00,2.00,1.00,5.00",
])("asks nothing about %j", async (file) => expect(await read(file)).toEqual(["Ash Ltd 5.00"]));
