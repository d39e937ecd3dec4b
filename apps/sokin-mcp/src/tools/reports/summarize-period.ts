import { defineTool, inline, READS, ToolError } from "@fintech-mcp/mcp-core";
import type { Period } from "@fintech-mcp/mcp-core/period";
import { checkPeriod, type Ledger, ledger, periodInput, periodOutput, periodText } from "@fintech-mcp/mcp-core/period";
import { readMoney, type Treatment } from "@fintech-mcp/money";
import { cursorSource } from "@fintech-mcp/pagination";
import type { SokinContext } from "../../context.ts";
import {
  type AccountSummary,
  counterpartyOf,
  directionOf,
  findCorporateOf,
  listAccounts,
} from "../../provider/accounts.ts";
import { listCorporates, resolveCorporate } from "../../provider/corporates.ts";
import { cursorPage, MAX_PAGE_SIZE } from "../../provider/envelope.ts";
import { unavailableText } from "../../provider/errors.ts";
import { type InstructionOwner, type InstructionSummary, listInstructions } from "../../provider/instructions.ts";
import { SCOPE_HINT, scopeParameters } from "./scope.ts";
import { dayOf, ledgerSource, pastTheStart } from "./sources.ts";

const TREATMENTS = new Map<string, Treatment>([
  ["deposit", "counted"],
  ["withdrawal", "counted"],
  ["sokin_direct_send", "counted"],
  ["sokin_direct_receive", "counted"],
  ["manual_adjustment_good_will", "counted"],
  ["manual_adjustment_account_offboarding", "counted"],
  ["manual_adjustment_fraud_recall", "reversal"],
  ["FX Trade", "conversion"],
  ["Forward settlement", "conversion"],
  ["boost_deposit", "own_transfer"],
  ["boost_maturity_payout", "own_transfer"],
]);

const OWN_TRANSFERS = "Own transfers are Boost moves, and Sokin Direct transfers whose other party is this corporate.";
const UNBOOKED = "Pending and rejected (or failed) rows are instructions created in the period, without their fees.";
const UNBOOKED_HIDDEN = "Pending and rejected payments are not shown, because this user may not read instructions.";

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
    const ledgers = accounts.map((account) => booked(context, account, args, ownNames));
    const readsInstructions = all.data.some(({ availableBalance }) => (availableBalance ?? null) !== null);
    if (readsInstructions)
      ledgers.push(unbooked(context, only ? { ccaReference: only } : { corporateReference }, args));

    const covered = `Covers ${inline(only ? `account ${only}` : `every account of ${corporateReference}`)}, by effective date.`;
    const notes = [covered, OWN_TRANSFERS, readsInstructions ? UNBOOKED : UNBOOKED_HIDDEN];
    const report = await context.summarizePeriod({ args, ledgers, notes });
    return { text: periodText(report), data: report };
  },
});

function referenceOf(account: AccountSummary): string {
  return account.corporateCurrencyAccountReference;
}

function booked(context: SokinContext, account: AccountSummary, period: Period, ownNames: Set<string>): Ledger {
  return ledger({
    name: referenceOf(account),
    source: ledgerSource(context, referenceOf(account), period),
    movementOf(entry) {
      const counterparty = counterpartyOf(entry);
      // Sokin Direct also pays other Sokin customers, and that is real spending.
      const own = entry.type.startsWith("sokin_direct_") && ownNames.has(counterparty ?? "");
      return {
        date: dayOf(entry.effectiveDate),
        amount: readMoney(entry.amount, account.currencyCode),
        direction: directionOf(entry),
        treatment: own ? "own_transfer" : (TREATMENTS.get(entry.type) ?? "unknown"),
        type: entry.type,
        counterparty,
      };
    },
  });
}

/** A ledger holds only what was booked, so open and failed payments come from the instructions. */
function unbooked(context: SokinContext, owner: InstructionOwner, period: Period): Ledger {
  return ledger({
    name: "instructions",
    source: cursorSource<InstructionSummary>({
      keyOf: (instruction) => instruction.instructionReference,
      fetchPage: async (nextToken, signal) =>
        cursorPage(await listInstructions(context, { ...owner, limit: MAX_PAGE_SIZE, nextToken }, signal)),
    }),
    until: pastTheStart(period),
    movementOf({ displayStatus, createdAt, amount, currency }) {
      if (displayStatus === "Processed") return undefined;
      const treatment = displayStatus === "Failed" ? "rejected" : "pending";
      return { date: dayOf(createdAt), amount: readMoney(amount, currency), direction: "out", treatment };
    },
  });
}
