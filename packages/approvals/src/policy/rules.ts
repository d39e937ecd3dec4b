import type { View } from "@fintech-mcp/draft-gate";
import type { RecordType, Transaction } from "@fintech-mcp/draft-gate/store";
import { inline } from "@fintech-mcp/mcp-core";
import type { Denial, Review } from "@fintech-mcp/mcp-core/attempts";
import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import { add, compare, formatMoney, type Money, readMoney, sum, toDecimal } from "@fintech-mcp/money";
import { debitOf, sentUnapproved } from "./limits.ts";
import { ANY_CUSTOMER, type Bound, type CustomerPolicy, idKey, type PolicyFile, policyFor } from "./policy-file.ts";
import { stopOf } from "./stop-switch.ts";

export const POLICY_REQUIRED: Denial = {
  code: "policy_required",
  message:
    "this connection cannot write until the server's operator sets POLICY_FILE, because the provider's own approval may not apply to it",
};

/** Whatever cannot be tied to a policy is refused, since it might belong to the strictest. */
export function bind(tx: Transaction, file: PolicyFile, namesCustomers: boolean, review: Review): Bound | Denial {
  const customer = namesCustomers ? review.customer : ANY_CUSTOMER;
  if (!customer) {
    const message = "this server has a spending policy, and could not tell which customer this is for";
    return { code: "customer_unknown", message };
  }
  const policy = policyFor(file, customer);
  if (!policy) return { code: "no_policy", message: `this server's policy does not cover ${inline(customer)}` };
  if (!stopOf(tx, customer)) return { customer, policy };
  return { code: "writes_stopped", message: "an approver has stopped all writes for this customer" };
}

/** What no wait and no approver can mend. */
export function forbidden({ limits, payees }: CustomerPolicy, review: Review): Denial | undefined {
  const { payee } = review;
  if (payee && payees && !payees.includes(idKey(payee.id ?? ""))) {
    const message = `the payee ${inline(payee.id ?? payee.name ?? "")} is not among those that the policy allows`;
    return { code: "payee_not_allowed", message };
  }
  if (!limits || review.spendsNothing) return undefined;
  const debit = debitOf(review);
  if (!debit) {
    return {
      code: "amount_unknown",
      message: "its amount and currency are not known, so the limits cannot be applied",
    };
  }
  if (!payee) return undefined;
  const ofCurrency = limits[debit.currency];
  if (!ofCurrency) {
    return { code: "currency_not_allowed", message: `the policy allows no payments from ${inline(debit.currency)}` };
  }
  if (!ofCurrency.each || compare(debit, ofCurrency.each) <= 0) return undefined;
  const message = `${formatMoney(debit)} would pass the limit of ${formatMoney(ofCurrency.each)} for each payment`;
  return { code: "limit_exceeded", message };
}

/** The debit of each line, so that a row submitted by its own key still counts by its batch's total. */
const BATCH_DEBITS: RecordType<Record<string, string>> = { name: "batch-debits", version: 1 };

export function noteBatchRow(tx: Transaction, review: Review): void {
  const { batchId, line = 0 } = review;
  const debit = debitOf(review);
  if (!batchId || !debit) return;
  tx.put(BATCH_DEBITS, batchId, { ...tx.get(BATCH_DEBITS, batchId), [line]: toDecimal(debit) }, 2 * DAY_MS);
}

export function batchTotal(tx: Transaction, batchId: string, currency: string): Money {
  const debits = Object.values(tx.get(BATCH_DEBITS, batchId) ?? {});
  return sum(
    debits.map((debit) => readMoney(debit, currency)),
    currency,
  );
}

/** Why an action needs an approver, as clauses. Empty if it needs none. `ofBatch` is its batch's total. */
export function approvalReasons(view: View<unknown>, bound: Bound, review: Review, ofBatch?: Money): string[] {
  if (!bound.policy.approvalAbove || review.spendsNothing) return [];
  const bySize = sizeReason(view, bound, review, ofBatch);
  return [...(bySize ? [bySize] : []), ...(review.holds?.length ? ["it has a hold"] : [])];
}

function sizeReason(view: View<unknown>, bound: Bound, review: Review, ofBatch?: Money): string | undefined {
  const debit = debitOf(review);
  if (!debit) return "its amount is not known";
  const { currency } = debit;
  const threshold = bound.policy.approvalAbove?.[currency];
  if (!threshold) return `every amount in ${inline(currency)} needs it`;
  const isAbove = (amount: Money): boolean => compare(amount, threshold) > 0;
  const above = `above ${formatMoney(threshold)}`;
  const total = ofBatch ?? (review.batchId ? batchTotal(view.tx, review.batchId, currency) : undefined);
  if (total && isAbove(total)) return `the batch's total is ${above}`;
  const [it, used] = review.isAllowance ? ["what it allows each month", "allowed"] : ["it", "sent there"];
  if (isAbove(debit)) return `${it} is ${above}`;
  const earlier = sentUnapproved(view, bound.customer, review, currency);
  const together = (sent: Money[]): string =>
    `together with the ${sent.map((each) => formatMoney(each)).join(" and ")} ${used} in the last 24 hours`;
  const own = { sent: add(debit, earlier), threshold };
  if (isAbove(own.sent)) return `${it} is ${above} ${together([earlier])}`;

  // A payee can be paid from accounts in several currencies.
  const others = Object.values(review.payee ? (bound.policy.approvalAbove ?? {}) : {})
    .filter((other) => other.currency !== currency)
    .map((other) => ({ sent: sentUnapproved(view, bound.customer, review, other.currency), threshold: other }))
    .filter(({ sent }) => sent.units > 0n);
  if (others.length === 0 || !passTogether([own, ...others])) return undefined;
  const sent = [earlier, ...others.map((other) => other.sent)].filter(({ units }) => units > 0n);
  return `${it} passes the amount for approval ${together(sent)}`;
}

/** A policy has no exchange rates, so each sum counts as a fraction of its own currency's threshold. */
function passTogether(parts: { sent: Money; threshold: Money }[]): boolean {
  let [used, whole] = [0n, 1n];
  for (const { sent, threshold } of parts) {
    const [part, of] = [sent.units * 10n ** BigInt(threshold.scale), threshold.units * 10n ** BigInt(sent.scale)];
    if (part > of) return true;
    [used, whole] = [used * of + part * whole, whole * of];
  }
  return used > whole;
}
