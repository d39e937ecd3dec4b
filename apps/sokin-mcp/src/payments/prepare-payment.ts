import type { PaymentContext } from "./context.ts";
import { dryRunPayment } from "./dry-run.ts";
import { findEarlierPayments } from "./earlier-payments.ts";
import { type LookBack, openLookBack } from "./look-back.ts";
import type { PaymentFields } from "./order.ts";
import { lookUpParties, type Parties, paymentOrder } from "./parties.ts";
import { type Assessment, type Repeated, registerForReview, withSurvey } from "./review.ts";
import type { Prepared } from "./review-result.ts";

interface PrepareOptions {
  repeats?: Repeated;
  /** For a caller that prepares many payments from one account, and reads these once. */
  lookBack?: LookBack;
  parties?: Promise<Parties>;
}

/** Checks a same-currency payment and registers it for review. It sends nothing. */
export async function preparePayment(
  context: PaymentContext,
  fields: PaymentFields,
  options: PrepareOptions = {},
): Promise<Prepared> {
  const assessment = await assessPayment(context, fields, options);
  return { order: assessment.order, review: await registerForReview(context, assessment) };
}

/** The half of preparing that asks Sokin. It leaves no draft behind. */
export async function assessPayment(
  context: PaymentContext,
  fields: PaymentFields,
  options: PrepareOptions,
): Promise<Assessment> {
  const { repeats, lookBack = openLookBack(context, fields.corporate_currency_account) } = options;
  const lookup = options.parties ?? lookUpParties(context, fields);
  const [{ data: validation }, known] = await Promise.all([
    dryRunPayment(context, fields, lookup),
    lookup.then(async (parties) => {
      const order = paymentOrder(fields, parties);
      return { order, parties, earlier: await findEarlierPayments(context, order, lookBack, repeats?.instruction) };
    }),
  ]);
  return withSurvey(context, { ...known, validation, repeats }, lookBack);
}
