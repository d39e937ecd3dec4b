export const CORE_TOOLS = [
  "satchel_list_accounts",
  "satchel_get_balance",
  "satchel_list_cards",
  "satchel_list_transactions",
  "satchel_get_transaction",
  "satchel_financial_summary",
].sort();

/** What is listed to anyone who cannot move money. */
export const READ_TOOLS = [
  ...CORE_TOOLS,
  "satchel_search_transactions",
  "satchel_export_statement",
  "satchel_reconcile_account",
  "satchel_upload_file",
].sort();

/** For a client with no cards. */
export const ALL_TOOLS = [
  ...READ_TOOLS,
  "satchel_move_money",
  "satchel_get_spending_limits",
  "satchel_list_assistant_activity",
].sort();

export const namesOf = ({ tools }) => tools.map(({ name }) => name).sort();
