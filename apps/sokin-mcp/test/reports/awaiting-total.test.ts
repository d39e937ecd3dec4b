import { expect, it } from "vitest";
import { startSandbox } from "../support/sandbox.ts";

async function start() {
  const { sim, call } = await startSandbox();
  const queue = (corporateCurrencyAccount, beneficiaryReference, amount, times = 1) =>
    sim.post("portal-payments", { corporateCurrencyAccount, beneficiaryReference, amount, times, processed: false });
  const from = new Date().toISOString().slice(0, 10);
  const search = (args = {}) =>
    call("search_payments", { corporate_reference: "CORP-8842", status: "awaiting_approval", from, ...args });
  await queue("CCA-1001", "BEN-3302", "19.99", 120);
  return { sim, search, yen: await queue("CCA-1004", "BEN-3306", "5000") };
}

const POUNDS = { currency: "GBP", amount: "2398.80", count: 120 };

it("totals all that awaits approval by currency, however few are listed, and follows a decision", async () => {
  const { sim, search, yen } = await start();
  const first = await search({ limit: 2 });
  const total = { complete: true, byCurrency: [POUNDS, { currency: "JPY", amount: "5000", count: 1 }] };
  expect([first.data.payments.length, first.data.awaitingTotal]).toEqual([2, total]);
  expect(first.text).toContain("Complete total awaiting approval in Sokin: 2398.80 GBP in 120 payments; 5000 JPY in 1");
  const { continuation } = first.data.incomplete;
  expect((await search({ limit: 2, continuation })).data.awaitingTotal).toEqual(total);
  expect((await search({ payee: "BEN-3302", limit: 2 })).data.awaitingTotal.byCurrency).toEqual([POUNDS]);

  await sim.post(`instructions/${yen.externalReference}/reject`);
  expect((await search()).data.awaitingTotal).toEqual({ complete: true, byCurrency: [POUNDS] });
  expect((await search({ status: "paid" })).data.awaitingTotal).toBeUndefined();
});

it("is not complete when Sokin stops answering part of the way", async () => {
  const { sim, search } = await start();
  await sim.fault({ path: "/instructions", skip: 1, times: null, status: 429, headers: { "retry-after": "600" } });
  const { data, text } = await search();
  expect([data.awaitingTotal.complete, text.includes("Complete total")]).toEqual([false, false]);
});

it("does not wait for a long history, which a later search still completes", async () => {
  const { sim, call } = await startSandbox();
  const order = { corporateCurrencyAccount: "CCA-1001", beneficiaryReference: "BEN-3302", amount: "0.07" };
  await sim.post("portal-payments", { ...order, times: 2000 });
  await sim.post("portal-payments", { ...order, amount: "19.99", times: 3, processed: false });
  await sim.clearRequests();
  const search = async (args) => (await call("search_payments", { corporate_reference: "CORP-8842", ...args })).data;
  expect((await search({ status: "awaiting_approval" })).awaitingTotal).toEqual({
    complete: true,
    byCurrency: [{ currency: "GBP", amount: "1104.77", count: 4 }],
  });
  expect((await sim.requests()).filter(({ path }) => /^\/instructions(\?|$)/.test(path)).length).toBeLessThan(20);
  const rejected = await search({ status: "rejected", limit: 50 });
  expect([rejected.complete, rejected.payments.length > 0]).toEqual([true, true]);
});
