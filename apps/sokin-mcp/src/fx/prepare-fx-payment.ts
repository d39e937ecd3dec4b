import type { PaymentContext } from "../payments/context.ts";
import { checkPayeeCurrency, dryRun, failedLocally } from "../payments/dry-run.ts";
import { findEarlierPayments } from "../payments/earlier-payments.ts";
import { refuseFraction } from "../payments/fields.ts";
import { openLookBack } from "../payments/look-back.ts";
import type { PayeeFields } from "../payments/order.ts";
import { lookUpParties, type Parties, unpricedOrder } from "../payments/parties.ts";
import { type Assessment, type Repeated, registerForReview, visibleDuplicate, withSurvey } from "../payments/review.ts";
import type { Prepared } from "../payments/review-result.ts";
import { resolveCorporate } from "../provider/corporates.ts";
import { isUnavailable, UnavailableError } from "../provider/errors.ts";
import { createQuote, type Pricing } from "../provider/quotes.ts";
import type { Validation } from "../provider/validation.ts";
import { QUOTE_HINT } from "../wording/refusals.ts";
import { requireOwnCorporate, untrackedQuote } from "./minting.ts";

/** Prices a payment with a conversion and registers it for review. All that can be checked without a quote comes first. */
export async function prepareFxPayment(
  context: PaymentContext,
  given: PayeeFields,
  pricing: Pricing,
  repeats?: Repeated,
): Promise<Prepared> {
  refuseFraction("reseller_fee", given.reseller_fee, pricing.sell_currency);
  const lookBack = openLookBack(context, given.corporate_currency_account);
  const parties = await lookUpParties(context, given);
  const corporate = await corporateFor(context, parties, pricing.corporate_reference);
  const unpriced = unpricedOrder(given, pricing, parties);
  const earlier = await findEarlierPayments(context, unpriced, lookBack, repeats?.instruction);
  const known = { order: unpriced, parties, earlier, repeats };
  const objection = objectBeforeQuoting(context, known, pricing);
  if (objection)
    return { order: unpriced, review: await registerForReview(context, { ...known, validation: objection }) };

  const { data: quote } = await createQuote(
    context,
    { ...pricing, corporate_reference: corporate },
    given.beneficiary_reference,
  );
  const order = { ...unpriced, fields: { ...given, quote_id: quote.quoteId } };
  const { data: validation } = await dryRun(context, order.type, order.fields);
  try {
    const assessment = await withSurvey(context, { ...known, order, validation, quote }, lookBack);
    return { order, review: await registerForReview(context, assessment) };
  } catch (error) {
    throw untrackedQuote(context, quote, "create_fx_payment_instruction", error);
  }
}

/** The account decides the corporate, so the argument is needed only when the account's owner could not be found. */
async function corporateFor(
  context: PaymentContext,
  { corporate, accountError }: Parties,
  named: string | null,
): Promise<string> {
  if (corporate && named && named !== corporate) throw new UnavailableError(QUOTE_HINT);
  if (corporate) return corporate;
  if (isUnavailable(accountError)) throw accountError;
  if (named) await requireOwnCorporate(context, named);
  return resolveCorporate(context, named ?? undefined);
}

function objectBeforeQuoting(
  context: PaymentContext,
  known: Omit<Assessment, "validation">,
  { sell_currency: sell, buy_currency: buy }: Pricing,
): Validation | undefined {
  const { currency } = known.parties;
  if (currency && currency !== sell) {
    return failedLocally("corporate_currency_account", `The account holds ${currency}, but sell_currency is ${sell}`);
  }
  if (visibleDuplicate(context, known)) return failedLocally("duplicate", "An identical payment was already submitted");
  if (known.earlier.outstanding?.owner === context.caller.userId && known.earlier.outstanding.state === "unknown") {
    return failedLocally("duplicate", "An identical payment may already exist");
  }
  return checkPayeeCurrency(known.parties, buy);
}
