import { ToolError } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import { accountKey } from "../provider/destinations.ts";

type Account = Record<string, unknown>;

/** Call it when a result shows the user a mismatch. If the store fails they still see it, and the override stays shut. */
export async function noteMismatch({ otpGate, audit, caller, log }: SokinContext, account: Account): Promise<void> {
  await otpGate({ audit })
    .noteWarning(caller.userId, ["name mismatch", accountKey(account)])
    .catch((err: unknown) => log.warn({ err }, "name mismatch not recorded"));
}

/** Otherwise a model could set the override in advance, and nobody would see the two names. */
export async function requireMismatchShown({ otpGate, audit, caller }: SokinContext, account: Account): Promise<void> {
  if (await otpGate({ audit }).wasWarned(caller.userId, ["name mismatch", accountKey(account)])) return;
  throw new ToolError(
    "Error: confirm_verified_payee_name is accepted only within 30 minutes of this user being shown a name mismatch for " +
      "this account. Run validate_beneficiary and show them the result, or leave the flag out. No code was emailed.",
  );
}
