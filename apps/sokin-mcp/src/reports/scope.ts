import { findCorporateOf } from "../provider/accounts.ts";
import type { Connection } from "../provider/connection.ts";
import { isOwnCorporate, resolveCorporate } from "../provider/corporates.ts";
import { UnavailableError } from "../provider/errors.ts";
import type { InstructionOwner } from "../provider/instructions.ts";

export const SCOPE_HINT =
  "Check corporate_reference against list_corporates and account_reference against list_accounts, and retry.";

/** Sokin ignores the corporate for an account, and for a user who has only one, so a named one is checked here. */
export async function resolveOwner(
  connection: Connection,
  corporate: string | undefined,
  account: string | undefined,
): Promise<InstructionOwner> {
  if (corporate) {
    const fits = account
      ? (await findCorporateOf(connection, account)) === corporate
      : await isOwnCorporate(connection, corporate);
    if (!fits) throw new UnavailableError(SCOPE_HINT);
  }
  return account ? { ccaReference: account } : { corporateReference: await resolveCorporate(connection, corporate) };
}
