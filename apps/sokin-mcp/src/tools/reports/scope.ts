import { cappedText } from "../parameters.ts";

export const scopeParameters = {
  corporate_reference: cappedText()
    .optional()
    .describe("Covers all of its accounts. Default: the user's only corporate"),
  account_reference: cappedText().optional().describe("Covers this account alone"),
};

export const SCOPE_HINT =
  "Check corporate_reference against list_corporates and account_reference against list_accounts, and retry.";
