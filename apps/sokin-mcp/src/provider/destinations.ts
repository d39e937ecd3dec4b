import { keyedFingerprint } from "@fintech-mcp/draft-gate/store";
import type { Destination, Payee } from "./beneficiaries.ts";
import { methodOf, type PaymentMethod } from "./rails.ts";
import { withoutSecurityAnswer } from "./security-answer.ts";

/** Only the method's own field is read, so that a stray one in a draft cannot stand in for it in a summary. */
const ACCOUNT_FIELDS: Record<PaymentMethod, string> = {
  bank_account: "account_number",
  e_transfer: "email",
  virtual_account: "accountIdentifier",
  sokin_internal: "corporateReference",
  crypto: "walletAddress",
};
export const IBAN_START = /^[A-Z]{2}\d{2}/;

const textOf = (value: unknown): string => (typeof value === "string" || typeof value === "number" ? `${value}` : "");
/** Spaces and hyphens only group a number's digits, but a hyphen makes an email someone else's. */
const compact = (text: string): string => text.replace(text.includes("@") ? /\s/g : /[\s-]/g, "").toUpperCase();

/** The account number, email, key, wallet or corporate that a destination pays, in full. Empty if it names none. */
export function accountOf(destination: Record<string, unknown>): string {
  return textOf(destination[ACCOUNT_FIELDS[methodOf(textOf(destination.paymentRail))]]);
}

export function bankCodesOf({ institution }: Record<string, unknown>): { routingCode: string; bic: string } {
  const { routing_code, bic } = (institution ?? {}) as Record<string, unknown>;
  return { routingCode: textOf(routing_code), bic: textOf(bic) };
}

function bankOf(destination: Record<string, unknown>): string {
  const { routingCode, bic } = bankCodesOf(destination);
  return routingCode || bic;
}

/** One wallet address on two networks is two accounts. Other rails are only different ways to the same one. */
export function networkOf({ paymentRail }: Destination): string {
  return methodOf(paymentRail) === "crypto" ? paymentRail : "";
}

/** The same for every spelling of one account. An IBAN names its bank itself. */
export function accountKey(destination: Record<string, unknown>): string {
  const account = compact(accountOf(destination));
  return IBAN_START.test(account) ? account : `${compact(bankOf(destination))}/${account}`;
}

/** All that decides who is paid, as JSON. A label, such as the bank's name, does not. */
export function paidAccount(destination: Destination): unknown {
  if (accountOf(destination) === "") return fixedDetails(destination);
  const key = accountKey(destination);
  const isRoutedByBic = destination.paymentRail === "swift" && key.includes("/");
  return [key, networkOf(destination), isRoutedByBic ? compact(bankCodesOf(destination).bic).slice(0, 8) : ""];
}

/** Enough to recognise an account and too little to use it, as in `••••6819 at 601613`. Render it through `inline`. */
export function maskDestination(destination: Destination): string {
  const account = accountOf(destination);
  if (account === "") return "account not shown";
  if (destination.paymentRail === "internal") return account.slice(0, 40);
  const at = account.lastIndexOf("@");
  if (at > 0) return `${account.slice(0, Math.min(2, at >> 1))}••••${account.slice(at, at + 60)}`;
  // The start of an IBAN or a wallet address holds its country or its checksum, which a look-alike has to match too.
  const headLength = IBAN_START.test(account) ? 4 : methodOf(destination.paymentRail) === "crypto" ? 6 : 0;
  const head = account.length >= 15 ? account.slice(0, headLength) : "";
  const tail = account.slice(account.length - Math.min(4, account.length >> 1));
  const bank = bankOf(destination).slice(0, 11);
  return `${head}••••${tail}${bank && ` at ${bank}`}`;
}

/** As `maskDestination`, and with what sets it apart from any of `others` that would read the same. */
export function maskApart(destination: Destination, others: Destination[]): string {
  const masked = maskDestination(destination);
  const account = accountOf(destination);
  const { routingCode, bic } = bankCodesOf(destination);
  const differences = others
    .filter((other) => maskDestination(other) === masked)
    .flatMap((other) => {
      const [theirs, codes] = [accountOf(other), bankCodesOf(other)];
      if (theirs.length !== account.length) return `${account.length} characters`;
      const at = account.split("").findIndex((character, index) => character !== theirs[index]);
      if (at >= 0) return `character ${at + 1} is ${account[at]}`;
      if (codes.routingCode !== routingCode) return `bank code ${routingCode || "not set"}`;
      return codes.bic === bic ? [] : `BIC ${bic || "not set"}`;
    });
  return differences.length > 0 ? `${masked} (${[...new Set(differences)].join(", ")})` : masked;
}

/** A destination without what a name check or an auto-deposit probe can change. */
export function fixedDetails({ validationStatus: _, autodepositEnrolled: __, ...details }: Destination): object {
  return details;
}

/**
 * Changes when any of a payee's destinations in that currency is added, removed or edited, and not when it is only
 * revalidated. Keyed, because an account number can be guessed from a plain hash: store it under the current secret,
 * and compare it under each of them.
 */
export function hashDestinations(secret: string, { destinations }: Payee, currency: string): string {
  const inCurrency = destinations.filter(({ currencyCode }) => currencyCode === currency);
  return keyedFingerprint(secret, inCurrency.map((each) => keyedFingerprint(secret, fixedDetails(each))).sort());
}

/** Whether two destinations pay one account, or `undefined` if either does not say which it pays. */
export function isSameAccount(one: Destination, other: Destination): boolean | undefined {
  const [first, second] = [compact(accountOf(one)), compact(accountOf(other))];
  if (!first || !second) return undefined;
  if (isUkIbanOf(first, other) || isUkIbanOf(second, one)) return true;
  return (
    first === second && networkOf(one) === networkOf(other) && (IBAN_START.test(first) || mayShareBank(one, other))
  );
}

/** A UK IBAN ends in the sort code and the account number. */
function isUkIbanOf(iban: string, local: Destination): boolean {
  return /^GB\d{2}[A-Z]{4}\d{14}$/.test(iban) && accountKey(local) === `${iban.slice(8, 14)}/${iban.slice(14)}`;
}

/** Sokin may add or drop a bank's codes, so only a code that both state can tell two banks apart. */
function mayShareBank(one: Destination, other: Destination): boolean {
  const [first, second] = [bankCodesOf(one), bankCodesOf(other)];
  if (first.routingCode && second.routingCode) return compact(first.routingCode) === compact(second.routingCode);
  // The rest of a BIC names a branch, and is optional.
  return !first.bic || !second.bic || compact(first.bic).slice(0, 8) === compact(second.bic).slice(0, 8);
}

/** The fields of a request's destination object, under the names that Sokin serves them back with. */
export function asStored(rail: string, sent: Record<string, unknown>): Record<string, unknown> {
  const fields = withoutSecurityAnswer(sent) as Record<string, unknown>;
  return methodOf(rail) === "bank_account" ? withBankNames(fields) : fields;
}

function withBankNames({ branchCode, ...fields }: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries({ ...fields, ...(branchCode !== undefined && { routingCode: branchCode }) }).map(([key, value]) => [
      key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
      typeof value === "object" && value !== null ? withBankNames({ ...value }) : value,
    ]),
  );
}
