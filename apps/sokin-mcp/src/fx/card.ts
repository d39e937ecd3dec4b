import type { SlotAddress } from "@fintech-mcp/mcp-core/attempts";
import { DAY_MS } from "@fintech-mcp/mcp-core/period";
import type { z } from "zod";
import type { quoteView } from "../cards/quote-fields.ts";
import type { PaymentContext } from "../payments/context.ts";
import { type Details, draftsOf } from "../payments/draft.ts";
import { pricingKey } from "../payments/order.ts";
import { accountIdentifier } from "../payments/parties.ts";
import type { PossibleDuplicate } from "../payments/review-schema.ts";
import { listPossibleDuplicates } from "../payments/warnings.ts";
import type { Account } from "../provider/accounts.ts";
import type { Pricing, Quote } from "../provider/quotes.ts";

const RECENT_MS = 7 * DAY_MS;

/** A stored conversion as a card shows it, without its key. */
export function viewOf({ order, reviewed }: Details): z.output<typeof quoteView> {
  return {
    ...(reviewed.quote as Quote),
    corporateCurrencyAccount: order.fields.corporate_currency_account,
    corporateCurrencyAccountDisplay: reviewed.accountLabel ?? null,
    resellerFee: order.fields.reseller_fee,
    feeBreakdown: reviewed.fees ?? null,
    validation: reviewed.failedDryRun,
    creditableAccounts: reviewed.creditable,
  };
}

/** A card belongs to one user and one request. `account` is as the card passes it, not as it was resolved. */
export function cardAddress(
  { caller }: PaymentContext,
  cardId: string,
  pricing: Pricing,
  account: string | undefined,
): SlotAddress {
  const request = [...pricingKey(pricing), pricing.corporate_reference, account || null];
  return { owner: caller.userId, id: cardId.toLowerCase(), request };
}

export function accountLabel(account: Account | undefined, sellCurrency: string): string {
  const identifier = accountIdentifier(account);
  return identifier ? `${account?.currency} ${identifier}` : `${sellCurrency} account (number unavailable)`;
}

export function conversionTag(pricing: Pricing): unknown {
  return ["conversion", pricing.corporate_reference, ...pricingKey(pricing)];
}

/** A new card knows nothing of an old one, so an equal conversion that is unresolved or recent is pointed out. */
export async function findLikeConversions(
  context: PaymentContext,
  pricing: Pricing,
  includeColleagues: boolean,
): Promise<PossibleDuplicate[]> {
  const gate = draftsOf(context);
  const [drafts, now] = await Promise.all([gate.tagged([conversionTag(pricing)]), gate.now()]);
  const alike = drafts.filter(
    ({ owner, state, submission }) =>
      (includeColleagues || owner === context.caller.userId) &&
      (submission ? submission.at > now - RECENT_MS : state !== "pending"),
  );
  return listPossibleDuplicates(context, alike);
}
