import { expect, it } from "vitest";
import { PAY, refusal, SETTLE, SLOW_PROCESSING, startPayments } from "./fixtures.ts";
import { lastRent } from "./orders.ts";

it("does not list a draft as submitted because an identical payment was", async () => {
  const { prepare, submit, as } = await startPayments();
  const colleague = await as("colleague");
  await colleague.prepare();
  await submit(await prepare());
  expect((await colleague.call("list_payment_drafts")).text).toContain(
    "(Payment, not sent, and blocked by an identical payment, prepared ",
  );
});

it("follows a payment to its end from any of its three names", async () => {
  const { prepare, submit, status, sim, as } = await startPayments();
  const review = await prepare();
  const key = review.data.idempotencyKey;
  expect((await status(key)).data).toMatchObject({ stage: "not_submitted", submissionState: "pending" });
  await sim.post("settings", { processingMs: 600_000 });
  const request = (await submit(review)).data.data.externalReference;
  expect((await status(key)).data.stage).toBe("processing");
  await sim.advance(600_000);
  const { stage, instructionReference } = (await status(key)).data;
  expect(stage).toBe("awaiting_approval");
  await sim.post(`instructions/${request}/approve`);

  const [colleague, stranger] = [await as("colleague"), await as("stranger")];
  for (const answer of await Promise.all([
    ...[key, request, instructionReference].map(status),
    colleague.status(request),
  ])) {
    expect(answer.data).toMatchObject({
      stage: "processed",
      instructionRequestReference: request,
      instructionReference,
    });
    expect(answer.text).toMatch(/^Processed.*Prepared for review.*Sent to Sokin.*Status Processed/s);
  }
  expect(JSON.stringify(await colleague.status(request))).not.toContain(key);
  expect((await colleague.status(key)).data.stage).toBe("no_record");
  const unknown = await stranger.status("IR-Payment-1");
  expect(unknown).toMatchObject(refusal(/not available/));
  for (const name of [request, instructionReference]) expect((await stranger.status(name)).text).toBe(unknown.text);
});

it("resolves a lost reply by reading alone, and reports a later failure", async () => {
  const { prepare, submit, status, sim, posts } = await startPayments();
  const review = await prepare();
  await sim.fault({ path: PAY, when: "after", drop: true });
  await submit(review);
  const { stage, instructionRequestReference } = (await status(review.data.idempotencyKey)).data;
  expect(stage).toBe("awaiting_approval");
  await sim.post(`instructions/${instructionRequestReference}/fail`, { reason: "Account closed" });
  expect((await status(instructionRequestReference)).text).toMatch(/^It failed.*Account closed/s);
  expect(await posts()).toEqual([1]);
});

it("lists and cancels the user's own drafts from another conversation", async () => {
  const { prepare, submit, check, as, sim, posts } = await startPayments();
  const [lost, kept, declined] = [
    await prepare({ amount: "1" }),
    await prepare({ amount: "2", sender_reference: "INV-2" }),
    await prepare({ amount: "3", sender_reference: "INV-3" }),
  ];
  await sim.fault({ path: PAY, status: 503 });
  await submit(lost);
  const [later, colleague] = [await as("owner"), await as("colleague")];
  const cancel = (user, { data }) => user.call("cancel_payment_draft", { idempotency_key: data.idempotencyKey });

  expect((await colleague.call("list_payment_drafts")).data.drafts).toEqual([]);
  expect(await cancel(colleague, declined)).toMatchObject(refusal(/unknown idempotency key/));
  for (const _ of [1, 2]) expect((await cancel(later, declined)).data.cancelled).toBe(true);
  expect((await check(declined)).data.submissionState).toBe("expired");
  expect(await submit(declined)).toMatchObject(refusal(/was cancelled/));
  expect(await cancel(later, lost)).toMatchObject(refusal(/too late/));

  const { drafts } = (await later.call("list_payment_drafts")).data;
  expect(drafts).toMatchObject([
    {
      idempotencyKey: lost.data.idempotencyKey,
      submissionState: "in_flight",
      submit: { notBefore: expect.any(String) },
    },
    { idempotencyKey: kept.data.idempotencyKey, submissionState: "pending" },
  ]);
  expect((await later.call("list_payment_drafts", { limit: 1 })).text).toMatch(
    /^2 pending or unresolved drafts; showing 1/,
  );
  await later.call(drafts[1].submit.tool, drafts[1].submit.arguments);
  expect(await cancel(later, kept)).toMatchObject(refusal(/too late.*already submitted as IR-/));
  expect(await posts()).toEqual([1]);
});

it("repeats an FX payment on a new quote, and nothing that is not the caller's payment to a payee", async () => {
  const payments = await startPayments({ REPEAT_MIN_AGE_DAYS: "0" });
  const { prepareFx, submit, repeat, card, sim, as } = payments;
  await sim.post("corporates/CORP-8842", { requiresApproval: false });
  const reference = (await submit(await prepareFx({ fixed_side: "BUY", reseller_fee: "1" }))).data.data
    .externalReference;
  await submit(await repeat(reference));
  expect((await repeat(reference)).data.duplicateWarning).toBeDefined();
  expect((await sim.ledger()).payments).toMatchObject(
    ["QT-80001", "QT-80002"].map((quoteId) => ({
      quoteId,
      destinationAmount: "500.00",
      resellerTransactionFee: "1.00",
    })),
  );

  const conversion = (await card.settle(await card.quote())).data.data.externalReference;
  expect(await repeat(conversion)).toMatchObject(refusal(/only a payment to a payee/));
  expect(await (await as("stranger")).repeat(await lastRent(payments))).toMatchObject(refusal(/not available/));
});

it("names no tool of the plus set when that is off", async () => {
  const { prepare, submit, check, card, sim, owner } = await startPayments({ TOOLSETS: "core" });
  await sim.post("settings", SLOW_PROCESSING);
  const [paid, lost, drawn] = [await prepare(), await prepare({ amount: "2" }), await card.prepare({ amount: "3" })];
  const card_id = await card.openCard();
  const said = [owner.tools, paid, lost, drawn, await submit(paid), await prepare(), await check(paid)];
  for (const path of [PAY, SETTLE]) await sim.fault({ path, status: 504 });
  said.push(await submit(lost), await submit(lost), await prepare({ amount: "2" }));
  said.push(await card.settle(await card.quote({ card_id })), await card.checkCard(card_id));
  expect(JSON.stringify(said)).not.toMatch(
    /get_payment_status|list_payment_drafts|cancel_payment_draft|create_repeat_payment/,
  );
  // A host that draws no card must still be able to finish.
  expect(drawn.text).toContain(drawn.data.idempotencyKey);
});

it("does not call a payment unpaid when its instruction cannot be read", async () => {
  const { pay, status, sim } = await startPayments();
  const reference = await pay();
  await sim.post(`instructions/${reference}/approve`);
  await sim.post("users/owner", { permissions: ["account_read", "instruction_write"] });
  const answer = await status(reference);
  expect(answer.data.stage).toBe("submitted");
  expect(answer.text).not.toContain("not paid");
});

it("says which payment to repeat again when a repeat has failed", async () => {
  const payments = await startPayments();
  const { repeat, submit, status, sim, posts } = payments;
  const failed = (await submit(await repeat(await lastRent(payments)))).data.data.externalReference;
  await sim.post(`instructions/${failed}/reject`, { comment: "Not yet" });
  const advice = /create_repeat_payment with ([\w-]+)/;
  expect((await repeat(failed)).text).toMatch(advice);
  await submit(await repeat(advice.exec((await status(failed)).text)[1]));
  expect(await posts()).toEqual([1, 1]);
});
