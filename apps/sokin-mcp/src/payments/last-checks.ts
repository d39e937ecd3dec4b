import { getOrMake } from "@fintech-mcp/mcp-core";
import type { Verdict } from "@fintech-mcp/mcp-core/attempts";
import { compare, readMoney } from "@fintech-mcp/money";
import { getAccount } from "../provider/accounts.ts";
import { getBeneficiary, type Payee } from "../provider/beneficiaries.ts";
import { hashDestinations } from "../provider/destinations.ts";
import type { Decimal } from "../provider/envelope.ts";
import { unlessUnavailable } from "../provider/errors.ts";
import { validateOrder } from "../provider/orders.ts";
import type { FeeBreakdown, Validation } from "../provider/validation.ts";
import { shortfallText } from "../wording/balance-text.ts";
import type { PaymentContext } from "./context.ts";
import type { Details, PaymentDraft } from "./draft.ts";

/** Why a draft that the gate would let through was not sent. */
export type Objection =
  | { cause: "payee_changed" }
  | { cause: "price_worse"; fees: FeeBreakdown | undefined }
  | { cause: "invalid"; validation: Validation; shortfall?: string }
  | { cause: "unchecked"; what: "payee" | "dry_run"; error: unknown };

const OK = { verdict: "ok" } as const;

/**
 * Whether what the user reviewed still holds. A recovery skips the dry run: if the first attempt landed, it has spent
 * the quote or the balance.
 */
export async function runLastChecks(
  draft: PaymentDraft,
  mode: "first" | "recovery",
  context: PaymentContext,
): Promise<Verdict<Objection>> {
  const orUnchecked = (what: "payee" | "dry_run", check: Promise<Verdict<Objection>>): Promise<Verdict<Objection>> =>
    check.catch((error: unknown) => ({ verdict: "refused", reason: { cause: "unchecked", what, error } }));
  const verdicts = await Promise.all([
    orUnchecked("payee", checkPayee(context, draft)),
    mode === "first" ? orUnchecked("dry_run", checkPrice(context, draft.details)) : OK,
  ]);
  return verdicts.find(({ verdict }) => verdict === "stale") ?? verdicts.find(({ verdict }) => verdict !== "ok") ?? OK;
}

const payeeReads = new WeakMap<PaymentDraft, Promise<Payee>>();

/** The payee as it is now. The checks and the look-back of one submit are given the same draft, and share one read. */
export function payeeAtSubmit(
  context: PaymentContext,
  draft: PaymentDraft,
  corporate: string,
  id: string,
): Promise<Payee> {
  return getOrMake(payeeReads, draft, async () => (await getBeneficiary(context, corporate, id)).data);
}

async function checkPayee(context: PaymentContext, draft: PaymentDraft): Promise<Verdict<Objection>> {
  const { order, reviewed } = draft.details;
  if (order.type === "FX") return OK;
  const { corporate, destinations } = reviewed;
  let isUnchanged: boolean;
  if (corporate && destinations) {
    const payee = await payeeAtSubmit(context, draft, corporate, order.payee);
    const { currency, hash } = destinations;
    isUnchanged =
      payee.status !== "deleted" &&
      context.secrets.some((secret) => hashDestinations(secret, payee, currency) === hash);
  } else {
    // Its holds need the payee, so only a login that may never read it goes on without.
    if (corporate) await unlessUnavailable(payeeAtSubmit(context, draft, corporate, order.payee));
    // The review showed no bank details, so all there is to go by is whether this server has changed them since.
    const change = await context.payeeChanges.recent(order.payee);
    isUnchanged = !change || change.id === reviewed.payeeChangeId;
  }
  return isUnchanged ? OK : { verdict: "stale", reason: { cause: "payee_changed" } };
}

async function checkPrice(context: PaymentContext, { order, reviewed }: Details): Promise<Verdict<Objection>> {
  const { data: validation } = await validateOrder(context, order.type, order.fields);
  if (!validation.success) {
    // A short balance can be topped up. A quote never comes back.
    if (validation.errorCategory === "quote") return { verdict: "stale", reason: { cause: "invalid", validation } };
    const source =
      validation.feeBreakdown && order.account
        ? await getAccount(context, order.account).catch(() => undefined)
        : undefined;
    const shortfall = shortfallText(validation, source?.data);
    return { verdict: "refused", reason: { cause: "invalid", validation, shortfall } };
  }
  const [was, now] = [reviewed.fees, validation.feeBreakdown ?? undefined];
  const isWorse =
    was && (!now || exceeds(now.amount, was.amount) || exceeds(was.destinationAmount ?? 0, now.destinationAmount ?? 0));
  return isWorse ? { verdict: "stale", reason: { cause: "price_worse", fees: now } } : OK;
}

/** Both are in one currency, so which one does not matter. */
function exceeds(a: Decimal, b: Decimal): boolean {
  return compare(readMoney(a, "USD"), readMoney(b, "USD")) > 0;
}
