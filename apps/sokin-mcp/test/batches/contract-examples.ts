import { approvalOf, batchCalls, invoices } from "./rows.ts";

export const batchExamples = {
  create_payment_batch: { corporate_currency_account: "CCA-1001", payments: invoices(3) },
  submit_payment_batch: async (client) => approvalOf(await batchCalls(client).create(invoices(3, "SUBMIT"))),
  get_payment_batch: async (client) => ({
    batch_id: (await batchCalls(client).create(invoices(3, "GET"))).data.batchId,
  }),
};
