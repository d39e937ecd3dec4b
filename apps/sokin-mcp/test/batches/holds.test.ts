import { expect, it } from "vitest";
import { DAY, refusal } from "../payments/fixtures.ts";
import { note, startBatches, startBatchesOnRedis } from "./fixtures.ts";
import { invoices, once } from "./rows.ts";

const row = (sender_reference, amount = "75.00") => ({ beneficiary: "BEN-3302", amount, sender_reference });
const idsOf = ({ data }) => data.holds.map(({ id }) => id);

it("refuses a batch that has one invoice twice in two spellings", async () => {
  const { create, call } = await startBatches();
  const { data } = await create([row("INV-1041"), row("INV-1042"), row("#1041")]);
  expect(data).toMatchObject({ state: "refused", notes: [note("3", /same invoice as line 1/)] });
  expect((await call("list_payment_drafts")).data.total).toBe(0);
});

it.each([3, 24, 25, 60])("compares a line with one %i lines above it", async (gap) => {
  const { create } = await startBatches();
  const between = invoices(gap - 1, "OTHER");
  const line = String(gap + 1);
  const retyped = await create([row("INV-77"), ...between, row("#77")]);
  expect(retyped.data).toMatchObject({ state: "refused", notes: [note(line, /same invoice as line 1\b/)] });
  const corrected = await create([row("INV-77"), ...between, row("INV-77", "76.00")]);
  expect(corrected.data.holds).toMatchObject([{ code: "possible_duplicate", lines: line }]);
  expect(corrected.text).toContain("It resembles line 1.");
});

it("leaves out a retyped invoice, keeps a held row out until it is acknowledged, and sends the others", async () => {
  const { create, send, get, pay, posts } = await startBatches();
  await pay({ amount: "75.00", sender_reference: "INV-900" });
  const review = await create([row("1690"), row("1690-2"), row("Invoice 900"), row("900", "80.00"), ...invoices(2)]);
  expect(review.data.counts).toEqual({ pending: 5, left_out: 1 });
  expect(review.data.holds).toMatchObject([
    { code: "possible_duplicate", lines: "2", message: expect.stringContaining("line 1 of this batch") },
    { code: "possible_duplicate", lines: "4" },
  ]);
  for (const id of idsOf(review)) expect(review.text).toContain(id);

  const first = await send(review);
  expect(first.data).toMatchObject({
    state: "unfinished",
    counts: { submitted: 3, pending: 2 },
    holds: review.data.holds,
  });
  await send(review, { acknowledge: idsOf(review).slice(0, 1) });
  expect((await get(review)).data.holds).toEqual(review.data.holds.slice(1));
  expect(await posts()).toEqual(once(5));
});

it("sends both rows of a similar pair at once, when the later one is acknowledged", async () => {
  const { create, send, posts } = await startBatches();
  const review = await create([row("1690"), row("1690-2")]);
  expect((await send(review, { acknowledge: idsOf(review) })).data.state).toBe("finished");
  expect(await posts()).toEqual(once(2));
});

it("pays next month's payroll under the same reference, and nobody again when that call is replayed", async () => {
  const { create, send, sim, posts, advance } = await startBatchesOnRedis();
  await sim.post("corporates/CORP-8842", { requiresApproval: false });
  const payroll = (raise = 0) =>
    invoices(3).map((each, at) => ({ ...each, amount: `${2000 + at * (100 + raise)}`, sender_reference: "SALARY" }));
  const dayAfter = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
  await send(await create(payroll()));
  expect((await create(payroll(), { paid_before: dayAfter(0) })).data.counts).toEqual({ left_out: 3 });
  expect(await create(payroll(), { paid_before: dayAfter(2) })).toMatchObject(refusal(/must not be after today/));

  await advance(30 * DAY);
  expect((await create(payroll())).data.counts).toEqual({ left_out: 3 });
  const nextMonth = () => create(payroll(1), { paid_before: dayAfter(20) });
  const review = await nextMonth();
  expect([review.data.counts, review.data.holds]).toEqual([{ pending: 3 }, undefined]);
  await send(review);
  for (const _ of [1, 2]) {
    expect((await nextMonth()).data.counts).toEqual({ left_out: 3 });
    await advance(30 * DAY);
  }
  expect(await posts()).toEqual(once(6));
});
