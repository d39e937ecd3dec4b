import { DAY_MS } from "@fintech-mcp/ledger";
import { z } from "zod";
import { type AccountFacts, type Connection, userKey } from "./connection.ts";
import { listCorporates } from "./corporates.ts";
import {
  decimal,
  type Fetched,
  isoDated,
  message,
  optionalText,
  type Paging,
  pagination,
  reply,
  wireObject,
} from "./envelope.ts";
import { isUnavailable } from "./errors.ts";
import { routes } from "./routes.ts";

/** Null for a caller without Instruction Read. It never means zero. */
const availableBalance = decimal.nullish();

const accountSummary = wireObject({
  corporateReference: z.string(),
  corporateCurrencyAccountReference: z.string(),
  currencyCode: z.string(),
  balance: decimal,
  availableBalance,
});
export type AccountSummary = z.output<typeof accountSummary>;

const payInDetails = wireObject({
  accountName: optionalText,
  accountNumber: optionalText,
  accountType: optionalText,
  iban: optionalText,
  routingCodeType: optionalText,
  routingCode: optionalText,
  bicCode: optionalText,
  email: optionalText,
  corporateReference: optionalText,
  bankName: optionalText,
  bankCountry: optionalText,
  bankAddress: optionalText,
  bankBranch: optionalText,
});
export type PayInDetails = z.output<typeof payInDetails>;

const account = wireObject({
  externalReference: z.string(),
  currency: z.string(),
  currentBalance: decimal,
  availableBalance,
  localAccountStatus: optionalText,
  internationalAccountStatus: optionalText,
  localPaymentDetails: payInDetails.nullish(),
  internationalPaymentDetails: z.array(payInDetails).nullish(),
});
export type Account = z.output<typeof account>;

const ledgerEntry = wireObject({
  amount: decimal,
  direction: z.string(),
  type: z.string(),
  effectiveDate: isoDated,
  sourceReference: optionalText,
  beneficiary: optionalText,
  description: optionalText,
  transactionReference: optionalText,
});
export type LedgerEntry = z.output<typeof ledgerEntry>;

export const accountList = wireObject({ message, data: z.array(accountSummary), pagination: pagination.nullish() });
export const accountDetail = wireObject({ message, data: account });
export const ledgerPage = wireObject({ message, data: z.array(ledgerEntry), pagination });
const [accountListReply, accountReply, ledgerReply] = [reply(accountList), reply(accountDetail), reply(ledgerPage)];

const CORPORATES_AT_ONCE = 10;
const OWNER_KEPT_MS = 100 * DAY_MS;
const RENEW = { updateAgeOnGet: true };

export async function listAccounts(connection: Connection, corporateReference: string): Fetched<typeof accountList> {
  const list = await connection.request(routes.listAccounts, {
    query: { corporateReference },
    schema: accountListReply,
  });
  for (const each of list.data) {
    const key = userKey(connection, each.corporateCurrencyAccountReference);
    if (connection.accountFacts.get(key, RENEW)?.corporateReference === each.corporateReference) continue;
    const facts = { currency: each.currencyCode, corporateReference: each.corporateReference };
    connection.accountFacts.set(key, facts);
    // It only saves another replica some requests.
    connection.accountOwners.set(each.corporateCurrencyAccountReference, facts, OWNER_KEPT_MS).catch(() => undefined);
  }
  return list;
}

export async function getAccount(connection: Connection, reference: string): Fetched<typeof accountDetail> {
  const detail = await connection.request(routes.getAccount, { params: { reference }, schema: accountReply });
  const key = userKey(connection, detail.data.externalReference);
  if (!connection.accountFacts.has(key)) connection.accountFacts.set(key, { currency: detail.data.currency });
  return detail;
}

export function getLedger(
  { request }: Connection,
  reference: string,
  query: Paging & { fromDate?: string; toDate?: string },
  signal?: AbortSignal,
): Fetched<typeof ledgerPage> {
  return request(routes.getLedger, { params: { reference }, query: { ...query }, schema: ledgerReply, signal });
}

/** Sokin leaves the available balance out for someone who may not read instructions. */
export function mayReadInstructions(account: Account | AccountSummary | undefined): boolean {
  return account?.availableBalance !== null && account?.availableBalance !== undefined;
}

/** Sokin puts the other party in one field for credits and another for debits. */
export function counterpartyOf(entry: LedgerEntry): string | undefined {
  return (entry.direction === "credit" ? entry.sourceReference : entry.beneficiary) ?? undefined;
}

/** Unknown for a word that Sokin does not document, and for a negative amount, which may or may not reverse it. */
export function directionOf({ direction, amount }: LedgerEntry): "in" | "out" | undefined {
  if (String(amount).startsWith("-")) return undefined;
  if (direction === "credit") return "in";
  return direction === "debit" ? "out" : undefined;
}

/** What this user's earlier reads showed of an account. */
export function knownFacts(connection: Connection, reference: string): AccountFacts | undefined {
  return connection.accountFacts.get(userKey(connection, reference));
}

/** Ledger entries do not carry their currency. */
export async function currencyOf(connection: Connection, reference: string): Promise<string> {
  return knownFacts(connection, reference)?.currency ?? (await getAccount(connection, reference)).data.currency;
}

/**
 * The corporate that owns an account, or `undefined` if it is none of the caller's. Only the account lists say, so an
 * account not seen before costs two round trips. With `read`, the caller's own read of the account, what any replica
 * has learnt from those lists will do.
 */
export async function findCorporateOf(
  connection: Connection,
  reference: string,
  read?: Promise<unknown>,
): Promise<string | undefined> {
  const known = (): string | undefined => knownFacts(connection, reference)?.corporateReference;
  if (known()) return known();
  const shared = read && (await connection.accountOwners.get(reference).catch(() => undefined));
  if (shared && (await read.catch(() => undefined))) {
    connection.accountFacts.set(userKey(connection, reference), shared);
    return shared.corporateReference;
  }
  const { items } = (await listCorporates(connection)).data;
  let failure: unknown;
  for (let start = 0; start < items.length && !known(); start += CORPORATES_AT_ONCE) {
    const lists = items
      .slice(start, start + CORPORATES_AT_ONCE)
      .map((each) => listAccounts(connection, each.corporateReference));
    for (const result of await Promise.allSettled(lists)) {
      if (result.status === "rejected" && !isUnavailable(result.reason)) failure = result.reason;
    }
  }
  if (failure && !known()) throw failure;
  return known();
}
