import { type Call, inline, paragraphs, quote, type Tool, ToolError } from "@fintech-mcp/mcp-core";
import { type AccountSummary, listAccounts } from "../provider/accounts.ts";
import { fold } from "../provider/canonical.ts";
import type { Connection } from "../provider/connection.ts";
import { type Corporate, listCorporates } from "../provider/corporates.ts";
import { isUnavailable, UnavailableError, unavailableText } from "../provider/errors.ts";
import { checkPaymentReference, PAYMENT_ARGUMENTS } from "./own-instructions.ts";
import { misspeltText } from "./refusals.ts";

const CORPORATE_ARGUMENT = "corporate_reference";
const ACCOUNT_ARGUMENTS = ["account_reference", "cca_reference", "corporate_currency_account"];
const MAX_CHOICES = 20;
/** Each corporate's accounts cost a request. */
const MAX_CORPORATES_READ = 10;

type Arguments = Record<string, string | undefined>;

/**
 * Adds to "That reference is not available" which argument is at fault, and what the caller could give instead. The
 * addition comes from the caller's own lists alone, so it is the same for someone else's reference and an unknown one.
 */
export function offeringOwnReferences<Context extends Connection & Pick<Call, "hasTool">>(
  tool: Tool<Context>,
): Tool<Context> {
  const payment = PAYMENT_ARGUMENTS[tool.name];
  if (!payment && ![CORPORATE_ARGUMENT, ...ACCOUNT_ARGUMENTS].some((name) => name in tool.input.shape)) return tool;
  return {
    ...tool,
    async run(args: Arguments, context) {
      try {
        return await tool.run(args, context);
      } catch (error) {
        if (!(error instanceof UnavailableError || isUnavailable(error))) throw error;
        const check = payment
          ? checkPaymentReference(context, payment, args[payment] ?? "")
          : checkReferences(context, args);
        const finding = await check.catch(() => undefined);
        if (!finding) throw error;
        const message = error instanceof UnavailableError ? error.message : unavailableText(tool.referenceHint);
        throw new ToolError(paragraphs(message, finding), { code: "refused", message });
      }
    },
  };
}

async function checkReferences(connection: Connection, args: Arguments): Promise<string | undefined> {
  const accountArgument = ACCOUNT_ARGUMENTS.find((name) => args[name]);
  const given = [args[CORPORATE_ARGUMENT] && CORPORATE_ARGUMENT, accountArgument].filter(Boolean);
  if (given.length === 0) return undefined;

  const corporates = (await listCorporates(connection)).data.items;
  const named = corporates.find((each) => fold(each.corporateReference) === fold(args[CORPORATE_ARGUMENT]));
  if (args[CORPORATE_ARGUMENT] && !named) {
    const choices = corporates.map((each) => `${inline(each.corporateReference)} (${quote(each.corporateName)})`);
    return notOwnText(CORPORATE_ARGUMENT, "corporates", choices);
  }
  if (named && named.corporateReference !== args[CORPORATE_ARGUMENT]) {
    return misspeltText(CORPORATE_ARGUMENT, named.corporateReference);
  }
  if (accountArgument) {
    const accounts = await allAccounts(connection, corporates);
    if (!accounts) return undefined;
    const wanted = fold(args[accountArgument]);
    const account = accounts.find((each) => fold(each.corporateCurrencyAccountReference) === wanted);
    if (!account) return notOwnText(accountArgument, "accounts", accounts.map(accountText));
    if (account.corporateCurrencyAccountReference !== args[accountArgument]) {
      return misspeltText(accountArgument, account.corporateCurrencyAccountReference);
    }
    if (named && named.corporateReference !== account.corporateReference) {
      return `${accountArgument} belongs to ${inline(account.corporateReference)}, which is not the ${CORPORATE_ARGUMENT} given.`;
    }
  }
  return `This login does have that ${given.join(" and ")}, so another argument is wrong or a permission is missing.`;
}

/** Nothing unless the list is whole, since part of one cannot show that an account is not the caller's. */
async function allAccounts(connection: Connection, corporates: Corporate[]): Promise<AccountSummary[] | undefined> {
  if (corporates.length > MAX_CORPORATES_READ) return undefined;
  const lists = await Promise.all(corporates.map((each) => listAccounts(connection, each.corporateReference)));
  return lists.some(({ pagination }) => pagination?.hasMore) ? undefined : lists.flatMap(({ data }) => data);
}

function accountText(account: AccountSummary): string {
  return inline(
    `${account.corporateCurrencyAccountReference} (${account.currencyCode}, ${account.corporateReference})`,
  );
}

function notOwnText(argument: string, kind: "corporates" | "accounts", choices: string[]): string {
  if (choices.length === 0) return `${argument} cannot be right, because this login has no ${kind}.`;
  const rest = choices.length > MAX_CHOICES ? `, and ${choices.length - MAX_CHOICES} more in list_${kind}` : "";
  return `${argument} is none of this login's ${kind}, which are: ${choices.slice(0, MAX_CHOICES).join(", ")}${rest}.`;
}
