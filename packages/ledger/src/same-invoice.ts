import { compare, type Money, subtract } from "@fintech-mcp/money";
import { DAY_MS } from "./days.ts";
import { compareReferences, referenceKeys } from "./references.ts";

const ONE_REFERENCE_MS = 30 * DAY_MS;
const OTHER_AMOUNT_MS = 21 * DAY_MS;
/** Two sums are nearly the same when they differ by no more than a hundredth of the larger. */
const NEARLY = 100n;

/** A payment to one party, by any route. */
export interface InvoicePayment {
  /** What the party receives. */
  received: Money;
  /** What was converted to pay it. The same sum sold at two rates is one amount to whoever ordered it. */
  sold?: Money | undefined;
  reference?: string | null;
  /** In epoch milliseconds. */
  at: number;
}

/**
 * - `same`: the same amount and reference, however it is spelt.
 * - `similar_reference`, `one_reference`, `other_amount`: a person must decide.
 * - `standing_reference`: the same reference for quite another sum, long ago, as a utility's is.
 */
export type InvoiceLikeness = "same" | "similar_reference" | "one_reference" | "other_amount" | "standing_reference";

/**
 * How two payments to one party are alike. Undefined for ordinary business, such as one amount under two references.
 *
 * @example
 * compareInvoices({ received, reference: "#INV 1041", at }, { received, reference: "1041", at }); // "same"
 */
export function compareInvoices(one: InvoicePayment, other: InvoicePayment): InvoiceLikeness | undefined {
  const references = compareReferences(one.reference, other.reference);
  const referenced = [one, other].filter(({ reference }) => referenceKeys(reference).length > 0).length;
  const apartMs = Math.abs(one.at - other.at);
  const isOneCurrency = one.received.currency === other.received.currency;
  if (isEqual(one.received, other.received) || (references !== "same" && isEqual(one.sold, other.sold))) {
    if (references !== "different") return references === "same" ? "same" : "similar_reference";
    return referenced === 1 && apartMs <= ONE_REFERENCE_MS ? "one_reference" : undefined;
  }
  if (references !== "same" || referenced === 0) return undefined;
  const isClose = apartMs <= OTHER_AMOUNT_MS || (isOneCurrency && isNearly(one.received, other.received));
  return isClose ? "other_amount" : "standing_reference";
}

const isEqual = (one: Money | undefined, other: Money | undefined): boolean =>
  one !== undefined && one.currency === other?.currency && compare(one, other) === 0;

function isNearly(one: Money, other: Money): boolean {
  const [low, high] = compare(one, other) < 0 ? [one, other] : [other, one];
  const gap = subtract(high, low);
  return compare({ ...gap, units: gap.units * NEARLY }, high) <= 0;
}
