/** Arguments with which each tool succeeds on fresh sample data. The contract suite and the benchmark call them. */
export const examples = {
  get_treasury: {},
  get_recent_activity: { limit: 10 },
  list_cards: { state: "frozen" },
  list_agents: {},
  list_checkout_sessions: { status: "awaiting_payment", limit: 10 },
  summarize_activity: { from: "2000-01-01", to: "2999-12-31", group_by: "counterparty" },
  search_transactions: { counterparty: "northwind" },
  export_statement: { from: "2000-01-01", to: "2999-12-31" },
};
