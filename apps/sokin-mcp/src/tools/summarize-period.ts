import { ledger } from "@fintech-mcp/ledger";
import { defineTool, inline, READS, ToolError } from "@fintech-mcp/mcp-core";
import { checkPeriod, periodInput, periodOutput, periodText } from "@fintech-mcp/mcp-core/period";
import type { SokinContext } from "../context.ts";
import { type AccountSummary, findCorporateOf, listAccounts } from "../provider/accounts.ts";
import { listCorporates, resolveCorporate } from "../provider/corporates.ts";
import { unavailableText } from "../provider/errors.ts";
import { entryOf, ledgerSource, unbooked } from "../reports/ledgers.ts";
import { SCOPE_HINT } from "../reports/scope.ts";
import { scopeParameters } from "./parameters.ts";

const OWN_TRANSFERS = "Own transfers are Boost moves, and Sokin Direct transfers whose other party is this corporate.";
const UNBOOKED = "Pending and rejected (or failed) rows are instructions created in the period, without their fees.";
const UNBOOKED_HIDDEN = "Pending and rejected payments are not shown, because this user may not read instructions.";

const referenceOf = (account: AccountSummary): string => account.corporateCurrencyAccountReference;

export const summarizePeriod = defineTool({
  name: "summarize_period",
  title: "Summarize Period",
  toolset: "plus",
  description:
    "Exact money in, out and net per currency for a whole period. Use it for any total instead of adding up ledger pages. Conversions, own transfers, pending and rejected payments are kept apart. Check complete.",
  annotations: READS,
  referenceHint: SCOPE_HINT,
  input: { ...scopeParameters, ...periodInput },
  output: periodOutput,
  async run({ corporate_reference, account_reference: only, ...args }, context: SokinContext) {
    checkPeriod(args);
    const corporateReference =
      only && !corporate_reference
        ? await findCorporateOf(context, only)
        : await resolveCorporate(context, corporate_reference);
    if (!corporateReference) throw new ToolError(unavailableText(SCOPE_HINT));
    const [corporates, all] = await Promise.all([listCorporates(context), listAccounts(context, corporateReference)]);
    const corporate = corporates.data.items.find((each) => each.corporateReference === corporateReference);
    const accounts = all.data.filter((each) => !only || referenceOf(each) === only);
    if (!corporate || (only && accounts.length === 0)) throw new ToolError(unavailableText(SCOPE_HINT));

    const ownNames = new Set([corporate.corporateName, corporateReference, ...all.data.map(referenceOf)]);
    const ledgers = accounts.map((account) =>
      ledger({
        name: referenceOf(account),
        source: ledgerSource(context, referenceOf(account), args),
        movementOf: (row) => entryOf(row, { id: referenceOf(account), currency: account.currencyCode }, ownNames),
      }),
    );
    const readsInstructions = all.data.some(({ availableBalance }) => (availableBalance ?? null) !== null);
    if (readsInstructions) ledgers.push(unbooked(context, only ? { ccaReference: only } : { corporateReference }));

    const covered = `Covers ${inline(only ? `account ${only}` : `every account of ${corporateReference}`)}, by effective date.`;
    const notes = [covered, OWN_TRANSFERS, readsInstructions ? UNBOOKED : UNBOOKED_HIDDEN];
    const report = await context.summarizePeriod({ args, ledgers, notes });
    return { text: periodText(report), data: report };
  },
});
