import { nameKey } from "@fintech-mcp/ledger";
import { defineTwoStepTool } from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { hostCards } from "../host-cards.ts";
import { compactAccount, type Payment, payment, readPayment, readQuote, sendPayment } from "../provider/payments.ts";
import { checkBankAccount } from "../writes/bank-account.ts";
import { CREATES } from "../writes/common-rules.ts";
import {
  checkRate,
  describePayment,
  type PaymentDetails,
  progressOf,
  RATE_NOT_LOCKED,
  reviewPayment,
} from "../writes/payment.ts";
import { readPaymentHistory, surveyOf } from "../writes/payment-history.ts";
import { readWhose } from "../writes/workspace.ts";
import { text, usdCents } from "./write-parameters.ts";

const code = (pattern: RegExp, example: string): z.ZodString =>
  z.string().trim().toUpperCase().regex(pattern, `must be a code such as ${example}`);
const country = code(/^[A-Za-z]{2}$/, "DE");

export const originateIntlPayment = defineTwoStepTool({
  name: "originate_intl_payment",
  title: "Pay abroad",
  description:
    "Pays a bank account abroad from the stablecoin balance. The rate is not locked. An invoice is paid once, so put its number in description.",
  scope: "write:payments",
  cardUri: hostCards.uri("review"),
  isRepeatable: true,
  input: {
    sourceAsset: code(/^[A-Za-z]{3,6}$/, "USDC").describe("The stablecoin that pays, such as USDC"),
    sourceChain: text(30)
      .toLowerCase()
      .regex(/^[\w-]+$/)
      .describe("Its chain, such as polygon"),
    amountUsdCents: usdCents.describe("In US cents, before the fee"),
    destinationCurrency: code(/^[A-Za-z]{3}$/, "EUR").describe(
      "What the payee gets, such as EUR, GBP, HKD, MXN or SGD",
    ),
    destinationCountry: country.describe("Where the account is, such as DE"),
    beneficiary: z
      .strictObject({
        name: text(140).min(1).describe("The account holder"),
        iban: text(60).overwrite(compactAccount).describe("Or the account number, in a country with no IBANs"),
        swiftBic: text(20).overwrite(compactAccount).optional().describe("Needed with an account number"),
        countryCode: country.describe("The holder's country"),
      })
      .describe("The payee"),
    description: text(140).optional().describe("The invoice number or other reference"),
  },
  result: payment,
  async propose(order, context: SorenPayContext) {
    const unchecked = checkBankAccount(order.beneficiary, order.destinationCountry);
    const [whose, quote, history] = await Promise.all([
      readWhose(context),
      readQuote(context.call.request, order),
      readPaymentHistory(context),
    ]);
    const details: PaymentDetails = { ...whose, order, quote, payeeKey: nameKey(order.beneficiary.name) };
    const { warnings, sightings, ...survey } = await surveyOf(details, history, context);
    return { details, survey, sightings, warnings: [...unchecked, ...warnings, RATE_NOT_LOCKED] };
  },
  write: {
    ...CREATES,
    name: "intl_payment",
    describe: describePayment,
    review: reviewPayment,
    identity: ({ scope, order }) => [
      scope,
      order.beneficiary.iban,
      order.amountUsdCents,
      order.destinationCurrency,
      order.description ?? "",
    ],
    check: ({ details }, _mode, context) => checkRate(details, context),
    lookBack: async ({ details }, context) => surveyOf(details, await readPaymentHistory(context), context),
    send: ({ order }, key, { request }) => sendPayment(request, order, key),
    follow: async ({ reference, receipt }, { request }) =>
      progressOf((receipt as Payment | undefined) ?? (await readPayment(request, reference))),
  },
});
