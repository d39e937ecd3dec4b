import { ask } from "@fintech-mcp/test-support/redis-sets";
import { describe, expect, it } from "vitest";
import { DAY, MINUTE, PAY, PAY_FX, refusal, SETTLE, SLOW_PROCESSING, startPaymentsOnRedis } from "./fixtures.ts";

const BOUGHT = { amount: "600", fixed_side: "BUY" };
const otherSideOf = (review) => ({ amount: review.data.quote.sellAmount });
const firstRequest = async (sim) => (await sim.ledger()).requests[0].externalReference;

describe("a lost reply whose instruction fails before anyone looks", () => {
  it("frees an FX payment, which its quote identifies", async () => {
    const { prepareFx, submit, sim, advance, posts } = await startPaymentsOnRedis();
    await sim.fault({ path: PAY_FX, when: "after", status: 504 });
    await submit(await prepareFx());
    await advance(11 * MINUTE);
    await sim.post(`instructions/${await firstRequest(sim)}/approve`);
    const fresh = await prepareFx();
    expect(fresh.text).toMatch(/failed earlier.*quote has expired/);
    expect((await submit(fresh)).text).toMatch(/^FX payment submitted/);
    expect(await posts()).toEqual([1, 1]);
  });

  it("shows a conversion as failed", async () => {
    const { card, sim } = await startPaymentsOnRedis();
    const quote = await card.quote();
    await sim.fault({ path: SETTLE, when: "after", drop: true });
    await card.settle(quote);
    await sim.post(`instructions/${await firstRequest(sim)}/reject`, { comment: "Not today" });
    expect((await card.status(quote.data.idempotencyKey)).text).toMatch(/^It failed.*Not today/s);
  });

  it("keeps a plain payment blocked until a retry of its key, which reports the failure", async () => {
    const { prepare, submit, sim, advance, posts } = await startPaymentsOnRedis();
    const review = await prepare();
    await sim.fault({ path: PAY, when: "after", status: 504 });
    await submit(review);
    await sim.post(`instructions/${await firstRequest(sim)}/fail`, { reason: "Account closed" });
    await advance(11 * MINUTE);
    expect((await prepare()).data.unresolvedAttempt).toBeDefined();
    const retry = await submit(review);
    expect(retry.text).toMatch(/has failed.*Account closed/);
    expect(retry.text).not.toContain("needs approval");
    await submit(await prepare());
    expect(await posts()).toEqual([2, 1]);
  });
});

describe("an FX instruction, which does not say which side was fixed,", () => {
  it("blocks both sides once the gate has forgotten it, and frees both when it fails", async () => {
    const { prepareFx, submit, server, sim } = await startPaymentsOnRedis();
    const review = await prepareFx(BOUGHT);
    const reference = (await submit(review)).data.data.externalReference;
    const sides = [otherSideOf(review), BOUGHT];
    await ask(server, "FLUSHALL");
    for (const side of sides)
      expect((await prepareFx(side)).data.duplicateWarning?.instructionRequestReference).toBe(reference);
    await sim.post(`instructions/${reference}/reject`, { comment: "No" });
    for (const side of sides) expect((await prepareFx(side)).data.duplicateWarning).toBeUndefined();
  });

  it("still explains its own lost reply after it was taken for the other side", async () => {
    const { prepareFx, submit, status, sim } = await startPaymentsOnRedis();
    const review = await prepareFx(BOUGHT);
    await sim.fault({ path: PAY_FX, when: "after", status: 504 });
    await submit(review);
    expect((await prepareFx(otherSideOf(review))).data.duplicateWarning).toBeDefined();
    expect((await status(review.data.idempotencyKey)).data.instructionRequestReference).toBe(await firstRequest(sim));
  });

  it("is not repeated twice after a flush, although the rate has moved", async () => {
    const { prepareFx, submit, repeat, server, sim, advance, posts } = await startPaymentsOnRedis();
    await sim.post("corporates/CORP-8842", { requiresApproval: false });
    const first = (await submit(await prepareFx())).data.data.externalReference;
    await advance(30 * DAY);
    await sim.post("settings", { fxFee: "zero" });
    const second = (await submit(await repeat(first))).data.data.externalReference;
    await ask(server, "FLUSHALL");
    // The flush also reset the gate's clock.
    await advance(6 * DAY);
    expect((await repeat(first)).data.duplicateWarning?.instructionRequestReference).toBe(second);
    expect(await posts()).toEqual([1, 1]);
  });
});

it("does not take a portal payment on another quote for a lost FX payment, whose block it would then lift", async () => {
  const { prepareFx, submit, status, sim, posts } = await startPaymentsOnRedis();
  await sim.post("settings", SLOW_PROCESSING);
  const [review, other] = [await prepareFx(), await prepareFx()];
  await sim.fault({ path: PAY_FX, when: "after", status: 504 });
  await submit(review);
  const { externalReference } = await sim.post("portal-payments", {
    instructionType: "FXPayment",
    corporateCurrencyAccount: "CCA-1001",
    beneficiaryReference: "BEN-3301",
    senderReference: "RE-77",
    quoteId: other.data.draft.quote_id,
    processed: false,
  });
  expect((await status(review.data.idempotencyKey)).data.stage).toBe("unknown");
  await sim.post(`instructions/${externalReference}/reject`, { comment: "Sent twice" });
  expect((await prepareFx()).data.unresolvedAttempt).toBeDefined();
  expect(await submit(other)).toMatchObject(refusal(/outcome is unknown/));
  expect((await posts()).filter(Boolean)).toEqual([1]);
});
