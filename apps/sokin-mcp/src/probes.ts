import { type AccountSummary, getAccount, getLedger, listAccounts } from "./provider/accounts.ts";
import { getBeneficiary, listBeneficiaries } from "./provider/beneficiaries.ts";
import { getBeneficiarySchema } from "./provider/beneficiary-checks.ts";
import type { Connection } from "./provider/connection.ts";
import { listCorporates } from "./provider/corporates.ts";
import { listBranches, listInstitutions } from "./provider/institutions.ts";
import { getInstruction, listInstructions } from "./provider/instructions.ts";

/** The reads that `doctor` tries. Each one finds its own references, and fails if there is nothing to read. */
export const probes: Record<string, (connection: Connection) => Promise<unknown>> = {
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

async function firstCorporate(connection: Connection): Promise<string> {
  return first((await listCorporates(connection)).data.items, "corporate").corporateReference;
}

async function firstAccount(connection: Connection): Promise<AccountSummary> {
  return first((await listAccounts(connection, await firstCorporate(connection))).data, "account");
}

function first<Item>(items: Item[], noun: string): Item {
  if (items[0] === undefined) throw new Error(`not checked, because this user has no ${noun} to read`);
  return items[0];
}
