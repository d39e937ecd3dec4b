import { approvalOf, CONVERSION, FX_PAYMENT, lastRent, PAYMENT, settlementOf } from "./orders.ts";

const prepare = (client, sender_reference) =>
  client.call("create_payment_instruction", { ...PAYMENT, sender_reference });

export const paymentExamples = {
  validate_payment_instruction: PAYMENT,
  create_payment_instruction: PAYMENT,
  submit_payment_instruction: async (client) => approvalOf(await prepare(client, "SUBMIT")),
  get_payment_status: { reference: "INS-10001" },
  list_payment_drafts: (client) => prepare(client, "LIST").then(() => ({})),
  cancel_payment_draft: async (client) => ({ idempotency_key: (await prepare(client, "CANCEL")).data.idempotencyKey }),
  create_repeat_payment: async (client) => ({ reference: await lastRent(client) }),
  get_fx_quote: CONVERSION,
  create_fx_quote: CONVERSION,
  settle_fx_quote: async (client) => settlementOf((await client.call("create_fx_quote", CONVERSION)).data),
  create_fx_payment_instruction: FX_PAYMENT,
  submit_fx_payment_instruction: async (client) =>
    approvalOf(await client.call("create_fx_payment_instruction", FX_PAYMENT)),
};
