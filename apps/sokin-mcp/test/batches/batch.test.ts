import { expect, it } from "vitest";
import { PAY, refusal } from "../payments/fixtures.ts";
import { note, startBatches } from "./fixtures.ts";
import { batchCalls, invoices, once } from "./rows.ts";

const OTHER_BANK = [
  { currencyCode: "GBP", paymentRail: "faster_payments", validationStatus: "matched", account_number: "99990000" },
];

it("pays twenty suppliers in two calls, with one look-back in each, and follows them to the end", async () => {
  const { call, create, send, get, sim, posts } = await startBatches();
  const lists = async () => (await sim.get("requests")).filter(({ path }) => path.startsWith("/instructions?")).length;
  await call("search_payments", { corporate_reference: "CORP-8842", payee: "BEN-3302" });
  await sim.delete("requests");
  const review = await create(invoices(20), { payment_purpose: "SUPPLIER_PAYMENT" });
  const totals = { count: 20, amount: "2200.00", fees: "104.00", debit: "2304.00" };
  expect(review.data).toMatchObject({
    state: "ready",
    reviewed: totals,
    submitted: null,
    availableBalance: "247150.00",
  });
  expect(review.text).toMatch(
    /total debit of 2304.00 GBP.*not atomic[\s\S]*••••1001[\s\S]*explicit approval.*payment_count=20/,
  );
  expect([await posts(), await lists()]).toEqual([[], 1]);

  const updates = [];
  const sent = await send(review, {}, { onprogress: ({ progress, total }) => updates.push([progress, total]) });
  expect(sent.data).toMatchObject({ state: "finished", submitted: totals, counts: { submitted: 20 } });
  expect(sent.text).toMatch(/^This call submitted 20 payments[\s\S]*Submitted is not paid/);
  expect([updates.at(-1), await lists()]).toEqual([[20, 20], 2]);
  const { requests } = await sim.ledger();
  for (const [at, { beneficiary, amount, sender_reference }] of invoices(20).entries()) {
    expect(requests.find((each) => each.externalReference === sent.data.rows[at].request).body).toMatchObject({
      beneficiaryReference: beneficiary,
      amount,
      senderReference: sender_reference,
      paymentPurpose: "SUPPLIER_PAYMENT",
    });
  }

  await sim.post(`instructions/${sent.data.rows[0].request}/approve`);
  await sim.post(`instructions/${sent.data.rows[1].request}/reject`, { comment: "Wrong month" });
  const { data, text } = await get(review);
  expect(data.counts).toEqual({ paid: 1, failed: 1, awaiting_approval: 18 });
  expect(data.notes).toEqual([note("2", /Failed.*Wrong month/)]);
  expect(text).toContain("not counting failed or unknown rows: 19 payments of 2098.50 GBP");
  expect((await send(review)).text).toMatch(/^This call submitted 0 payments/);
  expect(await posts()).toEqual(once(20));
  expect((await create(invoices(20))).data).toMatchObject({
    counts: { pending: 1, left_out: 19 },
    reviewed: { amount: "101.50" },
  });
});

it("blocks and is blocked by single and portal payments, before and after the review", async () => {
  const { create, send, single, submit, sim, posts } = await startBatches();
  const rows = invoices(5);
  const inPortal = ({ beneficiary, amount, sender_reference }) =>
    sim.post("portal-payments", {
      instructionType: "Payment",
      corporateCurrencyAccount: "CCA-1001",
      beneficiaryReference: beneficiary,
      amount,
      senderReference: sender_reference,
    });
  await submit(await single({ ...rows[0], amount: "100.5", sender_reference: "inv-1000" }));
  await inPortal(rows[1]);
  const review = await create(rows);
  expect(review.data.notes).toEqual([note("1", /already submitted/), note("2", /already submitted/)]);
  expect(review.text).toContain("Reviewed, without the 2 left out: 3 payments of 310.50 GBP");

  await submit(await single(rows[2]));
  await inPortal(rows[3]);
  const [late, before] = [await single(rows[4]), await posts()];
  expect((await send(review)).data).toMatchObject({
    counts: { left_out: 4, submitted: 1 },
    submitted: { amount: "104.50" },
  });
  expect(await submit(late)).toMatchObject(refusal(/already submitted/));
  expect(await posts()).toEqual([...before, 1]);
});

it("never sends a row that was left out for an unresolved twin, even once the twin is out of the way", async () => {
  const { create, send, single, submit, sim, posts, call } = await startBatches();
  const rows = invoices(2);
  await sim.post("faults", { path: PAY, status: 504 });
  await submit(await single(rows[0]));
  const review = await create(rows);
  expect(review.data.notes).toEqual([note("1", /outcome is unknown/)]);
  expect((await call("list_payment_drafts")).data.drafts).toMatchObject([
    { submissionState: "in_flight" },
    { summary: expect.stringContaining(review.data.batchId), nextStep: expect.stringContaining("with its batch") },
  ]);
  await send(review);
  expect(await posts()).toEqual([1]);
});

it("warns of rows that are alike, but not of one payee's invoices with no reference", async () => {
  const { create } = await startBatches();
  const { data } = await create("payee,amount,ref\nBEN-3401,5.00,A\nBEN-3401,6.00,a\nBEN-3402,5.00\nBEN-3402,6.00");
  expect(data).toMatchObject({ state: "ready", notes: [note("3", /Possible duplicate. It resembles line 2/)] });
});

it("is bound to its owner and to the reviewed figures", async () => {
  const { create, send, as, card, posts } = await startBatches();
  const review = await create(invoices(2));
  for (const change of [{ payment_count: 3 }, { total_amount: "202.01" }])
    expect(await send(review, change)).toMatchObject(refusal(/not those of the batch/));
  for (const role of ["colleague", "stranger"]) {
    const other = batchCalls(await as(role));
    for (const answer of [await other.send(review), await other.get(review)])
      expect(answer).toMatchObject(refusal(/no batch with that batch_id/));
    expect(await other.cancel(review)).toMatchObject(refusal(/nothing was cancelled/));
  }
  expect(await batchCalls(await as("stranger")).create(invoices(1))).toMatchObject(refusal(/not available/));
  expect((await batchCalls(card).create(invoices(1))).text).toMatch(/review card, so do not submit it yourself/);
  expect(await posts()).toEqual([]);
  expect((await send(review, { total_amount: "202" })).data.state).toBe("finished");
});

it("checks the total with fees against the balance, at the review and again before sending", async () => {
  const { create, send, sim, pay, call, posts } = await startBatches();
  const halves = (amount) => invoices(2).map((row) => ({ ...row, amount }));
  expect((await create(halves("123570.00"))).text).toMatch(/^No batch[\s\S]*0.40 GBP more than the available balance/);
  expect((await call("list_payment_drafts")).data.total).toBe(0);
  const review = await create(halves("123569.80"));
  await pay({ amount: "1.00" });
  expect(await send(review)).toMatchObject(refusal(/sent nothing.*6.20 GBP more/));
  await sim.post("accounts/CCA-1001/top-up", { amount: "6.20" });
  expect((await send(review)).data.counts).toEqual({ submitted: 2 });
  expect(await posts()).toEqual(once(3));
});

it("says what it could not check for a login that may only pay", async () => {
  const { create, send, sim, posts } = await startBatches();
  await sim.post("users/owner", { permissions: ["account_read", "instruction_write"] });
  expect((await create([{ beneficiary: "Jane Okafor", amount: "5" }])).data.state).toBe("refused");
  const review = await create(invoices(2));
  expect(review.data.availableBalance).toBe(null);
  for (const words of ["not checked against it", "could not be fully checked", "bank details could not be shown"])
    expect(review.text).toContain(words);
  await send(review);
  expect(await posts()).toEqual(once(2));
});

it("refuses the batch when a row fails validation, and leaves no draft", async () => {
  const { create, call } = await startBatches();
  const { data } = await create([...invoices(2), { beneficiary: "Fabrikam GmbH", amount: "5" }]);
  expect(data).toMatchObject({ state: "refused", notes: [note("3", /BEN-3301.*no GBP destination/)] });
  expect((await call("list_payment_drafts")).data.total).toBe(0);
});

it("holds back a row whose payee changed, and every row once fees rise", async () => {
  const { create, send, get, sim, editPayee, posts } = await startBatches();
  const [first, second] = [await create(invoices(3)), await create(invoices(3, "B").slice(2))];
  await editPayee("BEN-3402", { destinations: OTHER_BANK });
  await send(first);
  expect((await get(first)).data).toMatchObject({
    counts: { awaiting_approval: 2, closed: 1 },
    submitted: { count: 2, amount: "203.00" },
    notes: [note("2", /bank details or status changed/)],
  });
  await sim.post("settings", { paymentFee: "5.21" });
  expect((await send(second)).data.notes).toEqual([note("1", /fees changed for the worse/)]);
  expect(await posts()).toEqual(once(2));
});

it("keeps 200 rows with long names and a warning each small enough for a host", async () => {
  const { create, send, get, editPayee, posts } = await startBatches();
  for (let at = 0; at < 24; at++)
    await editPayee(`BEN-${3401 + at}`, { displayName: `${"Long Name Holdings ".repeat(7)}${at}` });
  async function createWhole(rows) {
    let made = await create(rows);
    while (made.data.state === "checking") made = await create(undefined, { batch_id: made.data.batchId });
    return made;
  }
  await createWhole(invoices(200, "INVOICE-2026").map((row, at) => ({ ...row, amount: `${at}.99` })));
  const review = await createWhole(invoices(200, "INVOICE-2026"));
  expect(review.data.notes.at(-1).message).toMatch(/Possible duplicate. There is no room/);
  expect((await get(review, { line: 200 })).data).toMatchObject({
    rows: [{ name: expect.stringMatching(/Holdings 7$/) }],
    notes: [note("200", /resembles 199.99 GBP/)],
    reviewed: { count: 200 },
  });
  let sent = await send(review);
  while (sent.data.counts.pending) sent = await send(review);
  // At two bytes a token, which is far denser than such text is.
  for (const { text, data } of [review, sent, await get(review)]) {
    expect(Math.max(Buffer.byteLength(text), Buffer.byteLength(JSON.stringify(data)))).toBeLessThan(50_000);
  }
  expect(await posts()).toEqual(once(200));
});

it("stores only so many batches a day that are never submitted", async () => {
  const { create, send } = await startBatches();
  const first = await create(invoices(1));
  for (let count = 1; count < 200; count++) await create(invoices(1, `N${count}`));
  expect((await create(invoices(1, "OVER"))).text).toContain("200 batches in the last 24 hours");
  await send(first);
  expect((await create(invoices(1, "OVER"))).data.state).toBe("ready");
}, 120_000);
