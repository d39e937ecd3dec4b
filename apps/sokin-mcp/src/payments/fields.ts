import { ArgumentError, inline } from "@fintech-mcp/mcp-core";
import { currencyExponent } from "@fintech-mcp/money";
import { required } from "../wording/refusals.ts";
import type { PayeeFields, PaymentFields } from "./order.ts";

export const PAYMENT_PURPOSES = [
  "ACCOUNTS_PAYABLE",
  "COMMISSION",
  "CUSTOMER_REFUND",
  "CUSTOMS_DUTIES",
  "DIVIDEND_DISTRIBUTION",
  "EXPENSE_REIMBURSEMENT",
  "FREELANCER_CONTRACTOR",
  "INSURANCE_PREMIUM",
  "INTERCOMPANY_TRANSFER",
  "LOAN_REPAYMENT",
  "MARKETING_ADVERTISING",
  "OFFICE_LEASE",
  "OTHER",
  "PROFESSIONAL_SERVICES",
  "ROYALTY_LICENSE_FEE",
  "SALARY_PAYROLL",
  "SHIPPING_FREIGHT_LOGISTICS",
  "SOFTWARE_SUBSCRIPTIONS",
  "SUPPLIER_PAYMENT",
  "TAX_PAYMENT",
  "TRAVEL_EXPENSE",
  "UTILITIES",
] as const;

const PLAIN_DECIMAL = /^[0-9]+(\.[0-9]{1,2})?$/;
const MAX_WHOLE_DIGITS = 13;
const MAX_SENDER_REFERENCE_LENGTH = 18;
const CONTROL_CHARACTER = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;

type Given<Fields> = { [Name in keyof Fields]?: Fields[Name] | null };

export function requireDecimal(name: string, value: string): string {
  if (!PLAIN_DECIMAL.test(value)) {
    throw new ArgumentError(
      name,
      `${name} must be a plain decimal number with at most 2 decimal places (e.g. '125.50'), got '${inline(value)}'. Two places is the limit in every currency.`,
    );
  }
  return value;
}

export function requirePositive(amount: string): string {
  if (!/[1-9]/.test(requireDecimal("amount", amount)))
    throw new ArgumentError("amount", "amount must be greater than zero.");
  return amount;
}

function capped(name: string, value: string): string {
  if ((value.split(".")[0] as string).length <= MAX_WHOLE_DIGITS) return value;
  throw new ArgumentError(name, `${name} must have at most ${MAX_WHOLE_DIGITS} digits before the decimal point.`);
}

export function readFee(fee: string | null | undefined): string | null {
  return fee ? capped("reseller_fee", requireDecimal("reseller_fee", fee)) : null;
}

/** Nothing is ever rounded. */
export function refuseFraction(name: string, value: string | null, currency: string | null): void {
  if (value && currency && currencyExponent(currency) === 0 && /\.\d*[1-9]/.test(value)) {
    throw new ArgumentError(
      name,
      `${name} must be a whole number, because ${currency} has no decimal places; got '${value}'.`,
    );
  }
}

function readSenderReference(text: string | null | undefined): string | null {
  if (!text) return null;
  const { length } = [...text];
  if (length > MAX_SENDER_REFERENCE_LENGTH) {
    throw new ArgumentError(
      "sender_reference",
      `sender_reference must be at most ${MAX_SENDER_REFERENCE_LENGTH} characters, got ${length}.`,
    );
  }
  if (CONTROL_CHARACTER.test(text))
    throw new ArgumentError("sender_reference", "sender_reference must not contain control characters.");
  return text;
}

/** Checks arguments that have been trimmed already. A blank optional one becomes null. */
export function readPayeeFields(args: Given<PayeeFields>): PayeeFields {
  return {
    corporate_currency_account: required("corporate_currency_account", args.corporate_currency_account),
    beneficiary_reference: required("beneficiary_reference", args.beneficiary_reference),
    reseller_fee: readFee(args.reseller_fee),
    sender_reference: readSenderReference(args.sender_reference),
    payment_purpose: args.payment_purpose ?? null,
  };
}

export function readPaymentFields(args: Given<PaymentFields>): PaymentFields {
  return {
    ...readPayeeFields(args),
    amount: capped("amount", requirePositive(args.amount ?? "")),
    amount_is_fees_inclusive: args.amount_is_fees_inclusive ?? false,
  };
}

/** Keys and card ids are UUIDs. */
export function isUuid(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);
}
