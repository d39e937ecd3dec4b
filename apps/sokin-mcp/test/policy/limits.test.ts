import { expect, it } from "vitest";
import { newAccount } from "../payees/fixtures.ts";
import { CONVERSION, PAYMENT, settlementOf } from "../payments/orders.ts";
import { privateRedis } from "../support/deployment.ts";
import { ANN, CUSTOMER, noticeOf, startUnder } from "./fixtures.ts";

const DAY = { limits: { GBP: { each: "800.00", day: "1000.00", month: "1500.00" } } };
const POST = { method: "POST", path: "/instruction-requests/payment" };
const usedOf = async ({ call }) => (await call("get_spending_limits")).data.customers[0].limits[1].used;
const debitOf = (review) => review.data.validation.feeBreakdown.amount;

it("counts fees and colleagues, and says beforehand which limit a payment would pass", async () => {
  const server = await startUnder(DAY);
  const first = await server.prepare("600.00");
  await server.submit(first);
  expect(Number(await usedOf(server))).toBe(Number(debitOf(first)));

  const colleague = await server.as("sandbox-colleague");
  const review = await colleague.prepare("450.00");
  expect(review.text).toMatch(/would be refused: .* would pass the limit of 1,000.00 GBP in 24 hours/);
  expect(noticeOf(await colleague.submit(review)).code).toBe("limit_exceeded");
  expect((await server.prepare("800.01")).text).toContain("limit of 800.00 GBP for each payment");
  expect(await server.sent()).toHaveLength(1);
});

it("lets racing submits on two replicas fill a limit and never pass it, then frees the day and not the month", async () => {
  const { server: redis, advanceGate } = await privateRedis();
  const one = await startUnder(DAY, { REDIS_URL: redis.url });
  const two = await startUnder(DAY, { REDIS_URL: redis.url, PROVIDER_URL: one.providerUrl });
  const reviews = await Promise.all([300, 301, 302, 303, 304, 305].map((amount) => one.prepare(`${amount}.00`)));
  await Promise.all(reviews.map((review, at) => [one, two][at % 2].submit(review)));
  expect(await one.sent()).toHaveLength(3);

  await advanceGate(23.9 * 3_600_000);
  expect(noticeOf(await two.pay("310.00")).message).toContain("in 24 hours");
  await advanceGate(0.4 * 3_600_000);
  expect((await two.pay("311.00")).isError).toBe(false);
  expect(noticeOf(await two.pay("312.00")).message).toContain("in 30 days");
});

it("gives back the share of a rejection, and keeps that of an unknown outcome", async () => {
  const server = await startUnder(DAY);
  await server.sim.fault({ ...POST, status: 429, when: "before" });
  expect(noticeOf(await server.pay("600.00")).code).toBe("rejected");
  expect(await usedOf(server)).toBe("0.00");
  await server.sim.fault({ ...POST, drop: true, when: "before" });
  expect(noticeOf(await server.pay("601.00")).code).toBe("unknown");
  expect(noticeOf(await server.pay("602.00")).code).toBe("limit_exceeded");
});

it.each(["reject", "fail"])("gives back the share of a payment that Sokin goes on to %s, once", async (end) => {
  const server = await startUnder(DAY);
  await server.pay("100.00");
  const [reference] = /IR-\w+-\d+/.exec((await server.pay("600.00")).text);
  expect(await usedOf(server)).toBe("710.40");
  await server.sim.post(`instructions/${reference}/${end}`, {});
  for (const _ of [1, 2]) expect((await server.call("get_payment_status", { reference })).data.stage).toBe("failed");
  expect(await usedOf(server)).toBe("105.20");
  expect((await server.pay("700.00")).isError).toBe(false);
});

it("does not put a conversion under another corporate's policy", async () => {
  const { call, sim, desk } = await startUnder({ approvalAbove: {} });
  const named = await call("create_fx_quote", { ...CONVERSION, corporate_reference: "CORP-9110" });
  expect([named.isError, named.text]).toEqual([true, expect.stringContaining("not available")]);
  expect((await sim.get("ledger")).quotes).toEqual([]);
  const quote = await call("create_fx_quote", CONVERSION);
  expect(noticeOf(await call("settle_fx_quote", settlementOf(quote.data))).code).toBe("approval_required");
  expect((await desk.waiting(CUSTOMER)).requests).toHaveLength(1);
});

it("names the payee that keeps a batch from being prepared", async () => {
  const { batch, call } = await startUnder({ payees: ["BEN-3401", "BEN-3403"] });
  expect((await batch(["5.00", "6.00", "7.00"])).text).toContain("BEN-3402 is not among those");
  expect((await call("list_payment_drafts")).data.drafts).toEqual([]);
});

it("offers no stop switch where there is no policy to enforce it", async () => {
  const { desk } = await startUnder(undefined, { DEMO_APPROVER: CUSTOMER });
  const { origin } = desk;
  const body = new URLSearchParams({ customer: CUSTOMER });
  const reply = await fetch(`${origin}/approvals/connections/stop`, { method: "POST", headers: { origin }, body });
  expect([reply.status, await reply.text()]).toEqual([409, expect.stringContaining("POLICY_FILE")]);
  expect(await desk.stopOf(CUSTOMER)).toBeUndefined();
});

it("refuses whole a batch that would pass a limit", async () => {
  const { batch, submitBatch, sent } = await startUnder(DAY);
  const review = await batch(["400.00", "401.00", "402.00"]);
  expect(review.data.notes[0].message).toContain("would pass the limit of 1,000.00 GBP");
  expect(noticeOf(await submitBatch(review)).code).toBe("limit_exceeded");
  expect(await sent()).toEqual([]);
});

it("refuses a currency that is not listed, and does not count a conversion", async () => {
  const server = await startUnder(DAY);
  const inEuros = await server.prepare("5.00", {
    corporate_currency_account: "CCA-1003",
    beneficiary_reference: "BEN-3301",
  });
  expect(noticeOf(inEuros).code).toBe("currency_not_allowed");
  const quote = await server.call("create_fx_quote", { ...CONVERSION, amount: "2000.00" });
  expect((await server.call("settle_fx_quote", settlementOf(quote.data))).isError).toBe(false);
  expect(await usedOf(server)).toBe("0.00");
});

it("pays only listed payees, whose bank details then cannot be changed, under any corporate's name", async () => {
  const { pay, prepare, call, sim } = await startUnder({ payees: ["ben-3302", "BEN-3303"] });
  expect((await pay("5.00")).isError).toBe(false);
  expect(noticeOf(await prepare("5.00", { beneficiary_reference: "BEN-3401" })).code).toBe("payee_not_allowed");
  expect(noticeOf(await call("update_beneficiary", newAccount())).code).toBe("payee_locked");
  expect(await sim.get("mail")).toEqual([]);
});

it("refuses a customer that cannot be told, or that the policy does not cover", async () => {
  const { prepare, sim, as } = await startUnder(DAY);
  await sim.fault({ method: "GET", path: "/corporates", status: 403, times: null });
  expect(noticeOf(await prepare("5.00")).code).toBe("customer_unknown");
  await sim.clearFaults();
  const stranger = await as("sandbox-stranger");
  const theirs = await stranger.prepare("5.00", {
    corporate_currency_account: "CCA-7001",
    beneficiary_reference: "BEN-7701",
  });
  expect(noticeOf(theirs).code).toBe("no_policy");
  expect((await stranger.call("get_spending_limits")).text).not.toContain(CUSTOMER);
  // Sokin acts for a login's only corporate, whichever is named.
  const change = { corporate_reference: "CORP-9110", beneficiary_id: "BEN-7701", company: { taxId: "GB1" } };
  expect((await stranger.call("update_beneficiary", change)).isError).toBe(true);
  expect((await sim.requests()).filter(({ method }) => method === "PATCH")).toEqual([]);
});

it("stops drafts that were prepared before the stop switch, until it is lifted", async () => {
  const { prepare, submit, call, desk, sent } = await startUnder({});
  const review = await prepare("5.00");
  await desk.setStop(CUSTOMER.toLowerCase(), true, ANN);
  expect(noticeOf(await submit(review)).code).toBe("writes_stopped");
  expect(noticeOf(await call("update_beneficiary", newAccount())).code).toBe("writes_stopped");
  expect(await sent()).toEqual([]);
  await desk.setStop(CUSTOMER, false, ANN);
  expect((await submit(review)).isError).toBe(false);
  expect(await desk.actorsFor(CUSTOMER)).toMatchObject([{ userId: "sandbox-owner" }]);
});

it("lists the caller's own actions with no policy, a batch as one", async () => {
  const { pay, batch, submitBatch, call, as } = await startUnder(undefined);
  await pay("5.00");
  await submitBatch(await batch(["6.00", "7.00"]));
  const { actions, complete } = (await call("list_assistant_activity")).data;
  expect([complete, actions]).toMatchObject([
    true,
    [
      { kind: "batch", outcome: expect.stringMatching(/^2 submitted/) },
      {
        kind: "payment",
        summary: expect.stringContaining(PAYMENT.beneficiary_reference),
        reference: expect.any(String),
      },
    ],
  ]);
  expect((await (await as("sandbox-colleague")).call("list_assistant_activity")).data.actions).toEqual([]);
  expect((await call("list_assistant_activity", { from: "2020-01-01" })).text).toContain("93 days or fewer");
  expect((await call("get_spending_limits")).data.hasPolicy).toBe(false);
});
