import { counted, defineTool, inline, READS } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import * as accounts from "../provider/accounts.ts";
import { balanceText } from "../wording/balance-text.ts";
import { fittedList } from "../wording/fitted-lists.ts";
import { CORPORATE_HINT, refuseBlank } from "../wording/refusals.ts";
import { cappedText, restParameter } from "./parameters.ts";

export const listAccounts = defineTool({
  name: "list_accounts",
  title: "List Accounts",
  description:
    "Lists all of a corporate's currency accounts, with balances. The available balance leaves out money reserved for open payments; null means unknown, not zero.",
  annotations: READS,
  referenceHint: CORPORATE_HINT,
  input: { corporate_reference: cappedText().describe("From list_corporates"), ...restParameter },
  output: accounts.accountList,
  async run({ corporate_reference, next_token }, context: SokinContext) {
    refuseBlank("corporate_reference", corporate_reference);
    return fittedList(context, {
      reply: await accounts.listAccounts(context, corporate_reference),
      nextToken: next_token,
      keyOf: (each: accounts.AccountSummary) => each.corporateCurrencyAccountReference,
      describe: (rows) => describe(rows, corporate_reference),
    });
  },
});

function describe(items: accounts.AccountSummary[], requested: string): string {
  // A token that names one corporate can make Sokin ignore the one requested, so the label comes from the rows.
  const heading = `${counted(items.length, "account")} for ${inline(items[0]?.corporateReference ?? requested)}`;
  const each = items.map(
    ({ corporateCurrencyAccountReference: reference, currencyCode, balance, availableBalance }) =>
      `${inline(reference)} (${inline(currencyCode)}) — ${balanceText(balance, availableBalance, currencyCode)}`,
  );
  return items.length === 0 ? `${heading}.` : `${heading}: ${each.join("; ")}.`;
}
