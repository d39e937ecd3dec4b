import { ask } from "@fintech-mcp/test-support/redis-sets";
import { until } from "@fintech-mcp/test-support/until";
import { describe, expect, it } from "vitest";
import { DAY, HOUR, MINUTE, PAY, PAY_FX, refusal, SLOW_PROCESSING, startPaymentsOnRedis } from "./fixtures.ts";
import { lastRent } from "./orders.ts";

describe("after Sokin accepts a payment and the reply is lost", () => {
  it.each([
    ["lists it", {}, /already submitted/],
    ["does not list it yet", SLOW_PROCESSING, /outcome is unknown/],
  ])("a second key pays nothing after 11 minutes or 25 hours, when Sokin %s", async (_name, settings, pattern) => {
    const { prepare, submit, sim, advance, posts, as } = await startPaymentsOnRedis();
    await sim.post("settings", settings);
    const first = await prepare();
    await sim.fault({ path: PAY, when: "after", status: 504 });
    await submit(first);
    const colleague = await as("colleague");
    for (const wait of [11 * MINUTE, 25 * HOUR]) {
      await advance(wait);
      const [own, theirs] = [await prepare(), await colleague.prepare()];
      expect(own.text).not.toContain("Once they approve");
      expect(await submit(own)).toMatchObject(refusal(pattern));
      expect(await colleague.submit(theirs)).toMatchObject(refusal(pattern));
      expect(JSON.stringify(theirs)).not.toContain(first.data.idempotencyKey);
      if (settings === SLOW_PROCESSING) expect(own.text).toContain(first.data.idempotencyKey);
    }
    expect(await posts()).toEqual([1]);
    expect((await submit(first)).data.data.externalReference).toBe((await sim.ledger()).requests[0].externalReference);
    expect(await posts()).toHaveLength(1);
  });

  it.each([
    ["is rate limited", ({ sim }) => sim.fault({ path: PAY_FX, status: 429 })],
    ["finds its quote expired", ({ sim }) => sim.post("settings", { validation: "before_dedupe" })],
  ])("a retry that %s leaves it blocked", async (_name, spoil) => {
    const payments = await startPaymentsOnRedis();
    const { prepareFx, submit, sim, advance, posts, as, quotes } = payments;
    await sim.post("settings", SLOW_PROCESSING);
    const first = await prepareFx();
    await sim.fault({ path: PAY_FX, when: "after", status: 504 });
    await submit(first);
    await advance(11 * MINUTE);
    await spoil(payments);
    const retry = await submit(first);
    expect(retry).toMatchObject(refusal(/outcome.*is unknown \(API error \(4/));
    expect(retry.text).not.toMatch(/fresh quote|No payment was created/);
    expect((await prepareFx()).data).toMatchObject({
      idempotencyKey: null,
      unresolvedAttempt: { idempotencyKey: first.data.idempotencyKey },
    });
    expect(await quotes()).toHaveLength(1);
    const colleague = await as("colleague");
    expect(await colleague.submit(await colleague.prepareFx())).toMatchObject(refusal(/outcome is unknown/));
    expect(await posts()).toEqual([1]);
  });
});

it("makes a payment that never arrived on the owner's retry, and on nothing else", async () => {
  const { prepare, submit, check, status, call, sim, advance, posts } = await startPaymentsOnRedis();
  const [review, redirected] = [await prepare(), await prepare({ beneficiary_reference: "BEN-3303" })];
  await sim.fault({ path: PAY, status: 503, times: 2 });
  for (const each of [review, redirected]) await submit(each);
  await advance(11 * MINUTE);
  await Promise.all([check(review), prepare(), status(review.data.idempotencyKey), call("list_payment_drafts")]);
  await sim.post("corporates/CORP-8842/payees/BEN-3303", { destinations: [] });
  expect(await submit(redirected)).toMatchObject(refusal(/unknown.*not sent again.*bank details.*operator/));
  expect(await posts()).toEqual([]);
  expect((await submit(review)).text).toMatch(/^Payment submitted/);
  expect(await posts()).toEqual([1]);
});

it("treats every spelling of a payment as the same, and other amounts and references as different", async () => {
  const { prepare, prepareFx, submit, submitPassing, pay, posts, quotes } = await startPaymentsOnRedis();
  const reference = await pay();
  const variants = [
    ...["125.5", "0125.50"].map((amount) => ({ amount })),
    ...["ACCOUNTS_PAYABLE", "SUPPLIER_PAYMENT"].map((payment_purpose) => ({ payment_purpose })),
    ...["0", "0.00", "1"].map((reseller_fee) => ({ reseller_fee })),
    ...[false, true].map((amount_is_fees_inclusive) => ({ amount_is_fees_inclusive })),
    ...["inv-4471", " INV-4471 ", "ＩＮＶ-４４７１", "INV-\u200b4471"].map((sender_reference) => ({
      sender_reference,
    })),
  ];
  for (const variant of variants) {
    const review = await prepare(variant);
    expect(review.data.duplicateWarning.instructionRequestReference).toBe(reference);
    expect(review.text).toMatch(/^Duplicate.*less than a day ago/);
    expect(await submit(review)).toMatchObject(refusal(/already submitted as/));
  }
  await pay({ sender_reference: "INV-4472" });

  for (const amount of ["500", "9000"]) await submitPassing(await prepareFx({ amount }));
  const again = await prepareFx({ amount: "500.0", buy_currency: "eur", corporate_reference: null });
  expect(again.data.duplicateWarning).toBeDefined();
  expect(await quotes()).toHaveLength(2);
  const otherSide = (await prepareFx({ amount: "584.81", fixed_side: "BUY" })).data;
  expect(otherSide.duplicateWarning).toBeDefined();
  expect(await posts()).toEqual([1, 1, 1, 1]);
});

it("allows a rejected payment again, but not from a draft that predates the rejection", async () => {
  const { prepare, submit, call, sim, advance, as } = await startPaymentsOnRedis();
  await sim.post("settings", { processingMs: MINUTE });
  const [first, early] = [await prepare({ amount: "200000" }), await prepare({ amount: "200000" })];
  const reference = (await submit(first)).data.data.externalReference;
  await sim.post("portal-payments", {
    corporateCurrencyAccount: "CCA-1001",
    beneficiaryReference: "BEN-3303",
    amount: "100000",
  });
  await advance(MINUTE);
  await sim.post("accounts/CCA-1001/top-up", { amount: "100000" });

  // Neither an error nor a colleague's not-found is proof.
  const colleague = await as("colleague");
  await sim.fault({ path: "/instruction-requests/IR", status: 500 });
  for (const user of [{ prepare }, colleague])
    expect((await user.prepare({ amount: "200000" })).data.duplicateWarning).toBeDefined();
  await call("get_instruction_request", { instruction_request_reference: reference });

  expect(await submit(early)).toMatchObject(refusal(/out of date.*prepare it again/));
  const fresh = await colleague.prepare({ amount: "200000" });
  expect(fresh.data.earlierFailure).toEqual({ instructionRequestReference: reference, reason: "Insufficient balance" });
  await colleague.submit(fresh);
  await advance(MINUTE);
  expect((await submit(first)).data.data.status).toBe("Rejected");
  expect((await sim.ledger()).requests.map(({ status }) => status)).toEqual(["Rejected", "Accepted"]);
});

it("frees an FX payment whose quote expired before its approval", async () => {
  const { prepareFx, submit, sim, advance, posts } = await startPaymentsOnRedis();
  const reference = (await submit(await prepareFx())).data.data.externalReference;
  await advance(HOUR);
  await sim.post(`instructions/${reference}/approve`);
  const fresh = await prepareFx();
  expect(fresh.text).toMatch(/failed earlier.*quote has expired/);
  await submit(fresh);
  expect(await posts()).toEqual([1, 1]);
});

it("repeats the rent once, and treats a replay of that call as a duplicate", async () => {
  const payments = await startPaymentsOnRedis();
  const { prepare, repeat, submit, check, sim, advance, posts } = payments;
  const [last, older] = [await lastRent(payments), await lastRent(payments, 1)];
  expect((await repeat(older)).data.duplicateWarning).toBeDefined();
  const lapsed = await repeat(last);
  expect((await prepare(lapsed.data.draft)).text).toMatch(/^Duplicate.*1\d days ago.*create_repeat_payment/s);
  await advance(2 * DAY);
  expect((await check(lapsed)).data.submissionState).toBe("expired");

  const [review, twin] = [await repeat(last), await repeat(last)];
  expect((await check(review)).data.submissionState).toBe("pending");
  const reference = (await submit(review)).data.data.externalReference;
  const replayed = await repeat(last);
  expect(replayed.data.duplicateWarning.instructionRequestReference).toBe(reference);
  for (const each of [twin, replayed]) expect(await submit(each)).toMatchObject(refusal(/already submitted as/));
  expect(await posts()).toEqual([1]);

  expect(await repeat(reference)).toMatchObject(refusal(/only a Processed payment/));
  await sim.post(`instructions/${reference}/approve`);
  expect(await repeat(reference)).toMatchObject(refusal(/at least 5 days old/));
  await advance(5 * DAY);
  const colleague = await payments.as("colleague");
  await colleague.submit(await colleague.repeat(reference));
  expect((await sim.ledger()).payments).toMatchObject(
    Array(2).fill({ amount: "1850.00", senderReference: "UNIT 4 RENT", paymentPurpose: "OFFICE_LEASE" }),
  );
});

it("sends nothing to a payee whose details changed after the review, and pays one that was only revalidated", async () => {
  const { prepare, submitPassing, sim, posts } = await startPaymentsOnRedis();
  const [account] = (await sim.api("GET", "/beneficiaries/BEN-3302?corporateReference=CORP-8842")).body.data
    .destinations;
  const submitAfter = async (...destinations) => {
    await sim.post("corporates/CORP-8842/payees/BEN-3302", { destinations: [account] });
    const review = await prepare();
    await sim.post("corporates/CORP-8842/payees/BEN-3302", { destinations });
    return submitPassing(review);
  };
  const other = { ...account, account_number: "99996819" };
  for (const destinations of [[other], [account, other]])
    expect(await submitAfter(...destinations)).toMatchObject(refusal(/bank details.*changed/));
  expect(await posts()).toEqual([]);
  await submitAfter({ ...account, validationStatus: "check_not_possible" }, { ...other, currencyCode: "USD" });
  expect(await posts()).toEqual([1]);
});

describe("when Redis", () => {
  it("loses its data, the look-back blocks a second payment", async () => {
    const { prepare, prepareFx, submit, server, posts } = await startPaymentsOnRedis();
    const starts = [prepare, prepareFx, () => prepareFx({ fixed_side: "BUY", sender_reference: "B" })];
    for (const start of starts) {
      const review = await start();
      const reference = (await submit(review)).data.data.externalReference;
      await ask(server, "FLUSHALL");
      expect(await submit(review)).toMatchObject(refusal(/unknown idempotency key/));
      expect((await start()).data.duplicateWarning.instructionRequestReference).toBe(reference);
    }
    expect(await posts()).toEqual([1, 1, 1]);
  });

  it("goes down after Sokin's 202, the reference is returned and nothing more is sent", async () => {
    const { prepare, submit, check, status, card, server, sim, posts } = await startPaymentsOnRedis();
    const [review, next, cardId] = [await prepare(), await prepare({ amount: "2" }), await card.openCard()];
    await sim.fault({ path: PAY, when: "after", delayMs: 1500 });
    const submitting = submit(review);
    await until("the request lands", async () => (await posts()).length);
    await server.kill();
    const reference = (await submitting).data.data.externalReference;
    expect((await status(reference)).data.stage).toBe("awaiting_approval");
    expect(await submit(next)).toMatchObject(refusal(/could not be recorded, so nothing was sent/));
    for (const answer of [await check(next), await card.checkCard(cardId), await card.quote({ card_id: cardId })])
      expect(answer).toMatchObject(refusal(/^Error: this server's records could not be reached/));
    expect(await sim.ledger()).toMatchObject({ requests: [{ externalReference: reference }], quotes: [] });
  });
});
