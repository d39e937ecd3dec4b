import { expect, it } from "vitest";
import { startBatches } from "./fixtures.ts";
import { invoices, once } from "./rows.ts";

const MAX_CALLS = 30;

/** One call has time for a small part of this account's history. */
async function startBusy(settings = {}) {
  const started = await startBatches({ CALL_TIME_LIMIT_MS: "3000" });
  await started.sim.post("settings", settings);
  await started.sim.post("accounts/CCA-1001/instructions", { count: 2000, days: 3650 });
  await started.sim.fault({ path: "/instructions", delayMs: 100, times: null });
  return started;
}

/** Calls again for as long as the answer advises it. */
async function whileAdvised(advice: RegExp, call) {
  let result = await call();
  expect(result.text).toMatch(advice);
  for (let calls = 1; advice.test(result.text); calls++) {
    expect(calls).toBeLessThan(MAX_CALLS);
    result = await call();
  }
  return result;
}

it("sends a batch from a very busy account in the end, with no hold passed", async () => {
  const { create, send, posts } = await startBusy();
  let review = await create(invoices(8));
  while (review.data.state === "checking") review = await create(undefined, { batch_id: review.data.batchId });
  expect((await whileAdvised(/call submit_payment_batch/, () => send(review))).data.state).toBe("finished");
  expect(await posts()).toEqual(once(8));
});

it("lifts the hold on a batch that is prepared again", async () => {
  const { create } = await startBusy({ instructionOrder: "by_amount" });
  const { data } = await whileAdvised(/Preparing it again|To go on/, () => create(invoices(2)));
  expect([data.state, data.holds]).toEqual(["ready", undefined]);
});

it("stops advising another call once a history with no total has all been seen", async () => {
  const { prepare, call } = await startBusy({ instructionTotals: false });
  expect((await whileAdvised(/Preparing it again/, prepare)).data.holds).toMatchObject([
    { code: "history_incomplete", message: expect.stringMatching(/will not lift this hold/) },
  ]);
  const { data } = await call("search_payments", {
    corporate_reference: "CORP-8842",
    from: "2001-01-01",
    to: "2001-01-02",
  });
  expect([data.complete, data.incomplete]).toEqual([false, { nextStep: expect.stringMatching(/no search can show/) }]);
});

it("gets past rows that stop every call", async () => {
  const { create, send, sim, posts } = await startBatches();
  const rows = invoices(12);
  const review = await create(rows);
  for (const { beneficiary } of rows.slice(0, 10))
    await sim.fault({ path: `/beneficiaries/${beneficiary}`, status: 500, times: null });
  expect((await send(review)).data.nextStep).toMatch(/stopped early.*submit_payment_batch/);
  expect((await send(review)).data.counts).toEqual({ submitted: 2, pending: 10 });
  expect(await posts()).toEqual(once(2));
});
