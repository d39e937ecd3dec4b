import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { DAY, MINUTE, PAY, refusal, SLOW_PROCESSING, VALIDATE } from "../payments/fixtures.ts";
import { note, startBatches, startBatchesOnRedis } from "./fixtures.ts";
import { invoices, once } from "./rows.ts";

const LIMITED = (seconds) => ({ status: 429, headers: { "retry-after": `${seconds}` } });

it("waits out a short rate limit, and stops at a long one with a way to go on", async () => {
  const { create, send, get, sim, posts, call } = await startBatches();
  await sim.post("faults", { path: "/instructions", times: 4, ...LIMITED(0) });
  await sim.post("faults", { path: VALIDATE, skip: 12, times: null, ...LIMITED(90) });
  const part = await create(invoices(30));
  expect(part.data).toMatchObject({
    state: "checking",
    reviewed: null,
    counts: { pending: 12, unchecked: 18 },
    notes: [],
  });
  expect(part.data.nextStep).toMatch(/wait 90 seconds.*batch_id=/);
  const guess = { batch_id: part.data.batchId, payment_count: 12, total_amount: "1" };
  expect(await call("submit_payment_batch", guess)).toMatchObject(refusal(/never fully checked/));

  await sim.delete("faults");
  const goOn = () => create(undefined, { batch_id: part.data.batchId });
  const [review] = await Promise.all([goOn(), goOn()]);
  expect(review.data).toMatchObject({ state: "ready", reviewed: { count: 30 } });
  expect((await call("list_payment_drafts")).data.total).toBe(30);

  await sim.post("faults", { path: PAY, times: 3, ...LIMITED(0) });
  await sim.post("faults", { path: PAY, skip: 10, times: null, ...LIMITED(90) });
  const stopped = await send(review);
  expect(stopped.data).toMatchObject({ state: "unfinished", counts: { submitted: 10, pending: 20 } });
  expect(stopped.data.nextStep).toMatch(/wait 90 seconds.*submit_payment_batch/);
  await sim.delete("faults");
  await send(review);
  expect((await get(review)).data).toMatchObject({ state: "finished", notes: [] });
  expect(await posts()).toEqual(once(30));
});

it.each([
  ["its dry runs", "/instructions", VALIDATE],
  ["the list of payees", "/corporate-currency-accounts/", "/beneficiaries"],
])("stops asking for %s once it has answered", async (_what, broken, limited) => {
  const { create, sim, call, requestsOf } = await startBatches();
  await call("list_accounts", { corporate_reference: "CORP-8842" });
  await sim.fault({ path: broken, status: 500, delayMs: 200, times: null });
  await sim.fault({ path: limited, times: null, ...LIMITED(1) });
  const asked = await requestsOf(() => create(invoices(20)));
  expect(asked.some(({ path }) => path.startsWith(limited))).toBe(true);
  expect(await requestsOf(() => sleep(2500))).toEqual([]);
});

it.each(["/instructions", "/beneficiaries/BEN"])("weakens no check when %s is down", async (path) => {
  const { create, send, sim, posts } = await startBatches();
  const review = await create(invoices(20));
  await sim.post("faults", { method: "GET", path, status: 500, times: null });
  expect((await create(invoices(3, "B"))).data).toMatchObject({ state: "checking", counts: { unchecked: 3 } });
  const { data } = await send(review);
  expect(data).toMatchObject({
    counts: { pending: 20 },
    nextStep: expect.stringMatching(/stopped early: API error \(500\)/),
  });
  expect(await posts()).toEqual([]);
});

it("reports lost answers as unknown, finds the one that landed and resends only the other", async () => {
  const { create, send, get, sim, posts, advance } = await startBatchesOnRedis();
  const review = await create(invoices(4));
  await sim.post("faults", { path: PAY, when: "after", status: 504 });
  await sim.post("faults", { path: PAY, status: 504 });
  const { data, text } = await send(review);
  expect(data).toMatchObject({ state: "unfinished", counts: { unknown: 2, submitted: 2 }, submitted: { count: 2 } });
  expect(text).toMatch(/Outcome unknown[\s\S]*Do not report unknown rows as made or as failed/);
  expect((await get(review)).data.counts).toEqual({ unknown: 1, awaiting_approval: 3 });
  await send(review);
  expect(await posts()).toEqual(once(3));
  await advance(10 * MINUTE);
  await get(review);
  expect(await posts()).toEqual(once(3));
  expect((await send(review)).data.state).toBe("finished");
  expect(await posts()).toEqual(once(4));
});

it("shows a request that Sokin rejects after accepting it, and says when it could not look", async () => {
  const { create, send, get, sim, editPayee } = await startBatches();
  await sim.post("settings", { processingMs: MINUTE });
  const review = await create(invoices(2));
  await send(review);
  await sim.post("faults", { path: "/instruction", status: 500, times: null });
  expect((await get(review)).data.notes).toEqual([note("1-2", /could not be read/)]);
  await sim.delete("faults");
  await editPayee("BEN-3401", { status: "deleted" });
  await sim.advance(MINUTE);
  expect((await get(review)).data.rows).toMatchObject([{ state: "failed" }, { state: "awaiting_approval" }]);
});

it("cancels a whole batch, or the rest of one, and lets one expire", async () => {
  const { create, send, get, cancel, sim, posts, advance } = await startBatchesOnRedis();
  const [whole, half, old] = [
    await create(invoices(2)),
    await create(invoices(3, "B")),
    await create(invoices(2, "C")),
  ];
  expect((await cancel(whole)).text).toMatch(/^Batch cancelled. None of its rows was sent/);
  await sim.post("faults", { path: PAY, skip: 1, times: 2, status: 400 });
  expect((await send(half)).data.counts).toEqual({ submitted: 1, pending: 2 });
  expect((await cancel(half)).data.note).toMatch(/too late for 1 row/);
  expect((await send(whole)).data).toMatchObject({ state: "cancelled", counts: { closed: 2 } });
  expect((await send(half)).data).toMatchObject({ state: "cancelled", counts: { closed: 2, submitted: 1 } });
  await advance(DAY);
  await send(old);
  expect((await get(old)).data).toMatchObject({ state: "closed", notes: [note("1-2", /expired/)] });
  expect(await posts()).toEqual([1]);
});

it("gives the references when Redis is lost in mid-batch, and sends nothing more", async () => {
  const { create, send, sim, server, posts } = await startBatchesOnRedis();
  await sim.post("settings", SLOW_PROCESSING);
  const review = await create(invoices(12));
  await sim.post("faults", { path: PAY, when: "after", delayMs: 120_000, times: null });
  const running = send(review);
  await expect.poll(posts, { timeout: 60_000 }).toEqual(once(8));
  await server.stop();
  await sim.post("release");
  const { text } = await running;
  expect(text).toMatch(/records could not be reached/);
  for (const { externalReference } of (await sim.ledger()).requests) expect(text).toContain(externalReference);
  expect(await posts()).toEqual(once(8));
});

it("starts no row once its time is up, and waits for the sends that it began", async () => {
  const { create, send, sim, posts } = await startBatches({ CALL_TIME_LIMIT_MS: "6000" });
  const review = await create(invoices(20));
  await sim.post("faults", { path: PAY, when: "after", delayMs: 2000, times: null });
  const { data } = await send(review);
  const { length: landed } = await posts();
  expect(data.counts).toEqual({ submitted: landed, pending: 20 - landed });
  expect(data.nextStep).toMatch(/^One call had no time.*submit_payment_batch/);
  await sim.delete("faults");
  await send(review);
  expect(await posts()).toEqual(once(20));
});

it("sends no further row once the batch is cancelled in mid-submit", async () => {
  const { create, send, cancel, sim, posts } = await startBatches();
  const review = await create(invoices(12));
  await sim.post("faults", { path: PAY, when: "after", delayMs: 120_000, times: 8 });
  const running = send(review);
  await expect.poll(posts, { timeout: 60_000 }).toEqual(once(8));
  expect((await cancel(review)).text).toMatch(/too late for 8 rows \(lines 1-8\)/);
  await sim.post("release");
  expect((await running).data).toMatchObject({ state: "cancelled", counts: { submitted: 8, closed: 4 } });
  expect(await posts()).toEqual(once(8));
});
