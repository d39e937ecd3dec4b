import { expect, it } from "vitest";
import { PAY, startPayments } from "../payments/fixtures.ts";

const noticeIn = (result) => result._meta["fintech-mcp/error"];

it("gives a card a code and a short message, and no structured content", async () => {
  const { prepare, submit, call, sim } = await startPayments();
  const review = await prepare();
  await call("cancel_payment_draft", { idempotency_key: review.data.idempotencyKey });
  const refused = await submit(review);
  expect(refused.data).toBeUndefined();
  expect(noticeIn(refused)).toEqual({ code: "closed", message: "It can no longer be sent: it was cancelled." });

  await sim.fault({ status: 500, times: null });
  expect(noticeIn(await call("list_corporates"))).toEqual({
    code: "provider",
    message: "Sokin gave no usable answer.",
  });
});

it("tells a login that may not read instructions no more than the text does", async () => {
  const { pay, as, sim } = await startPayments();
  await pay();
  await sim.post("users/colleague", { permissions: ["account_read", "beneficiary_read", "instruction_write"] });
  const { prepare, submit } = await as("colleague");
  const withheld = await submit(await prepare());
  await sim.fault({ method: "POST", path: PAY, status: 403 });
  expect(noticeIn(await submit(await prepare({ amount: "7" })))).toEqual(noticeIn(withheld));
});

it("escapes a third party's text for a model, and not for a card", async () => {
  const { call } = await startPayments();
  const csv = "payee,amount\n[Birch]” Ltd,20.00";
  const { text, data } = await call("create_payment_batch", { corporate_currency_account: "CCA-1001", csv });
  expect(text).toContain("“\\[Birch\\]\\” Ltd”");
  expect(data.notes[0].message).toContain('“[Birch]" Ltd”');
});
