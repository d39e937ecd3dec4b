const PREPARED = /^(FX p|P)ayment prepared and validated/;
const SUBMITTED = /^(FX payment|FX conversion|Payment) submitted: /;
const READY = /is ready for review, and has not been approved\. \d+ rows: \d+ pending\./;
const COMPLETE_TOTALS = /^(Complete totals|Totals of the recognised rows only) for /;
const FOUND_ALL = /^Found [1-9]\d* matching transactions?; the search is complete/;
const DONE = /^Done: /;
const EXPORTED = /^Exported [1-9].*: all of /;

/** Tools that several servers have. */
const SHARED: Record<string, RegExp> = {
  reconcile_account: /a difference of /,
  upload_file: /\/uploads\//,
  get_spending_limits: /^- No limits\./m,
  get_review: /^The review's status is preview/,
  cancel_review: /^The review's status is cancelled/,
  list_assistant_activity: /^(\d+|No) actions? /,
};

/** What each tool's text says when its example has done all its work. A refusal is quicker, and is not always an error. */
export const OUTCOMES: Record<string, RegExp> = {
  satchel_list_accounts: /^Found 5 accounts/,
  satchel_get_balance: /^Total balance as of /,
  satchel_list_cards: /^Found 5 cards/,
  satchel_list_transactions: /^Showing (5|200) of /,
  satchel_get_transaction: /^Transaction 5001: /,
  satchel_financial_summary: /^(2000-01-01 to \S+ \((complete|all read)|\S+ to \S+ \(partial: 200 of )/,
  satchel_search_transactions: FOUND_ALL,
  satchel_export_statement: EXPORTED,
  satchel_move_money: /^Moved 25\.00 EUR /,
  ...Object.fromEntries(Object.entries(SHARED).map(([name, outcome]) => [`satchel_${name}`, outcome])),

  ...SHARED,
  send_chosen_file: / has arrived\./,
  search_transactions: FOUND_ALL,

  list_corporates: /^2 corporates: /,
  list_accounts: /^5 accounts for /,
  get_account: /^Account CCA-1001 /,
  get_account_ledger: /^(5|100) ledger entries /,
  list_instructions: /^(5|100) instructions /,
  get_instruction: /^Instruction INS-10001 /,
  get_instruction_request: /^Instruction request \S+ was accepted/,
  validate_payment_instruction: /^Validation passed/,
  create_payment_instruction: PREPARED,
  submit_payment_instruction: SUBMITTED,
  get_payment_status: /^Processed: /,
  list_payment_drafts: /^[1-9]\d* pending or unresolved draft/,
  cancel_payment_draft: /^Draft cancelled/,
  create_repeat_payment: PREPARED,
  create_payment_batch: READY,
  submit_payment_batch: /^This call submitted (3|200) payments/,
  get_payment_batch: READY,
  get_fx_quote: /^Ready to quote /,
  create_fx_quote: /^Quote \S+ created/,
  settle_fx_quote: SUBMITTED,
  create_fx_payment_instruction: PREPARED,
  submit_fx_payment_instruction: SUBMITTED,
  list_beneficiaries: /^[1-9]\d* beneficiaries:/,
  get_beneficiary: / -- individual, CA, active/,
  get_beneficiary_schema: /^Beneficiary schema for /,
  validate_beneficiary: /^All checks passed/,
  create_beneficiary: /^Sokin has emailed the user /,
  update_beneficiary: /^Payee updated/,
  list_financial_institutions: /^4 financial institutions:/,
  list_financial_institution_branches: /^(5|100) branches:/,
  get_documentation_links: /^Sokin documentation /,
  visualize: /^# Spending/,
  play_cheetah_dash: /^Cheetah Dash is ready/,
  summarize_period: COMPLETE_TOTALS,
  search_payments: /^(Found \d+ matching payments?; the search is complete|INCOMPLETE: found 5 )/,
  export_statement: EXPORTED,

  get_treasury: /^Treasury for /,
  // Of the 200 that are asked for, 56 to 58 come close enough to filling a result.
  get_recent_activity: /^Last (5|5[678]) ledger entries\./,
  list_cards: /^Found [1-9]/,
  list_agents: /^5 registered agents/,
  list_checkout_sessions: /^Found [1-9]/,
  list_intl_payments: /^Found 3 payments/,
  list_declined_authorizations: /^Found \d+ declined/,
  list_rejected_intents: /^Found 3 rejected/,
  list_cardholders: /^Found 2 cardholders/,
  summarize_activity: COMPLETE_TOTALS,
  mint_card: DONE,
  create_checkout_session: DONE,
  originate_intl_payment: /^Accepted, .* is processing\./,
  submit_intent: DONE,
  update_card: DONE,
  update_agent: DONE,
};
