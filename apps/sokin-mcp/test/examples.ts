import { batchExamplesOf } from "./batches/contract-examples.ts";
import { paymentExamples } from "./payments/contract-examples.ts";

/** Arguments with which each tool succeeds on fresh sample data. The contract suite and the benchmark call them. */
export const examples = {
  reconcile_account: {
    account_reference: "CCA-1003",
    csv: "Date,Amount,Name\n2026-03-02,-12.50,Alder Freight",
    from: "2026-03-01",
    to: "2026-03-31",
  },
  list_corporates: {},
  list_accounts: { corporate_reference: "CORP-8842" },
  get_account: { account_reference: "CCA-1001" },
  get_account_ledger: { account_reference: "CCA-1001" },
  list_instructions: { corporate_reference: "CORP-8842" },
  get_instruction: { instruction_reference: "INS-10001" },
  get_instruction_request: { instruction_request_reference: "IR-Payment-10001" },
  list_beneficiaries: { corporate_reference: "CORP-8842" },
  get_beneficiary: { corporate_reference: "CORP-8842", beneficiary_id: "BEN-3307" },
  get_beneficiary_schema: { corporate_reference: "CORP-8842", payment_method: "sokin_internal" },
  validate_beneficiary: { corporate_reference: "CORP-8842", beneficiary_id: "BEN-3301" },
  create_beneficiary: {
    corporate_reference: "CORP-8842",
    display_name: "Proseware Ltd",
    currency_code: "GBP",
    payment_rail: "internal",
    sokin_internal: { corporateReference: "CORP-7000" },
  },
  update_beneficiary: { corporate_reference: "CORP-9110", beneficiary_id: "BEN-4402", company: { taxId: "GB1" } },
  list_financial_institutions: {},
  list_financial_institution_branches: { financial_institution_id: "1" },
  get_documentation_links: {},
  summarize_period: { corporate_reference: "CORP-9110", from: "2000-01-01", to: "2999-12-31" },
  search_payments: { corporate_reference: "CORP-8842", status: "awaiting_approval" },
  search_transactions: { corporate_reference: "CORP-9110", direction: "out" },
  export_statement: { account_reference: "CCA-1003", from: "2000-01-01", to: "2999-12-31" },
  ...paymentExamples,
  ...batchExamplesOf(3),
  get_spending_limits: {},
  list_assistant_activity: {},
  upload_file: {},
  send_chosen_file: async ({ call }) => ({
    file_id: (await call("upload_file")).data.fileId,
    file_name: "run.csv",
    parts: [btoa("payee,amount")],
  }),
  visualize: { markdown: "# Spending" },
  play_cheetah_dash: {},
};

const EVER = { from: "2000-01-01", to: "2999-12-31" };

/** The most work that the sample data gives a tool, for the benchmark. */
export const largeExamples = [
  { name: "summarize_period", size: "largest corporate", example: { corporate_reference: "CORP-8842", ...EVER } },
  { name: "export_statement", size: "largest account", example: { account_reference: "CCA-1001", ...EVER } },
  { name: "search_payments", size: "every detail", example: { corporate_reference: "CORP-8842", reference: "none" } },
  ...Object.entries(batchExamplesOf(200)).map(([name, example]) => ({ name, size: "200 rows", example })),
];
