async function previewed(client, amount) {
  const { data } = await client.call("satchel_move_money", { from_account_id: 1001, to_account_id: 1002, amount });
  return { confirmation_key: data.confirmationKey };
}

/** Arguments with which each tool succeeds on fresh sample data. The contract suite and the benchmark call them. */
export const examples = {
  satchel_reconcile_account: {
    account_id: 1001,
    csv: "Date,Amount,Name\n2026-03-02,-12.50,Alder Freight",
    from: "2026-03-01",
    to: "2026-03-31",
  },
  satchel_upload_file: {},
  satchel_get_spending_limits: {},
  satchel_list_assistant_activity: {},
  satchel_list_accounts: {},
  satchel_get_balance: {},
  satchel_list_cards: {},
  satchel_list_transactions: { limit: 50, page: 2 },
  satchel_get_transaction: { id: 5001 },
  satchel_financial_summary: {},
  satchel_search_transactions: { amount: "19.99" },
  satchel_export_statement: { account_id: 1002, from: "2000-01-01", to: "2999-12-31" },
  async satchel_move_money(client) {
    const order = { from_account_id: 1001, to_account_id: 1002, amount: "25.00" };
    const { data } = await client.call("satchel_move_money", order);
    return { ...order, confirmation_key: data.confirmationKey };
  },
  satchel_get_review: (client) => previewed(client, "26.00"),
  satchel_cancel_review: (client) => previewed(client, "27.00"),
};

/** The most work that the sample data gives a tool, for the benchmark. */
export const largeExamples = [
  { name: "satchel_financial_summary", size: "whole history", example: { from: "2000-01-01", to: "2999-12-31" } },
];
