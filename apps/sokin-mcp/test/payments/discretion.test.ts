import { expect, it } from "vitest";
import { MINUTE, PAY, refusal, startPayments } from "./fixtures.ts";

const MAY_PAY_BLIND = ["account_read", "beneficiary_read", "instruction_write"];
/** What is left of an answer without the values that differ for every draft. */
const likeness = (answer) =>
  JSON.stringify(answer).replace(/[0-9a-f-]{36}|\d{4}-\d\d-\d\dT[\d:.+]+|QT-\d+|GUESS-\d/g, "");

it("answers someone who may not read instructions alike for a right guess and a wrong one", async () => {
  const { pay, as, sim, posts } = await startPayments();
  await pay({ sender_reference: "GUESS-1" });
  await sim.fault({ path: PAY, status: 504 });
  await pay({ sender_reference: "GUESS-2" }).catch(() => undefined);
  await sim.post("users/colleague", { permissions: ["account_read", "beneficiary_read"] });
  const { prepare, check, status, submit, call } = await as("colleague");

  const seen = new Set();
  for (const sender_reference of ["GUESS-1", "GUESS-2", "GUESS-3"]) {
    const review = await prepare({ sender_reference });
    const idempotency_key = review.data.idempotencyKey;
    const answers = [review, await check(review), await status(idempotency_key), await submit(review)];
    answers.push(await call("list_payment_drafts"), await call("cancel_payment_draft", { idempotency_key }));
    seen.add(likeness([...answers, await check(review), await submit(review)]));
  }
  expect([...seen]).toHaveLength(1);
  expect(await posts()).toEqual([1]);
});

it("still stops them from paying a colleague's payment again, and tells them of their own", async () => {
  const { pay, as, sim, posts } = await startPayments();
  await pay();
  await sim.post("users/colleague", { permissions: MAY_PAY_BLIND });
  const blind = await as("colleague");
  expect(await blind.submit(await blind.prepare())).toMatchObject(refusal(/identical payment, so ask a colleague/));
  expect(await posts()).toEqual([1]);
  const own = await blind.pay({ amount: "7" });
  expect((await blind.prepare({ amount: "7" })).data.duplicateWarning.instructionRequestReference).toBe(own);
});

it("lets no guess be tested with a quote that has expired", async () => {
  const { prepareFx, submit, as, sim } = await startPayments();
  await submit(await prepareFx({ sender_reference: "GUESS-1" }));
  await sim.post("users/colleague", { permissions: MAY_PAY_BLIND });
  const blind = await as("colleague");
  const seen = new Set();
  for (const sender_reference of ["GUESS-1", "GUESS-2"]) {
    const review = await blind.prepareFx({ sender_reference });
    await sim.advance(11 * MINUTE);
    seen.add(likeness([await blind.submit(review), await blind.submit(review)]));
  }
  expect([...seen]).toEqual([expect.stringContaining("quote has expired")]);
});

it("tells a colleague who may read instructions of a duplicate, although the account could not be read", async () => {
  const { pay, as, sim } = await startPayments();
  const reference = await pay();
  const colleague = await as("colleague");
  await sim.fault({ path: "/corporate-currency-accounts/", status: 500, times: null });
  expect((await colleague.prepare()).data.duplicateWarning.instructionRequestReference).toBe(reference);
});
