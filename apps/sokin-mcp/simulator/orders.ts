import { z } from "zod";
import { type Cents, decimal, positiveDecimal, smallestUnit } from "./amounts.ts";
import type { Destination, Payee } from "./payee.ts";
import type { Account, Quote, Terms, World } from "./world.ts";

const source = { corporateCurrencyAccount: z.string().min(1), resellerFee: decimal.optional() };
const toPayee = {
  beneficiaryReference: z.string().min(1),
  senderReference: z
    .string()
    .refine((text) => [...text].length <= 18, "must be at most 18 characters")
    .optional(),
  paymentPurpose: z
    .string()
    .regex(/^[A-Z_]+$/)
    .default("ACCOUNTS_PAYABLE"),
};

export const orderSchema = z.discriminatedUnion("instructionType", [
  z.strictObject({
    instructionType: z.literal("Payment"),
    ...source,
    ...toPayee,
    amount: positiveDecimal,
    amountIsFeesInclusive: z.boolean().default(false),
  }),
  z.strictObject({ instructionType: z.literal("FX"), ...source, quoteId: z.string().min(1) }),
  z.strictObject({ instructionType: z.literal("FXPayment"), ...source, ...toPayee, quoteId: z.string().min(1) }),
]);

export type Order = z.output<typeof orderSchema>;

interface Failure {
  reason: string;
  category: string;
}

/** A failed order still has terms when the checks got as far as pricing it. */
type Verdict = { terms: Terms; failure?: undefined } | { terms?: Terms; failure: Failure };

export const QUOTE_EXPIRED = "The FX quote has expired";
const PAYABLE_STATUSES = ["matched", "close_match", "check_not_possible"];

function failed(category: string, reason: string): { failure: Failure } {
  return { failure: { category, reason } };
}

export function destinationIn(payee: Payee, currency: string): Destination | undefined {
  return payee.status === "active" ? payee.destinations.find((each) => each.currencyCode === currency) : undefined;
}

/** The checks behind both the dry run and a real request. It changes nothing. */
export function checkOrder(world: World, account: Account, order: Order, at: number): Verdict {
  let quote: Quote | undefined;
  if (order.instructionType !== "Payment") {
    quote = world.quotes.get(order.quoteId);
    if (quote?.corporate !== account.corporate) return failed("quote", "The FX quote does not exist");
    if (quote.used) return failed("quote", "The FX quote has already been used");
    if (quote.expiresAt <= at) return failed("quote", QUOTE_EXPIRED);
    if (quote.sellCurrency !== account.currency) {
      return failed("corporate_currency_account", "The account is not in the quote's sell currency");
    }
  }
  const receivedCurrency = quote?.buyCurrency ?? account.currency;
  const recipient = findRecipient(world, account, order, receivedCurrency);
  if ("failure" in recipient) return recipient;

  const amount = order.instructionType === "Payment" ? order.amount : (quote as Quote).sellAmount;
  const resellerFee = order.resellerFee ?? world.settings.resellerFee;
  const unit = smallestUnit(account.currency);
  if (amount % unit !== 0n) return failed("amount", `${account.currency} has no decimal places`);
  if (resellerFee % unit !== 0n) return failed("reseller_fee", `${account.currency} has no decimal places`);

  const sokinFee = flatFee(world, order, recipient.payee) * unit;
  const fees = sokinFee + resellerFee;
  const feesInside = order.instructionType === "Payment" && order.amountIsFeesInclusive;
  if (feesInside && fees >= amount) return failed("fees", "The fees are not less than the amount");
  const terms: Terms = {
    type: order.instructionType,
    account,
    amount,
    totalDebit: feesInside ? amount : amount + fees,
    received: quote?.buyAmount ?? (feesInside ? amount - fees : amount),
    receivedCurrency,
    sokinFee,
    resellerFee,
    quote,
    ...recipient,
  };
  const funded = terms.totalDebit <= account.balance - account.reserved;
  return funded ? { terms } : { terms, ...failed("amount", "Insufficient balance") };
}

function flatFee(world: World, order: Order, payee: Payee | undefined): Cents {
  if (payee?.isInternal) return 0n;
  return order.instructionType === "FX" ? world.settings.conversionFee : world.settings.paymentFee;
}

function findRecipient(
  world: World,
  { corporate }: Account,
  order: Order,
  currency: string,
): Pick<Terms, "payee" | "destinationAccount" | "senderReference" | "purpose"> | { failure: Failure } {
  if (order.instructionType === "FX") {
    const destinationAccount = corporate.accounts.find((each) => each.currency === currency);
    return destinationAccount
      ? { destinationAccount }
      : failed("corporate_currency_account", `The corporate has no ${currency} account`);
  }
  const payee = corporate.payees.get(order.beneficiaryReference);
  const destination = payee && destinationIn(payee, currency);
  // Sokin says the same of a payee that exists but cannot take this currency.
  if (!destination) return failed("beneficiary_reference", "The beneficiary does not exist");
  if (payee.isInternal && order.instructionType === "FXPayment") {
    return failed("beneficiary_reference", "An FX payment cannot go to an internal beneficiary");
  }
  if (destination.paymentRail === "sepa" && !PAYABLE_STATUSES.includes(destination.validationStatus)) {
    return failed("beneficiary_reference", "The beneficiary has not passed verification of payee");
  }
  const target = payee.isInternal ? world.corporates.get(String(destination.corporateReference)) : undefined;
  return {
    payee,
    destinationAccount: target?.accounts.find((each) => each.currency === currency),
    senderReference: order.senderReference,
    purpose: order.paymentPurpose,
  };
}
