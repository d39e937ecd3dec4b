import { startUntidyProvider, tokensOf } from "@fintech-mcp/mcp-core/testing/contract";
import { forTest } from "@fintech-mcp/test-support/for-test";
import { expect, it } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { refusal } from "../payments/fixtures.ts";
import { note, startBatches } from "./fixtures.ts";
import { invoices, once, postFile } from "./rows.ts";

const BY_CORPORATE = { corporate_currency_account: undefined, corporate_reference: "CORP-8842" };
const paid = ({ rows }) => rows.map(({ payee, amount, ref }) => `${payee} ${amount} ${ref}`);

it("pays only what is due now, and names the rest before and after", async () => {
  const { create, send, get, sim } = await startBatches();
  const review = await create(`Vendor,Bill no.,Amount,Status,Pay date,Due date,Sort code,Account number
Alder Freight Ltd,B-11,10.00,Approved,,2099-01-01,08-99-99,40001001
Birch Packaging Ltd,B-12,20.00,On hold,,,,
Gone Away Ltd,B-13,30.00,PAID,,,,
Cedar Print Ltd,B-14,40.00,,2099-02-03,,,
Jane Okafor,B-15,50.00,,,,089999,87654321`);
  const leftOut = [
    note("3", /on hold.*Birch Packaging Ltd.*20.00.*B-12/),
    note("4", /as paid.*Gone Away/),
    note("5", /later date.*not scheduled.*Cedar/),
    note("6", /not the saved payee's.*Jane Okafor.*••••4321.*••••6819/),
  ];
  expect(review.data.notes).toEqual([...leftOut, note("2", /Not due yet/)]);
  expect(review.text).toContain(
    "Columns read: “Vendor” as payee, “Bill no.” as reference, “Amount” as amount, “Status” as status",
  );
  expect((await get(review, { line: 4 })).data).toMatchObject({ rows: [], notes: [leftOut[1]] });
  expect((await send(review)).data.notes).toEqual(leftOut);
  expect((await sim.ledger()).requests).toHaveLength(1);
});

it("asks, and finds every other fault, in one call", async () => {
  const { create, call } = await startBatches();
  const csv =
    "Payee,Amount,Ticket,Agreed\nBEN-3401,99999999.00,T-11,1.00\nNobody Ltd,5.00,T-12,2.00\nBEN-3301,6.00,T-13,3.00";
  const { data, text } = await create(csv);
  expect(data).toMatchObject({ state: "refused", batchId: null });
  expect(data.questions).toMatchObject([
    { column: "Ticket", cells: ["T-11", "T-12", "T-13"], proposed: "reference" },
    { column: "Agreed", proposed: "ignore", alternatives: expect.arrayContaining(["amount"]) },
  ]);
  expect(data.notes).toEqual(
    expect.arrayContaining([
      note("3", /No payee.*create_beneficiary/),
      note("4", /no GBP destination.*create_fx_payment_instruction/),
    ]),
  );
  expect(text).toMatch(/more than the available balance|Line 2: .*(funds|balance)/i);
  expect((await call("list_payment_drafts")).data.total).toBe(0);

  const columns = [
    { column: "ticket", meaning: "reference" },
    { column: "Agreed", meaning: "amount" },
  ];
  expect(paid((await create(csv.split("\nNobody")[0], { columns })).data)).toEqual(["BEN-3401 1.00 T-11"]);
  expect((await create("payee,amount\nBEN-3304,5.00", { corporate_currency_account: "CCA-1003" })).text).toMatch(
    /validate_beneficiary passes with beneficiary_id BEN-3304/,
  );
});

it("counts a row that cannot be read towards a shortfall", async () => {
  const { create } = await startBatches();
  const { text } = await create("payee,amount\nBEN-3401,5.00\nNobody Ltd,99999999.00");
  expect(text).toMatch(/No payee[\s\S]*Paying 2 rows takes at least/);
});

it("makes one batch for each currency of a corporate, or none", async () => {
  const { create, send, call, posts } = await startBatches();
  const csv = "payee,amount,currency,ref\nBEN-3401,5.00,GBP,A-1\nBEN-3301,6.00,EUR,A-2\nBEN-3402,£7.00,,A-3";
  expect((await create(csv)).data.notes).toEqual([note("3", /“?EUR.* is not GBP.*corporate_reference/)]);
  expect((await create(`${csv}\nBEN-3403,8.00,EUR,A-4`, BY_CORPORATE)).data.notes).toEqual([
    note("5", /no EUR destination/),
  ]);
  expect((await create("payee,amount\nBEN-3401,5.00", BY_CORPORATE)).data.notes).toEqual([
    note("2", /No currency is given.*CCA-1001/),
  ]);
  expect((await call("list_payment_drafts")).data.total).toBe(0);

  const { data, text } = await create(csv, BY_CORPORATE);
  const batches = [data, ...data.otherBatches];
  expect(batches.map((each) => [each.currency, ...paid(each)])).toEqual([
    ["GBP", "BEN-3401 5.00 A-1", "BEN-3402 7.00 A-3"],
    ["EUR", "BEN-3301 6.00 A-2"],
  ]);
  for (const batch of batches) {
    expect(text).toContain(`batch_id=${batch.batchId}`);
    await send({ data: batch });
  }
  expect(await posts()).toEqual(once(3));
});

it("reads an uploaded workbook, for its user alone", async () => {
  const { call, create, signIn } = await startBatches();
  const sheetOf = (sheet, amount) => ({
    sheet,
    data: [["Run"], ["Supplier", "Amount", "Invoice"], ["Jane Okafor", amount, 1041]],
  });
  const { fileId: file_id, uploadUrl } = (await call("upload_file")).data;
  expect(await create(undefined, { file_id })).toMatchObject(refusal(/no file has arrived/));
  await postFile(uploadUrl, await writeXlsxFile([sheetOf("May", 1), sheetOf("June", 1.1 * 3)]).toBuffer());
  expect(await create(undefined, { file_id })).toMatchObject(refusal(/which sheet/));
  const { data } = await create(undefined, { file_id, sheet: "June" });
  expect([paid(data), data.notes[0].message]).toEqual([
    ["BEN-3302 3.30 1041"],
    expect.stringMatching(/Only the sheet .June/),
  ]);
  const theirs = await (await signIn("colleague")).call("create_payment_batch", {
    corporate_currency_account: "CCA-1001",
    file_id,
  });
  expect(theirs).toMatchObject(refusal(/no file with that file_id/));
});

it("keeps 200 untidy rows under 20,000 tokens, and shows every one", async () => {
  const provider = await forTest(startUntidyProvider((await startBatches()).providerUrl));
  const { create, get, send } = await startBatches({ PROVIDER_URL: provider.url });
  const rows = invoices(200).map((row, at) => `${row.beneficiary},${row.amount},የክፍያ請求書Żół№<b>${100 + at},`);
  const held = Array.from({ length: 200 }, (_, at) => `請求書 ${at},1.00,R-${at},${at % 2 ? "Paid" : "On hold"}`);
  let review = await create(["payee,amount,reference,status", ...rows, ...held].join("\n"));
  while (review.data.state === "checking") review = await create(undefined, { batch_id: review.data.batchId });
  const pages = [review];
  while (pages.at(-1).data.nextLine) pages.push(await get(review, { from_line: pages.at(-1).data.nextLine }));
  expect(pages.flatMap(({ data }) => data.rows.map(({ line }) => line))).toEqual(rows.map((_, at) => at + 2));
  const refused = await create(["payee,amount", ...held.map((row) => `${row.split(",")[0]},x`)].join("\n"));
  for (const result of [...pages, refused, await send(review)]) expect(tokensOf(result)).toBeLessThan(20_000);
}, 120_000);
