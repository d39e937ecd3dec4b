import { inline, quote, sentences } from "@fintech-mcp/mcp-core";
import type { Objection, Progress, ReviewFacts, Verdict } from "@fintech-mcp/mcp-core/attempts";
import { add, compare, formatMoney, fromMinorUnits, type Money, readMoney, toDecimal } from "@fintech-mcp/money";
import type { SorenPayContext } from "../context.ts";
import {
  hasFailed,
  isPaid,
  maskAccount,
  type Payment,
  type PaymentOrder,
  type Quote,
  readQuote,
  shownPayment,
} from "../provider/payments.ts";
import { amountOf, dollars, reasonText, termsOf } from "./common-rules.ts";
import { type Whose, whoseFacts } from "./workspace.ts";

/** `payeeKey` is the same for every spelling of the beneficiary's name. */
export interface PaymentDetails extends Whose {
  order: PaymentOrder;
  payeeKey: string;
  quote: Quote;
}

export const RATE_NOT_LOCKED = {
  code: "rate_not_locked",
  message:
    "The rate is not locked. It is quoted again just before sending, and nothing is sent if it is worse. The final rate is SorenPay's.",
};

const receivedBy = (quoted: Quote, order: PaymentOrder): Money =>
  readMoney(quoted.destination_amount, order.destinationCurrency);
const feeOf = ({ fee }: Quote): Money => readMoney(fee, "USD");

export function describePayment({ order }: PaymentDetails): string {
  const { amountUsdCents, destinationCurrency, beneficiary, description } = order;
  const payee = `${quote(beneficiary.name)} (${inline(maskAccount(beneficiary.iban))})`;
  return `pay ${dollars(amountUsdCents)} in ${destinationCurrency} to ${payee}${description ? ` for ${quote(description)}` : ""}`;
}

export function reviewPayment(details: PaymentDetails): ReviewFacts {
  const { order, quote: quoted, payeeKey } = details;
  const { beneficiary } = order;
  const amount = amountOf(order.amountUsdCents);
  return {
    ...whoseFacts(details),
    title: "International payment",
    // SorenPay keeps no payees, so the account stands for one. A second account under the same name is the same party.
    payee: { id: beneficiary.iban, name: beneficiary.name, accounts: [`name ${payeeKey}`] },
    destinations: [maskAccount(beneficiary.iban)],
    amount,
    // What arrives moves with the rate, so invoices are compared by the dollars that were ordered.
    received: amount,
    fees: { value: toDecimal(feeOf(quoted)), currency: "USD" },
    debit: { value: toDecimal(add(fromMinorUnits(order.amountUsdCents, "USD"), feeOf(quoted))), currency: "USD" },
    reference: order.description,
    terms: termsOf({
      Bank: beneficiary.swiftBic,
      "Paid with": `${order.sourceAsset} on ${order.sourceChain}`,
      "They get about": formatMoney(receivedBy(quoted, order)),
      Rate: `1 USD = ${quoted.rate} ${order.destinationCurrency}`,
      Arrives: [quoted.estimated_settlement, quoted.rail].filter(Boolean).join(", by ").slice(0, 80),
    }),
  };
}

/** A resend may be the first request to arrive, so it is held to the reviewed rate too. */
export async function checkRate(
  { order, quote: reviewed }: PaymentDetails,
  { call }: SorenPayContext,
): Promise<Verdict<Objection>> {
  const now = await readQuote(call.request, order);
  const isWorse =
    compare(receivedBy(now, order), receivedBy(reviewed, order)) < 0 || compare(feeOf(now), feeOf(reviewed)) > 0;
  if (!isWorse) return { verdict: "ok" };
  const terms = (each: Quote): string =>
    `${formatMoney(receivedBy(each, order))} for a fee of ${formatMoney(feeOf(each))}`;
  return {
    verdict: "stale",
    reason: { message: `the quote is now worse than was reviewed (${terms(now)}, against ${terms(reviewed)})` },
  };
}

export function progressOf(payment: Payment): Progress<ReturnType<typeof shownPayment>> {
  const { destinationAmount, destinationCurrency, rate } = payment;
  const [id, result] = [inline(payment.id), shownPayment(payment)];
  if (hasFailed(payment))
    return {
      status: "rejected",
      note: `SorenPay reports that payment ${id} failed${reasonText(payment.failureReason)}.`,
      result,
    };
  const note = sentences(
    `Payment ${id} is ${inline(payment.status)}.`,
    destinationAmount && rate
      ? `The final rate is SorenPay's: it gives ${rate}, for ${inline(formatMoney(readMoney(destinationAmount, destinationCurrency)))}.`
      : "The final rate is SorenPay's, and it has not given it.",
  );
  return { status: isPaid(payment) ? "completed" : "submitted", note, result };
}
