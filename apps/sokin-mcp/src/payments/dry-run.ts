import { inline, quote, ToolError, UpstreamError } from "@fintech-mcp/mcp-core";
import { knownFacts } from "../provider/accounts.ts";
import { tookCurrencyWhenLastRead } from "../provider/beneficiaries.ts";
import type { Decimal } from "../provider/envelope.ts";
import { type OrderFields, type OrderType, type ValidationReply, validateOrder } from "../provider/orders.ts";
import type { FeeBreakdown, Validation } from "../provider/validation.ts";
import { moneyText } from "../wording/figures.ts";
import type { PaymentContext } from "./context.ts";
import { refuseFraction } from "./fields.ts";
import type { PaymentFields } from "./order.ts";
import { destinationsIn, type Parties } from "./parties.ts";

const MAX_REASON_LENGTH = 400;

/** A verdict reached here, without asking Sokin. */
export function failedLocally(errorCategory: string, failureReason: string): Validation {
  return { success: false, failureReason, errorCategory, feeBreakdown: null };
}

/** Sokin says "does not exist" of a payee that only lacks the currency, which would lead to a second payee. */
export function checkPayeeCurrency({ payee }: Parties, currency: string | undefined): Validation | undefined {
  if (payee?.status !== "active" || !currency || destinationsIn(payee, currency).length > 0) return undefined;
  const takes = [...new Set(payee.destinations.map(({ currencyCode }) => currencyCode))].join(", ") || "no currency";
  return failedLocally(
    "beneficiary_currency",
    `The beneficiary exists but has no ${currency} destination; it takes ${takes}`,
  );
}

export async function dryRun(context: PaymentContext, type: OrderType, fields: OrderFields): Promise<ValidationReply> {
  try {
    return await validateOrder(context, type, fields);
  } catch (error) {
    if (!(error instanceof UpstreamError && error.failure === "malformed")) throw error;
    throw new ToolError(
      "API error (502): the validation came back in an unexpected response shape, so its result is unknown. Do not report the payment as passed or failed.",
    );
  }
}

/** Local objections come first. Where earlier reads show that there will be none, Sokin is asked during the lookup. */
export async function dryRunPayment(
  context: PaymentContext,
  fields: PaymentFields,
  lookup: Promise<Parties>,
): Promise<ValidationReply> {
  const currency = knownFacts(context, fields.corporate_currency_account)?.currency ?? (await lookup).currency ?? null;
  refuseFraction("amount", fields.amount, currency);
  refuseFraction("reseller_fee", fields.reseller_fee, currency);
  const ask = (): Promise<ValidationReply> => dryRun(context, "Payment", fields);
  const early =
    currency && tookCurrencyWhenLastRead(context, fields.beneficiary_reference, currency) ? ask() : undefined;
  // It goes unused if the payee has changed since.
  early?.catch(() => undefined);
  const parties = await lookup;
  const data = checkPayeeCurrency(parties, parties.currency);
  return data ? { data, raw: { data } } : (early ?? ask());
}

export function statedReason({ failureReason }: Pick<Validation, "failureReason">): string {
  return failureReason ? quote(failureReason, MAX_REASON_LENGTH) : "no reason given";
}

/** With Sokin's category, which helps a model and means little to a person. */
export function reasonText(failure: Pick<Validation, "failureReason" | "errorCategory">): string {
  return statedReason(failure) + (failure.errorCategory ? ` (category: ${inline(failure.errorCategory)})` : "");
}

/** What to do about a failure that Sokin's own words would lead astray. */
export function adviceOn({ errorCategory }: Validation): string {
  if (errorCategory === "beneficiary_currency") {
    return " Do not create the payee again. Use an account in one of its currencies, or convert to one with create_fx_payment_instruction.";
  }
  return errorCategory === "beneficiary_reference" ? " Check list_beneficiaries before creating a payee." : "";
}

/** The currency is unknown when the account could not be read. */
export function figureText(amount: Decimal, currency: string | null | undefined): string {
  return currency ? moneyText(amount, currency) : inline(amount);
}

/** The reseller fee is always named, because a model can set it to anything. */
export function debitText(fees: FeeBreakdown, currency: string | null | undefined): string {
  const [total, sokin, reseller] = [fees.amount, fees.sokinFee, fees.resellerFee].map((each) =>
    figureText(each, currency),
  );
  return `${total} (${sokin} Sokin fee, ${reseller} reseller fee)`;
}

export function feesText(fees: FeeBreakdown, currency: string | null | undefined, received = currency): string {
  const { destinationAmount: arrives } = fees;
  const tail =
    arrives === null || arrives === undefined ? "" : `; beneficiary would receive ${figureText(arrives, received)}`;
  return `Total debit ${debitText(fees, currency)}${tail}.`;
}
