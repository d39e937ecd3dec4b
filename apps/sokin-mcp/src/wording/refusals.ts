import { inline, ToolError } from "@fintech-mcp/mcp-core";

// What to check when Sokin does not know a reference, or will not show it.
export const ACCOUNT_HINT = "Check account_reference against list_accounts, and retry.";
export const CORPORATE_HINT = "Check corporate_reference against list_corporates, and retry.";
export const PAYEE_HINT =
  "Check BOTH beneficiary_id (the Reference in list_beneficiaries) and corporate_reference (from list_corporates), and retry.";
export const PAYMENT_HINT =
  "Check corporate_currency_account against list_accounts and beneficiary_reference against list_beneficiaries, and retry.";
export const QUOTE_HINT =
  "Check corporate_reference against list_corporates and corporate_currency_account against list_accounts, and retry.";

export function misspeltText(argument: string, reference: string): string {
  return `${argument} is not spelt as Sokin writes it. Retry with exactly ${inline(reference)}.`;
}

export function required(name: string, value: string | null | undefined): string {
  if (!value) throw new ToolError(`Error: ${name} must not be empty.`);
  return value;
}

export function refuseBlank(name: string, value: string): void {
  if (value === "") throw new ToolError(`Error: ${name} must not be blank.`);
}
