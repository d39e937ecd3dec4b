import { expect, it } from "vitest";
import { refusal } from "../payments/fixtures.ts";
import { note, startBatches } from "./fixtures.ts";
import { invoices } from "./rows.ts";

it("reads a sheet however it was saved, and accounts for every line", async () => {
  const { create } = await startBatches();
  const sheets = {
    plain: "payee,amount,reference\nBEN-3401,1250.50,A-1\nBEN-3302,20,A-2\n",
    excel:
      '\uFEFFsep=;\r\nMay run;;\r\n;;\r\nInvoice No.;Amount (GBP);Supplier Name\r\nA-1;"£1.250,50";alder freight  ltd\r\n\r\nA-2;20;Jane Okafor\r\n;1.270,50;Total\r\n',
    tabs: "\tBeneficiary\tAMOUNT\tRef\n\tBEN-3401\t1,250.50\tA-1\n\tben-3302\t20.00\tA-2\n\t\t1,270.50\t",
    both: 'Payee ID, Name, Amount, Currency, Reference, Notes\rBEN-3401, Alder Freight Ltd, "1,250.50", GBP, A-1, "two\rlines, ""quoted"""\rBEN-3302, , 20.00, gbp, A-2, 5" pipe',
  };
  const read = {};
  for (const [name, csv] of Object.entries(sheets)) {
    const { data } = await create(csv);
    expect(data.rows, name).toMatchObject([
      { payee: "BEN-3401", amount: "1250.50", ref: "A-1" },
      { payee: "BEN-3302", amount: "20.00", ref: "A-2" },
    ]);
    read[name] = [
      ...data.rows.map(({ line }) => line),
      ...data.notes.map(({ lines, message }) => `${lines} ${message}`),
    ];
  }
  expect(read).toEqual({
    plain: [2, 3],
    excel: [5, 7, "2 Above the header, so not a payment. “May run”", "8 A total, so not a payment."],
    tabs: [2, 3, "4 A total, so not a payment."],
    both: [2, 4],
  });
});

it("refuses every doubtful row at once, with its line, its value and the fix, and prepares nothing", async () => {
  const { create, call, editPayee } = await startBatches();
  await editPayee("BEN-3403", { displayName: "Alder Freight Ltd" });
  const bad = [
    ["BEN-3402,1.250,A", /“1.250” could mean 1250 or 1.25. Write/],
    ["BEN-3402,-5.00,J", /-5.00 is negative/],
    ["BEN-3402,5.0055,K", /more than two decimal places/],
    ["BEN-3402,5.00 CR,L", /“5.00 CR” is not a number/],
    ["BEN-3402,€5.00,M", /“€” is not GBP/],
    ["Nobody,5k,1234567890123456789", /not a number.*No payee.*at most 18/],
    ["BEN-3402,1,250", /“1,250” could be one amount or two cells/],
    ["BEN-3402,12,50,B", /“12,50” could be one amount or two cells/],
    ["Alder Freight Ltd,5.00,C", /fits 2 payees: BEN-3401 .* or BEN-3403 .*reference instead/],
    ["Birch Prnt,5.00,D", /“Birch Prnt”.*Did you mean BEN-3407/],
    ["Old Mill Stationers,5.00,E", /No payee/],
    [",5.00,F", /payee is missing/],
    ["BEN-3402,,G", /amount is missing/],
    ["BEN-3402,0.00,H", /“0.00”: amount must be greater than zero/],
    ["BEN-3402,5.00,1234567890123456789", /“1234567890123456789”: sender_reference must be at most 18/],
    ["BEN-3402,5.00,1.23457E+11", /spreadsheet shortened/],
    ["BEN-3402,5.00,I,extra", /more cells than headings, from “extra”/],
    ["Jane Okafor,7.0,inv-1", /same payee, amount and reference as line 2/],
  ];
  const { data, text } = await create(
    ["payee,amount,ref", "BEN-3302,7.00,INV-1", ...bad.map(([row]) => row)].join("\n"),
  );
  expect(data).toMatchObject({ state: "refused", batchId: null, reviewed: null });
  expect(data.notes).toEqual(bad.map(([, why], at) => note(`${at + 3}`, why)));
  expect(text).toMatch(/^No batch was prepared.*18 rows[\s\S]*- Line 3: Refused. The amount “1.250”/);
  expect((await call("list_payment_drafts")).data.total).toBe(0);
});

it("refuses a wrong total, another currency, cells that disagree and a payee called Total", async () => {
  const { create, editPayee } = await startBatches();
  await editPayee("BEN-3410", { displayName: "Sum" });
  for (const [csv, line, why] of [
    ["payee,amount\nBEN-3401,5.00\nTotal,15.00", "3", /add up to 5.00. Check that no row is missing/],
    ["payee,amount\nBEN-3401,5.00\nBEN-3402,5.00\n,7.00", "4", /no payee, and as a total/],
    ["payee,amount\nBEN-3401,5.00\nSum,5.00", "3", /a total or the payee/],
    ['payee,amount,notes\nBEN-3401,5.00,"12 inch\nBEN-3402,6.00,pipe"', "2", /runs on into “BEN-3402,6.00,pipe”/],
    ["payee,Amount EUR\nBEN-3401,5.00", "2", /“EUR” is not GBP/],
    ["payee,amount,ccy\nBEN-3401,5.00,USD", "2", /“USD” is not GBP/],
    ["payee id,name,amount\nBEN-3401,Jane Okafor,5.00", "2", /different payees/],
    ["payee,amount,purpose\nBEN-3401,5.00,pallets", "2", /“pallets” is not one of Sokin's/],
  ]) {
    expect((await create(csv)).data.notes).toEqual([note(line, why)]);
  }
  const yen = await create([{ beneficiary: "BEN-3306", amount: "¥100.50" }], {
    corporate_currency_account: "CCA-1004",
  });
  expect(yen.data.notes).toEqual([note("1", /whole number/)]);
});

it("refuses a file that cannot be read as a whole", async () => {
  const { create } = await startBatches();
  expect(await create("BEN-3401,5.00")).toMatchObject(refusal(/no header line/));
  expect(await create('payee,amount\nBEN-3401,5.00\n"BEN-3402,5.00\nBEN-3403,5.00')).toMatchObject(
    refusal(/Line 3 .* never closed/),
  );
});

it("refuses too many rows, no rows and two kinds of rows without asking Sokin", async () => {
  const { create, requestsOf } = await startBatches();
  const seen = await requestsOf(async () => {
    expect(await create(invoices(201))).toMatchObject(refusal(/at most 200 payments/));
    expect(await create("payee,amount\n")).toMatchObject(refusal(/no payments/));
    expect(await create(invoices(1), { csv: "payee,amount" })).toMatchObject(refusal(/exactly one/));
  });
  expect(seen).toEqual([]);
});
