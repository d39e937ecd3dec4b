import type { Reservation } from "@fintech-mcp/mcp-core/attempts";
import type { PaymentContext } from "../payments/context.ts";
import { notPrepared, type PaymentDraft } from "../payments/draft.ts";
import type { ConversionOrder } from "../payments/order.ts";
import { WRITES } from "../payments/payment-write.ts";
import type { PossibleDuplicate } from "../payments/review-schema.ts";
import { presentWarnings } from "../payments/warnings.ts";
import { findCorporateOf, getAccount, listAccounts, mayReadInstructions } from "../provider/accounts.ts";
import { UnavailableError } from "../provider/errors.ts";
import { validateOrder } from "../provider/orders.ts";
import { createQuote, type Pricing } from "../provider/quotes.ts";
import { readTime } from "../provider/times.ts";
import type { Validation } from "../provider/validation.ts";
import { shortfallText } from "../wording/balance-text.ts";
import { QUOTE_HINT } from "../wording/refusals.ts";
import { accountLabel, conversionTag, findLikeConversions } from "./card.ts";
import { requireOwnCorporate, untrackedQuote } from "./minting.ts";

/** The validity period that is asked for, which applies when the rate provider names no expiry. */
const FALLBACK_LIFE_MS = 120_000;

interface ConversionRequest {
  pricing: Pricing;
  corporate: string;
  account: string | undefined;
  resellerFee: string | null;
  payee: string | undefined;
  reservation: Reservation | undefined;
}

export interface PreparedConversion {
  draft: PaymentDraft;
  /** Absent without an account, or when the dry run could not be made. */
  validation?: Validation;
  alike: PossibleDuplicate[];
  /** Sokin's envelope message, for the full response. */
  message: unknown;
}

/** Makes a real quote, finds its total cost, and registers it so that it can be settled. */
export async function prepareConversion(
  context: PaymentContext,
  request: ConversionRequest,
): Promise<PreparedConversion> {
  const { pricing, corporate, reservation } = request;
  const listing = listAccounts(context, corporate).catch(() => undefined);
  const accountsIn = async (currency: string): Promise<string[] | undefined> =>
    (await listing)?.data
      .filter((each) => each.currencyCode === currency)
      .map((each) => each.corporateCurrencyAccountReference);
  const [account] = await Promise.all([
    request.account || accountsIn(pricing.sell_currency).then(soleOf),
    requireOwnCorporate(context, corporate),
  ]);
  // The policy that applies is that of the account's owner, whichever corporate the caller names.
  const isListed = (await listing)?.data.some((each) => each.corporateCurrencyAccountReference === account);
  const owner = !account || isListed ? corporate : await findCorporateOf(context, account).catch(() => undefined);
  if (owner && owner !== corporate) throw new UnavailableError(QUOTE_HINT);
  const [{ data: quote, raw }, source] = await Promise.all([
    createQuote(context, pricing, request.payee),
    account ? getAccount(context, account).catch(() => undefined) : undefined,
  ]);
  const fields = { corporate_currency_account: account, quote_id: quote.quoteId, reseller_fee: request.resellerFee };
  const order: ConversionOrder = { type: "FX", account, fields, pricing };
  const validation = account ? (await validateOrder(context, "FX", fields).catch(() => undefined))?.data : undefined;
  const reviewed = {
    corporate: owner,
    currency: quote.sellCurrency,
    accountLabel: account && accountLabel(source?.data, quote.sellCurrency),
    fees: validation?.feeBreakdown ?? undefined,
    quote,
    failedDryRun: validation?.success === false ? validation : undefined,
    creditable: await accountsIn(pricing.buy_currency),
  };

  try {
    const alike = await findLikeConversions(context, pricing, mayReadInstructions(source?.data));
    const offerEndsAt = readTime(quote.expiresAt ?? "") || Date.now() + FALLBACK_LIFE_MS;
    const prepared = await WRITES.FX.prepare(context, {
      details: { order, reviewed },
      warnings: presentWarnings({
        shortfall: reviewed.failedDryRun && shortfallText(reviewed.failedDryRun, source?.data),
      }),
      mark: quote.quoteId,
      tags: [conversionTag(pricing)],
      slot: reservation && { reservation, offerEndsAt },
    });
    if (prepared.outcome === "denied" && prepared.code !== "slot_lost") throw notPrepared(context, prepared);
    if (prepared.outcome !== "prepared") throw new Error(`The gate answered ${prepared.outcome}`);
    return { draft: prepared.draft, validation, alike, message: raw.message };
  } catch (error) {
    throw untrackedQuote(context, quote, "get_fx_quote", error);
  }
}

/** With none or several, the choice is the user's, and the quote cannot be settled. */
function soleOf([only, another]: string[] = []): string | null {
  return only && !another ? only : null;
}
