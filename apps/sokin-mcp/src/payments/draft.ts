import { inline, quote, ToolError } from "@fintech-mcp/mcp-core";
import {
  type Amount,
  type ApprovalStatus,
  type Denial,
  type Draft,
  type Drafts,
  openDrafts,
  type ReviewFacts,
} from "@fintech-mcp/mcp-core/attempts";
import { add, readMoney, toDecimal } from "@fintech-mcp/money";
import type { Decimal } from "../provider/envelope.ts";
import type { Quote } from "../provider/quotes.ts";
import { readTime } from "../provider/times.ts";
import type { FeeBreakdown, Validation } from "../provider/validation.ts";
import { amountText } from "../wording/figures.ts";
import type { PaymentContext } from "./context.ts";
import { figureText } from "./dry-run.ts";
import type { Order } from "./order.ts";

/** What the user was shown, to be compared with the facts at submit. It holds no full account number. */
export interface Reviewed {
  corporate?: string;
  /** The source account's. */
  currency?: string;
  accountLabel?: string | null;
  payeeName?: string;
  maskedDestinations?: string[];
  /** Absent when the payee could not be read. */
  destinations?: { currency: string; hash: string };
  /** Keyed hashes of those destinations' accounts, under each secret. Format 1 did not keep them. */
  accounts?: string[];
  payeeChangeId?: string;
  /** The review warned that the look-back was incomplete. */
  lookBackGap?: boolean;
  fees?: FeeBreakdown;
  quote?: Quote;
  /** Of a conversion: why its dry run failed, and the corporate's accounts in the currency bought. */
  failedDryRun?: Validation;
  creditable?: string[];
}

/** What the gate keeps of a draft. A payment found in Sokin's history was reviewed nowhere. */
export interface Details {
  order: Order;
  reviewed: Reviewed;
  /** The batch in which it was reviewed. */
  batchId?: string;
  line?: number;
  /** Payments up to this time settled an earlier debt. */
  lastTimeUntil?: number;
}

export type PaymentDraft = Draft<Details>;

export const draftsOf = (context: PaymentContext): Drafts<Details> => openDrafts(context, describeDraft);

export async function approvalOf(
  context: PaymentContext,
  draft: PaymentDraft | undefined,
): Promise<ApprovalStatus | undefined> {
  return draft && context.call.overseer?.approvalOf(context, [draft.key]);
}

/** The write path would not put an order up for review. */
export function notPrepared({ hasTool }: PaymentContext, { code, message }: Denial): ToolError {
  const canCancel = code === "too_many_open_drafts" && hasTool("cancel_payment_draft");
  return new ToolError(
    `Error: ${message}. Nothing was prepared.${canCancel ? " cancel_payment_draft makes room." : ""}`,
    { code, message: `${message}.` },
  );
}

/** A draft in no provider's terms. */
export function reviewFactsOf({ order, reviewed, batchId, line, lastTimeUntil }: Details): ReviewFacts {
  const { fees, quote: priced } = reviewed;
  const [from, to] =
    order.type === "Payment"
      ? [reviewed.currency, reviewed.currency]
      : [order.pricing.sell_currency, order.pricing.buy_currency];
  const sum = (value: Decimal | null | undefined, currency?: string): Amount | undefined =>
    value === null || value === undefined ? undefined : { value: amountText(value, currency ?? "USD"), currency };
  const ordered = order.type === "Payment" ? order.fields.amount : undefined;
  return {
    customer: reviewed.corporate,
    source: order.account ?? undefined,
    ...(order.type !== "FX" && {
      payee: { id: order.payee, name: reviewed.payeeName, accounts: reviewed.accounts },
      reference: order.fields.sender_reference ?? undefined,
    }),
    destinations: reviewed.maskedDestinations,
    amount: sum(ordered ?? priced?.sellAmount, from),
    received: sum(fees?.destinationAmount ?? priced?.buyAmount ?? ordered, to),
    fees: fees && sum(toDecimal(add(readMoney(fees.sokinFee, "USD"), readMoney(fees.resellerFee, "USD"))), from),
    debit: sum(fees?.amount, from),
    validUntil: readTime(priced?.expiresAt ?? "") || undefined,
    batchId,
    line,
    lastTimeUntil,
  };
}

/** The sum that was ordered, with its currencies. */
export function sumText({ order, reviewed }: Details): string {
  if (order.type === "Payment") return figureText(order.fields.amount, reviewed.currency);
  const { sell_currency: sell, buy_currency: buy, amount, fixed_side } = order.pricing;
  const [sold, bought] = reviewed.quote
    ? [reviewed.quote.sellAmount, reviewed.quote.buyAmount]
    : [fixed_side === "SELL" ? amount : "", fixed_side === "BUY" ? amount : ""];
  return `${inline(`${sold} ${sell}`)} -> ${inline(`${bought} ${buy}`)}`;
}

export function describeDraft({ details }: Pick<PaymentDraft, "details">): string {
  const { order, reviewed } = details;
  const parts = [`${sumText(details)} from ${inline(order.account ?? "no account")}`];
  if (order.type !== "FX") {
    parts[0] += ` to ${inline(order.payee)}${reviewed.payeeName ? ` ${quote(reviewed.payeeName)}` : ""}`;
    parts.push(...[...new Set(reviewed.maskedDestinations)].map(inline));
    if (order.fields.sender_reference) parts.push(`reference ${quote(order.fields.sender_reference)}`);
  }
  if (reviewed.fees) parts.push(`total debit ${inline(reviewed.fees.amount)}`);
  if (details.batchId) parts.push(`in batch ${details.batchId}`);
  return parts.join(", ");
}
