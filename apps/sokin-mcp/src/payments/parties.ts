import { payeeIfReadable } from "../payees/find-payee.ts";
import { type Account, currencyOf, findCorporateOf, getAccount } from "../provider/accounts.ts";
import type { Destination, Payee } from "../provider/beneficiaries.ts";
import type { Pricing } from "../provider/quotes.ts";
import type { PaymentContext } from "./context.ts";
import type { FxPaymentOrder, PayeeFields, PaymentFields, PaymentOrder } from "./order.ts";

/** The two ends of a payment. Each lookup fails on its own, and a failure never blocks a draft. */
export interface Parties {
  payee?: Payee;
  account?: Account;
  /** Why `account` is missing. */
  accountError?: unknown;
  corporate?: string;
  /** Also known from an account list when `account` is missing. */
  currency?: string;
}

const softly = <Value>(lookup: Promise<Value>): Promise<Value | undefined> => lookup.catch(() => undefined);

/** One round trip once the account's corporate is known, and two or three the first time. */
export async function lookUpParties(context: PaymentContext, fields: PayeeFields): Promise<Parties> {
  const { corporate_currency_account: reference, beneficiary_reference: id } = fields;
  const reading = getAccount(context, reference);
  const [read, owned] = await Promise.all([
    reading.then(
      ({ data }): Parties => ({ account: data, currency: data.currency }),
      (accountError: unknown): Parties => ({ accountError }),
    ),
    softly(findCorporateOf(context, reference, reading)).then(async (corporate) => ({
      corporate,
      payee: corporate ? await payeeIfReadable(context, corporate, id) : undefined,
    })),
  ]);
  const currency = read.currency ?? (owned.corporate && (await softly(currencyOf(context, reference))));
  return { ...read, ...owned, currency };
}

/** The references as Sokin writes them, or else as they were given. */
function canonicalIds(fields: PayeeFields, { account, payee }: Parties = {}): { account: string; payee: string } {
  return {
    account: account?.externalReference ?? fields.corporate_currency_account,
    payee: payee?.externalReference ?? fields.beneficiary_reference,
  };
}

export function paymentOrder(fields: PaymentFields, parties?: Parties): PaymentOrder {
  return { type: "Payment", fields, ...canonicalIds(fields, parties) };
}

export function unpricedOrder(given: PayeeFields, pricing: Pricing, parties?: Parties): FxPaymentOrder {
  return { type: "FXPayment", fields: { ...given, quote_id: null }, pricing, ...canonicalIds(given, parties) };
}

/** The corporate's own account as the portal shows it: `IBAN …` or `account …`. */
export function accountIdentifier(account: Account | undefined): string | null {
  for (const route of [account?.localPaymentDetails, ...(account?.internationalPaymentDetails ?? [])]) {
    if (route?.iban) return `IBAN ${route.iban}`;
    if (route?.accountNumber) return `account ${route.accountNumber}`;
  }
  return null;
}

export function destinationsIn(payee: Payee | undefined, currency: string | undefined): Destination[] {
  return payee?.destinations.filter(({ currencyCode }) => currencyCode === currency) ?? [];
}
