import { expect, it } from "vitest";
import { DAY, PAY, refusal, VALIDATE } from "../payments/fixtures.ts";
import { note, startBatches, startBatchesOnRedis } from "./fixtures.ts";
import { invoices, once } from "./rows.ts";

const LIMITED = { status: 429, headers: { "retry-after": "2" } };
const PATIENT = { timeout: 60_000 };

const countOf = (sim, path) => async () => (await sim.get("requests")).filter((each) => each.path === path).length;

it.each([
  ["wait out a rate limit on their sends", { path: PAY, times: 8, ...LIMITED }],
  ["are on the wire, and are then refused", { path: PAY, times: 8, delayMs: 120_000, ...LIMITED }],
  ["are in their last checks", { path: VALIDATE, times: 8, delayMs: 120_000 }],
])("sends no row of a batch that is cancelled while the first rows %s", async (_when, fault) => {
  const { create, send, get, cancel, call, sim, posts } = await startBatches();
  const rows = invoices(20);
  const review = await create(rows);
  const { drafts } = (await call("list_payment_drafts", { limit: 50 })).data;
  await sim.delete("requests");
  await sim.fault(fault);
  const running = send(review);
  await expect.poll(countOf(sim, fault.path), PATIENT).toBeGreaterThanOrEqual(8);
  await cancel(review);
  await sim.post("release");
  await running;

  const first = drafts.find(({ summary }) => summary.includes(rows[0].sender_reference));
  const { beneficiary, ...row } = rows[0];
  const alone = { ...row, beneficiary_reference: beneficiary, corporate_currency_account: "CCA-1001" };
  expect(await call("submit_payment_instruction", { ...alone, idempotency_key: first.idempotencyKey })).toMatchObject(
    refusal(/it was cancelled/),
  );
  expect((await get(review)).data).toMatchObject({ state: "cancelled", counts: { closed: 20 } });
  expect(await posts()).toEqual([]);
});

it("searches Sokin again before it retries a row after a rate limit", async () => {
  const { create, send, sim, posts } = await startBatches();
  const [row] = invoices(1);
  const review = await create([row]);
  await sim.fault({ path: PAY, ...LIMITED });
  const running = send(review);
  await expect.poll(countOf(sim, PAY), PATIENT).toBe(1);
  const inPortal = await sim.api("POST", PAY, {
    idempotencyKey: crypto.randomUUID(),
    corporateCurrencyAccount: "CCA-1001",
    beneficiaryReference: row.beneficiary,
    amount: row.amount,
    senderReference: row.sender_reference,
  });
  expect(inPortal.status).toBe(202);
  expect((await running).data.counts).toEqual({ left_out: 1 });
  expect(await posts()).toEqual([1]);
});

it("is too late for a batch that was sent in full, and changes nothing", async () => {
  const { create, send, get, cancel } = await startBatches();
  const review = await create(invoices(3));
  await send(review);
  const before = (await get(review)).data;
  expect(await cancel(review)).toMatchObject(refusal(/too late to cancel/));
  expect((await get(review)).data).toEqual({ ...before, state: "finished" });
});

it("calls rows unknown when Redis is flushed in mid-batch, and then finds those that Sokin has", async () => {
  const { create, send, get, sim, redis, posts } = await startBatchesOnRedis();
  const review = await create(invoices(30));
  await sim.fault({ path: PAY, skip: 10, when: "after", delayMs: 120_000, times: 8 });
  const running = send(review);
  await expect.poll(posts, PATIENT).toEqual(once(18));
  await redis.flushall();
  await sim.post("release");
  const { data } = await running;
  expect(data.counts).toEqual({ unknown: 22, submitted: 8 });
  expect(data.notes).toEqual([note(expect.any(String), /lost its record/)]);
  expect((await get(review)).data.counts).toEqual({ awaiting_approval: 18, unknown: 12 });
  expect(await posts()).toEqual(once(18));
});

it("knows that a row which lapsed while the records were whole was never sent", async () => {
  const { create, send, get, sim, redis, advance } = await startBatchesOnRedis();
  const review = await create(invoices(2));
  await sim.fault({ path: PAY, status: 400, times: 2 });
  await send(review);
  await advance(2 * DAY);
  await redis.del(await redis.keys("*:draft:*"));
  expect((await get(review)).data.counts).toEqual({ closed: 2 });
});
