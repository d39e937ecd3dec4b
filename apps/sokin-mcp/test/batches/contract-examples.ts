import { approvalOf, batchCalls, invoices } from "./rows.ts";

export const batchExamplesOf = (rows: number) => ({
  create_payment_batch: { corporate_currency_account: "CCA-1001", payments: invoices(rows, `NEW${rows}`) },
  get_payment_batch: async (client) => ({
    batch_id: (await batchCalls(client).create(invoices(rows, `GET${rows}`))).data.batchId,
  }),
  submit_payment_batch: async (client) => approvalOf(await batchCalls(client).create(invoices(rows, `SUBMIT${rows}`))),
});
