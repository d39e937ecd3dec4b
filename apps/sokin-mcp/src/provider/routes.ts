import type { Provider, Route } from "@fintech-mcp/mcp-core";

/**
 * Every Sokin route that this server calls. Each query and body name is assumed. No known route lists instruction
 * requests, finds one by its idempotency key, reads a quote, or prices without saving one.
 */
export const routes = {
  listCorporates: { method: "GET", path: "/corporates", source: "assumed" },
  listAccounts: { method: "GET", path: "/corporate-currency-accounts", source: "assumed" },
  getAccount: { method: "GET", path: "/corporate-currency-accounts/{reference}", source: "assumed" },
  getLedger: { method: "GET", path: "/corporate-currency-accounts/{reference}/ledger", source: "assumed" },

  listInstructions: { method: "GET", path: "/instructions", source: "assumed" },
  getInstruction: { method: "GET", path: "/instructions/{reference}", source: "assumed" },
  getApproval: { method: "GET", path: "/approval-evaluations/by-instruction/{reference}", source: "documented" },
  getInstructionRequest: { method: "GET", path: "/instruction-requests/{reference}", source: "assumed" },

  validateInstruction: { method: "POST", path: "/instruction-requests/validate", source: "assumed", read: true },
  submitPayment: { method: "POST", path: "/instruction-requests/payment", source: "assumed" },
  submitFx: { method: "POST", path: "/instruction-requests/fx", source: "assumed" },
  submitFxPayment: { method: "POST", path: "/instruction-requests/fx-payment", source: "documented" },
  createQuote: { method: "POST", path: "/fx/quotes/", source: "documented" },

  listBeneficiaries: { method: "GET", path: "/beneficiaries", source: "assumed" },
  getBeneficiary: { method: "GET", path: "/beneficiaries/{id}", source: "assumed" },
  getBeneficiarySchema: { method: "GET", path: "/beneficiaries/schema", source: "assumed" },
  validateBeneficiary: { method: "POST", path: "/beneficiaries/validate", source: "assumed" },
  dryRunBeneficiaries: { method: "POST", path: "/beneficiaries/batch-validation", source: "documented", read: true },
  createBeneficiary: { method: "POST", path: "/beneficiaries", source: "assumed" },
  updateBeneficiary: { method: "PATCH", path: "/beneficiaries/{id}", source: "assumed" },

  listInstitutions: { method: "GET", path: "/financial-institutions", source: "assumed" },
  listBranches: { method: "GET", path: "/financial-institutions/{id}/branches", source: "assumed" },
} as const satisfies Record<string, Route>;

export const provider: Provider = {
  name: "Sokin",
  routes,
  version: { header: "x-api-version", default: "2026-09-01" },
};

export const MACHINE_LIMITS =
  "Client credentials have no Sokin user behind them. They cannot add or change a payee where Sokin asks for a one-time " +
  "code. Sokin's portal approval may not apply to them, so a submitted payment may be paid at once, with nobody else asked.";
