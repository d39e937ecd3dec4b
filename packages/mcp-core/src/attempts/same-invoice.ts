import { CLOCK_SKEW_MS, type Draft, type Screen, type Sighting } from "@fintech-mcp/draft-gate";
import { fingerprint } from "@fintech-mcp/draft-gate/store";
import { compareInvoices, DAY_MS, type InvoiceLikeness, type InvoicePayment, referenceKeys } from "@fintech-mcp/ledger";
import { compare, readMoney, toDecimal } from "@fintech-mcp/money";
import type { Amount, Review, ReviewFacts } from "../policy/review.ts";

/** What the rule compares of a payment. */
export interface Invoice extends Pick<ReviewFacts, "reference" | "batchId" | "line"> {
  received: Amount;
  /** Only for a payment that was converted here. */
  sold?: Amount | undefined;
}

/** A payment to the same party that the provider lists, and that has not failed. */
export interface PastPayment<Details> extends Sighting<Details> {
  invoice: Invoice;
  isPaid: boolean;
}

/** Where else than in the gate's own groups a payment of the same invoice may be. */
export interface Leads<Details> {
  payments?: PastPayment<Details>[];
  /** Drafts that pay the same party, and that were sent before there were groups. */
  drafts?: { key: string; invoice: Invoice }[];
  /**
   * Fingerprints of recent rows that the provider shows to this customer alone. Two payments that share one are the same
   * customer's, so they are compared although their scopes differ.
   */
  witnesses?: string[];
}

/** What a payment tells a group that all customers share. */
export interface Witnessed {
  invoice: Invoice | undefined;
  witnesses: string[];
}

/** An earlier payment that resembles the one under review. */
export interface Resemblance<Details> {
  likeness: InvoiceLikeness;
  invoice: Invoice;
  /** Stays the same while the payment goes from being sent to being listed. */
  id: string;
  at: number;
  /** The provider's, once it has one. */
  reference?: string;
  /** Absent for a line of the same batch. */
  payment?: Draft<Details> | Sighting<Details>;
}

/** ISO 4217's code for no currency. */
const moneyOf = ({ value, currency = "XXX" }: Amount): InvoicePayment["received"] => readMoney(value, currency);

const soldIn = ({ amount, received }: ReviewFacts): Amount | undefined =>
  amount?.currency === received?.currency ? undefined : amount;

/** Of two payments that count as one amount, whether that is so only of the sum that was converted. */
export function isAlikeBySumSold({ received }: ReviewFacts, { invoice }: Resemblance<unknown>): boolean {
  const other = invoice.received;
  return (
    received !== undefined && (received.currency !== other.currency || compare(moneyOf(received), moneyOf(other)) !== 0)
  );
}

const paymentOf = ({ received, sold, reference }: Invoice, at: number): InvoicePayment => ({
  received: moneyOf(received),
  sold: sold && moneyOf(sold),
  reference,
  at,
});

/** The groups in which payments that could be of one invoice meet, and those in which a batch's lines do. */
export function invoiceGroups(
  facts: ReviewFacts,
  { witnesses = [] }: Leads<unknown>,
): Record<"sent" | "witnessed" | "batch", string[]> {
  const { customer, source, invoiceScope = customer ?? source, payee, received, reference, batchId } = facts;
  if (!payee || !received) return { sent: [], witnessed: [], batch: [] };
  const parties = [...(payee.id ? [`payee ${payee.id}`] : []), ...(payee.accounts ?? [])];
  const sums = [received, soldIn(facts) ?? []].flat().map((sum) => [toDecimal(moneyOf(sum)), sum.currency]);
  const traits = [...sums, ...referenceKeys(reference)];
  const within = (scope: unknown): string[] =>
    parties.flatMap((party) => traits.map((trait) => fingerprint([scope, party, trait])));
  return {
    sent: within(invoiceScope),
    witnessed: witnesses.length > 0 ? within({ witnessed: true }) : [],
    batch: batchId ? parties.map((party) => fingerprint([batchId, party])) : [],
  };
}

export const BATCH_GROUP_MS = 2 * DAY_MS;
/** Witnesses only bridge the time until the provider lists a payment. */
export const WITNESSED_GROUP_MS = 2 * DAY_MS;

export function invoiceOf(facts: ReviewFacts): Invoice | undefined {
  const { received, reference, batchId, line } = facts;
  return received && { received, sold: soldIn(facts), reference, batchId, line };
}

/**
 * An attempt whose answer was lost has no reference, so the provider may list it as another payment. This removes the
 * attempt that `listed` may be, and says whether there was one. A hold then names the two once.
 */
function takeAttemptBehind(listed: PastPayment<unknown>, attempts: Resemblance<unknown>[]): boolean {
  const index = attempts.findIndex(
    ({ invoice, at }) =>
      listed.at >= at - CLOCK_SKEW_MS &&
      compareInvoices(paymentOf(invoice, 0), paymentOf(listed.invoice, 0)) === "same",
  );
  if (index >= 0) attempts.splice(index, 1);
  return index >= 0;
}

/** Every payment that has not failed and resembles the reviewed one, newest first. `repeatOf` is meant to. */
export function findResemblances<Details>(
  screen: Screen<Details>,
  review: Review,
  groups: ReturnType<typeof invoiceGroups>,
  { payments = [], drafts = [], witnesses = [] }: Leads<Details>,
  repeatOf: string | undefined,
): Resemblance<Details>[] {
  const { received, reference, batchId, line = 0, lastTimeUntil = 0 } = review;
  if (!received || !review.payee) return [];
  const { now } = screen.tx;
  const reviewed = paymentOf({ received, sold: soldIn(review), reference }, now);
  const likenessTo = (other: Invoice, at: number): InvoiceLikeness | undefined =>
    compareInvoices(reviewed, paymentOf(other, at));
  const unpaid = new Set(payments.flatMap((each) => (each.isPaid ? [] : each.reference)));
  const found = new Map<string, Resemblance<Details>>();

  function note(candidate: Omit<Resemblance<Details>, "likeness">): void {
    const { id, invoice, at, reference } = candidate;
    const isLastTime = reference && (reference === repeatOf || (at <= lastTimeUntil && !unpaid.has(reference)));
    const likeness = !isLastTime && likenessTo(invoice, at);
    if (likeness && !found.has(id)) found.set(id, { ...candidate, likeness });
  }

  function noteDraft(draft: Draft<Details> | undefined, invoice: Invoice): void {
    if (!draft || draft.key === screen.key || !["sending", "unknown", "submitted"].includes(draft.state)) return;
    // Within a batch only the later line of a pair is held, and that is found below.
    if (batchId && (draft.review as Review | undefined)?.batchId === batchId) return;
    const { submission, sent } = draft;
    const id = draft.owner === null ? (submission?.reference ?? draft.key) : draft.key;
    note({ id, invoice, at: submission?.at ?? sent?.firstAt ?? now, reference: submission?.reference, payment: draft });
  }

  // At the present time every likeness shows, so this spares reading the drafts of ordinary business.
  const members = screen.members<Invoice>(groups.sent).map(({ key, facts }) => ({ key, invoice: facts }));
  const colleagues = screen
    .members<Witnessed>(groups.witnessed)
    .flatMap(({ key, facts: { invoice, witnesses: theirs } }) =>
      invoice && theirs.some((each) => witnesses.includes(each)) ? { key, invoice } : [],
    );
  for (const { key, invoice } of [...members, ...colleagues, ...drafts])
    if (likenessTo(invoice, now)) noteDraft(screen.find(key), invoice);
  const unanswered = [...found.values()].filter(({ reference, likeness }) => !reference && likeness !== "same");
  for (const payment of payments) {
    const { invoice, reference, at } = payment;
    if (!likenessTo(invoice, now)) continue;
    const known = screen.findByReference(reference);
    if (known) noteDraft(known, invoice);
    else if (!takeAttemptBehind(payment, unanswered)) note({ id: reference, invoice, at, reference, payment });
  }
  for (const { key, facts: invoice } of screen.members<Invoice>(groups.batch)) {
    if ((invoice.line ?? line) >= line || !likenessTo(invoice, now)) continue;
    const state = screen.find(key)?.state;
    if (state !== "closed" && state !== "failed") note({ id: `line ${invoice.line}`, invoice, at: now });
  }
  return [...found.values()].sort((a, b) => b.at - a.at);
}
