import { ToolError } from "@fintech-mcp/mcp-core";
import { accountKey } from "../provider/destinations.ts";
import type { PayeeContext } from "./context.ts";

type Account = Record<string, unknown>;

/** Call it when a result shows the user a mismatch. If the store fails they still see it, and the override stays shut. */
export async function noteMismatch(context: PayeeContext, account: Account): Promise<void> {
  await context.payeeWrites
    .noteWarning(context, ["name mismatch", accountKey(account)])
    .catch((err: unknown) => context.log.warn({ err }, "name mismatch not recorded"));
}

/** Otherwise a model could set the override in advance, and nobody would see the two names. */
export async function requireMismatchShown(context: PayeeContext, account: Account): Promise<void> {
  if (await context.payeeWrites.wasWarned(context, ["name mismatch", accountKey(account)])) return;
  throw new ToolError(
    "Error: confirm_verified_payee_name is accepted only within 30 minutes of this user being shown a name mismatch for " +
      "this account. Run validate_beneficiary and show them the result, or leave the flag out. No code was emailed.",
  );
}
