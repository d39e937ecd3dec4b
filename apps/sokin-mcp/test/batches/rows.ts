/** Invoices of 100.50, 101.50 and so on, to the sample data's 24 suppliers in turn. */
export const invoices = (count: number, prefix = "INV") =>
  Array.from({ length: count }, (_, at) => ({
    beneficiary: `BEN-${3401 + (at % 24)}`,
    amount: `${100 + at}.50`,
    sender_reference: `${prefix}-${1000 + at}`,
  }));

/** The arguments with which a card submits what `create_payment_batch` returned. */
export const approvalOf = ({ data }) => ({
  batch_id: data.batchId,
  payment_count: data.reviewed.count,
  total_amount: data.reviewed.amount,
});

/** One client's side of a batch. `rows` is CSV text or a list. */
export function batchCalls({ call }) {
  return {
    create: (rows, changes = {}, options?) =>
      call(
        "create_payment_batch",
        { corporate_currency_account: "CCA-1001", [typeof rows === "string" ? "csv" : "payments"]: rows, ...changes },
        options,
      ),
    send: (review, changes = {}, options?) =>
      call("submit_payment_batch", { ...approvalOf(review), ...changes }, options),
    get: ({ data }, changes = {}) => call("get_payment_batch", { batch_id: data.batchId, ...changes }),
    cancel: ({ data }) => call("cancel_payment_draft", { idempotency_key: data.batchId }),
  };
}

export const once = (count: number) => Array(count).fill(1);

/** Sends a file as the upload page's form does. */
export function postFile(url: string, content) {
  const body = new FormData();
  body.set("file", new File([content], "run.csv"));
  return fetch(url, { method: "POST", body });
}
