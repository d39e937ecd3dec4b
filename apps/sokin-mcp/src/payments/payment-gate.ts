import { createDraftGate, type Draft, type DraftGate } from "@fintech-mcp/draft-gate";
import { inline, quote, ToolError } from "@fintech-mcp/mcp-core";
import { auditGate } from "@fintech-mcp/mcp-core/attempts";
import type { SokinContext } from "../context.ts";
import type { FeeBreakdown } from "../provider/orders.ts";
import type { Quote } from "../provider/quotes.ts";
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
  payeeChangeId?: string;
  /** The review warned that the look-back was incomplete. */
  lookBackGap?: boolean;
  fees?: FeeBreakdown;
  quote?: Quote;
}

/** What the gate keeps of a draft. A payment found in Sokin's history was reviewed nowhere. */
export interface Details {
  order: Order;
  reviewed: Reviewed;
  /** The batch in which it was reviewed. */
  batchId?: string;
}

export type PaymentDraft = Draft<Details>;

export function gateOf(context: SokinContext): DraftGate<Details> {
  return createDraftGate({
    store: context.gateStore,
    providerDedupes: true,
    maxOpenDrafts: context.settings.MAX_PENDING_DRAFTS,
    onEvent: auditGate(context, describeDraft),
  });
}

export function tooManyDrafts(
  context: SokinContext,
  { which, limit }: { which: "open" | "closed"; limit: number },
): ToolError {
  if (which === "closed") {
    return new ToolError(
      `Error: ${limit} of this user's drafts from the last 24 hours were cancelled, replaced or duplicates, which is the limit. Nothing was prepared. Try again later.`,
    );
  }
  const wayOut = context.hasTool("cancel_payment_draft") ? "Cancel some with cancel_payment_draft, or wait" : "Wait";
  return new ToolError(
    `Error: this user already has ${limit} pending drafts, which is the limit. Nothing was prepared. ${wayOut} for them to expire, 24 hours after they were prepared.`,
  );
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
