import { nameIndex } from "@fintech-mcp/ledger";
import { inline, quote, ToolError } from "@fintech-mcp/mcp-core";
import { type AccountSummary, findCorporateOf, listAccounts } from "../provider/accounts.ts";
import type { Connection } from "../provider/connection.ts";
import { type Corporate, listCorporates } from "../provider/corporates.ts";
import { UnavailableError } from "../provider/errors.ts";
import type { InstructionOwner } from "../provider/instructions.ts";

export const SCOPE_HINT =
  "Check corporate_reference against list_corporates and account_reference against list_accounts, and retry.";

/** A login with more than a group's few companies is probably an adviser's, whose clients must not be added up. */
const MAX_CORPORATES = 5;
const MAX_CHOICES = 20;

/** What a report is to cover, in the words that a user has: a corporate may be a name, and an account a currency. */
export interface Scope {
  corporate_reference?: string | undefined;
  account_reference?: string | undefined;
}

export interface Holding {
  corporate: Corporate;
  all: AccountSummary[];
  /** Those in the scope. */
  chosen: AccountSummary[];
}

export const referenceOf = (account: AccountSummary): string => account.corporateCurrencyAccountReference;
const isCurrency = (account: string): boolean => /^[a-z]{3,4}$/i.test(account);

const corporateText = ({ corporateReference, corporateName }: Corporate): string =>
  `${inline(corporateReference)} (${quote(corporateName)})`;

/** Sokin ignores the corporate for a user who has only one, so a named one is always checked here. */
async function corporatesIn(connection: Connection, named: string | undefined): Promise<Corporate[]> {
  const { items } = (await listCorporates(connection)).data;
  // One that is both assigned and inherited is listed twice.
  const own = new Map(items.map((each) => [each.corporateReference, each]));
  const all = [...own.values()];
  const exact = own.get(named ?? "");
  if (exact) return [exact];
  const names = nameIndex(all, ({ corporateName }) => corporateName);
  const found = named ? ([names.fits(named), names.search(named)].find(({ length }) => length > 0) ?? []) : all;
  if (found.length === 0) throw new UnavailableError(SCOPE_HINT);
  if (found.length <= (named ? 1 : MAX_CORPORATES)) return found;
  const choices = listed(found.map(corporateText), "list_corporates");
  throw new ToolError(`Error: corporate_reference must name one of ${choices}. Ask the user which.`);
}

/** The corporates that have an account in the scope, and never none. */
export async function holdingsIn(connection: Connection, scope: Scope): Promise<Holding[]> {
  const { corporate_reference: given, account_reference: only } = scope;
  const isOneAccount = only && !isCurrency(only);
  const named = isOneAccount && !given ? await findCorporateOf(connection, only) : given;
  if (isOneAccount && !named) throw new UnavailableError(SCOPE_HINT);
  // What looks like a reference need not wait for the list that confirms it.
  const early = named && /^\S*\d$/.test(named) ? listAccounts(connection, named) : undefined;
  early?.catch(() => undefined);
  const holdings = await Promise.all(
    (await corporatesIn(connection, named)).map(async (corporate) => {
      const { corporateReference } = corporate;
      const { data: all } = await ((corporateReference === named && early) ||
        listAccounts(connection, corporateReference));
      const chosen = all.filter(
        (each) => !only || referenceOf(each) === only || each.currencyCode === only.toUpperCase(),
      );
      return { corporate, all, chosen };
    }),
  );
  const held = holdings.filter(({ chosen }) => !only || chosen.length > 0);
  if (held.length > 0) return held;
  // References are checked against the caller's own lists, but that check would call a name or a currency wrong.
  if (isOneAccount && holdings[0]?.corporate.corporateReference === named) throw new UnavailableError(SCOPE_HINT);
  const accounts = holdings
    .flatMap(({ all }) => all)
    .map((each) => inline(`${referenceOf(each)} (${each.currencyCode})`));
  throw new ToolError(`Error: account_reference fits none of these accounts: ${listed(accounts, "list_accounts")}.`);
}

/** For a report on exactly one account. */
export async function accountIn(connection: Connection, scope: Scope & { account_reference: string }): Promise<string> {
  if (!scope.corporate_reference && !isCurrency(scope.account_reference)) return scope.account_reference;
  const holdings = await holdingsIn(connection, scope);
  const [one, other] = holdings.flatMap(({ chosen }) => chosen);
  if (one && !other) return referenceOf(one);
  throw new ToolError(`Error: account_reference fits several accounts: ${holdingsText(holdings)}. Ask the user which.`);
}

/** Whose instructions are in the scope, and a note that names them if they were not given by reference. */
export async function ownersIn(
  connection: Connection,
  scope: Scope,
): Promise<{ owners: InstructionOwner[]; note?: string | undefined }> {
  const { corporate_reference: corporate, account_reference: account } = scope;
  if (account && !corporate && !isCurrency(account)) return { owners: [{ ccaReference: account }] };
  if (account) {
    const holdings = await holdingsIn(connection, scope);
    const owners = holdings.flatMap(({ chosen }) => chosen.map((each) => ({ ccaReference: referenceOf(each) })));
    return { owners, note: coverageNote(scope, holdings) };
  }
  const corporates = await corporatesIn(connection, corporate);
  return {
    owners: corporates.map(({ corporateReference }) => ({ corporateReference })),
    note: isAsGiven(corporate, corporates) ? undefined : `This covers ${corporates.map(corporateText).join(" and ")}.`,
  };
}

/** Says what was read wherever this server chose it. */
export function coverageNote(scope: Scope, holdings: Holding[]): string | undefined {
  const corporates = holdings.map(({ corporate }) => corporate);
  if (isAsGiven(scope.corporate_reference, corporates) && !isCurrency(scope.account_reference ?? "")) return undefined;
  const between = holdings.length > 1 ? " A payment from one corporate to another counts as money out and in." : "";
  return `This covers ${holdingsText(holdings)}.${between}`;
}

function listed(choices: string[], tool: string): string {
  return choices.slice(0, MAX_CHOICES).join(", ") + (choices.length > MAX_CHOICES ? `, and more in ${tool}` : "");
}

function isAsGiven(named: string | undefined, [one, other]: Corporate[]): boolean {
  return !other && (!named || named === one?.corporateReference);
}

function holdingsText(holdings: Holding[]): string {
  const accountsText = (accounts: AccountSummary[]): string =>
    accounts.length > MAX_CHOICES
      ? `${accounts.length} accounts`
      : accounts.map(referenceOf).map(inline).join(", ") || "no accounts";
  return holdings
    .map(({ corporate, chosen }) => `${accountsText(chosen)} of ${corporateText(corporate)}`)
    .join(", and ");
}
