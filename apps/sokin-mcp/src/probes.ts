import { z } from "zod";
import type { SokinSettings } from "./config.ts";
import { type AccountSummary, getAccount, getLedger, listAccounts } from "./provider/accounts.ts";
import { getBeneficiary, listBeneficiaries } from "./provider/beneficiaries.ts";
import { getBeneficiarySchema } from "./provider/beneficiary-checks.ts";
import type { Connection } from "./provider/connection.ts";
import { listCorporates } from "./provider/corporates.ts";
import { unlessUnavailable } from "./provider/errors.ts";
import { listBranches, listInstitutions } from "./provider/institutions.ts";
import { getInstruction, listInstructions } from "./provider/instructions.ts";
import { routes } from "./provider/routes.ts";

type Prober = Connection & { settings: Pick<SokinSettings, "DOCTOR_CORPORATE"> };

/** The reads that `doctor` tries. Each one finds its own references, and fails if there is nothing to read. */
export const probes: Record<string, (connection: Prober) => Promise<unknown>> = {
  corporates: listCorporates,
  accounts: firstAccount,
  "one account": async (connection) =>
    getAccount(connection, (await firstAccount(connection)).corporateCurrencyAccountReference),
  ledger: async (connection) =>
    getLedger(connection, (await firstAccount(connection)).corporateCurrencyAccountReference, {}),
  async instructions(connection) {
    const { data } = await listInstructions(connection, { corporateReference: await firstCorporate(connection) });
    return getInstruction(connection, first(data, "instruction").instructionReference);
  },
  async "open instructions"(connection) {
    const query = { corporateReference: await firstCorporate(connection), completed: false };
    const reference = (await listInstructions(connection, query)).data[0]?.instructionReference;
    if (!reference) return;
    // An instruction that needs no approval may have no evaluation, so only the route's own line reports a refusal.
    await unlessUnavailable(connection.request(routes.getApproval, { params: { reference }, schema: z.unknown() }));
  },
  async payees(connection) {
    const corporateReference = await firstCorporate(connection);
    const { data } = await listBeneficiaries(connection, { corporateReference });
    return getBeneficiary(connection, corporateReference, first(data, "payee").externalReference);
  },
  "payee schema": async (connection) =>
    getBeneficiarySchema(connection, {
      corporateReference: await firstCorporate(connection),
      paymentMethod: "sokin_internal",
    }),
  async "institutions and branches"(connection) {
    const { id } = first((await listInstitutions(connection)).data, "institution");
    return listBranches(connection, String(id), {});
  },
};

async function firstCorporate(connection: Prober): Promise<string> {
  if (connection.settings.DOCTOR_CORPORATE) return connection.settings.DOCTOR_CORPORATE;
  const corporates = await listCorporates(connection).catch(() => {
    throw new Error("not checked, because no corporate could be listed. Name yours in DOCTOR_CORPORATE");
  });
  return first(corporates.data.items, "corporate").corporateReference;
}

async function firstAccount(connection: Prober): Promise<AccountSummary> {
  return first((await listAccounts(connection, await firstCorporate(connection))).data, "account");
}

function first<Item>(items: Item[], noun: string): Item {
  if (items[0] === undefined) throw new Error(`not checked, because this user has no ${noun} to read`);
  return items[0];
}

/** Others can do without a route, though with fewer checks, or only when they are given every reference. */
export const neededBy: Record<keyof typeof routes, string[]> = {
  listCorporates: [
    "list_corporates",
    "create_beneficiary",
    "summarize_period",
    "search_transactions",
    "search_payments",
    "create_fx_quote",
    "settle_fx_quote",
  ],
  listAccounts: [
    "list_accounts",
    "summarize_period",
    "search_transactions",
    "submit_payment_instruction",
    "submit_fx_payment_instruction",
  ],
  getAccount: ["get_account", "export_statement", "reconcile_account"],
  getLedger: ["get_account_ledger", "summarize_period", "search_transactions", "export_statement", "reconcile_account"],
  listInstructions: ["list_instructions", "summarize_period", "search_payments", "create_repeat_payment"],
  getInstruction: [
    "get_instruction",
    "submit_payment_instruction",
    "submit_fx_payment_instruction",
    "get_payment_status",
    "create_repeat_payment",
  ],
  getApproval: [],
  getInstructionRequest: ["get_instruction_request"],
  validateInstruction: [
    "validate_payment_instruction",
    "create_payment_instruction",
    "submit_payment_instruction",
    "create_repeat_payment",
    "settle_fx_quote",
    "create_fx_payment_instruction",
    "submit_fx_payment_instruction",
    "create_payment_batch",
    "submit_payment_batch",
  ],
  submitPayment: ["submit_payment_instruction", "submit_payment_batch"],
  submitFx: ["settle_fx_quote"],
  submitFxPayment: ["submit_fx_payment_instruction"],
  createQuote: ["create_fx_quote", "settle_fx_quote", "create_fx_payment_instruction", "submit_fx_payment_instruction"],
  listBeneficiaries: ["list_beneficiaries"],
  getBeneficiary: ["get_beneficiary", "update_beneficiary"],
  getBeneficiarySchema: ["get_beneficiary_schema"],
  validateBeneficiary: ["validate_beneficiary"],
  dryRunBeneficiaries: ["create_beneficiary"],
  createBeneficiary: ["create_beneficiary"],
  updateBeneficiary: ["update_beneficiary"],
  listInstitutions: ["list_financial_institutions"],
  listBranches: ["list_financial_institution_branches"],
};
