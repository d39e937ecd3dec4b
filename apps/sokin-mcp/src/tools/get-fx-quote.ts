import { randomUUID } from "node:crypto";
import { defineTool, inline, paragraphs, READS, ToolError, type ToolResult } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { cardUri } from "../cards/resources.ts";
import type { SokinContext } from "../context.ts";
import { accountLabel, cardAddress, findLikeConversions } from "../fx/card.ts";
import { cardStatus, checkCard } from "../fx/card-status.ts";
import { readPricing } from "../fx/pricing.ts";
import { isUuid } from "../payments/fields.ts";
import { cardToolsFor } from "../payments/review.ts";
import { cardTools, possibleDuplicate } from "../payments/review-schema.ts";
import { possibleDuplicateText } from "../payments/warnings.ts";
import { getAccount } from "../provider/accounts.ts";
import type { Pricing } from "../provider/quotes.ts";
import { QUOTE_HINT, required } from "../wording/refusals.ts";
import { cardParameters } from "./payment-parameters.ts";

const output = cardStatus
  .extend({
    buyCurrency: z.string(),
    sellCurrency: z.string(),
    amount: z.string(),
    fixedSide: z.string(),
    corporateReference: z.string().nullable(),
    corporateCurrencyAccount: z.string().nullable(),
    corporateCurrencyAccountDisplay: z.string(),
    possibleDuplicates: z.array(possibleDuplicate),
    tools: cardTools,
    indicative: z.boolean(),
    quoteCreated: z.boolean(),
    dashboardUrl: z.string().nullable(),
  })
  .partial();
type Result = ToolResult<z.output<typeof output>>;

export const getFxQuote = defineTool({
  name: "get_fx_quote",
  title: "Get FX Quote",
  description:
    "Starts a conversion between the corporate's own accounts: shows a card on which the user gets a quote and settles it, or else a portal link. It makes no quote and gives no rate, so never state one. To pay a payee use create_fx_payment_instruction.",
  annotations: READS,
  card: { uri: cardUri("fx-quote") },
  referenceHint: QUOTE_HINT,
  input: cardParameters,
  output,
  async run({ card_id: cardId, corporate_currency_account: account, ...args }, context: SokinContext): Promise<Result> {
    const pricing = readPricing(context, args);
    required("corporate_reference", pricing.corporate_reference);
    if (cardId) {
      if (!isUuid(cardId))
        throw new ToolError("Error: card_id is not an id that this server gave out. Leave it unset.");
      return checkCard(context, cardId, cardAddress(context, cardId, pricing, account));
    }
    const canUseCard = context.hasTool("create_fx_quote") && (await context.client()).ui;
    return canUseCard ? showCard(context, pricing, account) : pointToPortal(context, pricing);
  },
});

function echo(pricing: Pricing): Result["data"] {
  return {
    buyCurrency: pricing.buy_currency,
    sellCurrency: pricing.sell_currency,
    amount: pricing.amount,
    fixedSide: pricing.fixed_side,
    corporateReference: pricing.corporate_reference,
  };
}

/** Quotes last minutes, so none is made until the user presses the card's button. */
async function showCard(context: SokinContext, pricing: Pricing, account: string | undefined): Promise<Result> {
  const [read, alike] = await Promise.all([
    account ? getAccount(context, account).catch(() => undefined) : undefined,
    // Nothing here proves access to the corporate, so only the caller's own are shown. The quote looks again.
    findLikeConversions(context, pricing, false).catch(() => []),
  ]);
  const portal = context.settings.DASHBOARD_URL ? `at ${context.settings.DASHBOARD_URL}` : "in the Sokin portal.";
  const nextStep = `No quote has been created yet, so do not state a rate: the card's Get Quote button makes one. If no card appeared, the user can convert ${portal}`;
  return {
    text: paragraphs(
      `Ready to quote ${pricing.sell_currency} -> ${pricing.buy_currency}, ${pricing.amount} on the ${pricing.fixed_side.toLowerCase()} side. ${nextStep}`,
      ...alike.map((each) => possibleDuplicateText(context, each)),
    ),
    data: {
      ...echo(pricing),
      corporateCurrencyAccount: account || null,
      cardId: randomUUID(),
      corporateCurrencyAccountDisplay: account ? accountLabel(read?.data, pricing.sell_currency) : undefined,
      possibleDuplicates: alike.length > 0 ? alike : undefined,
      tools: cardToolsFor(context, "FX"),
      nextStep,
    },
  };
}

function pointToPortal({ settings }: SokinContext, pricing: Pricing): Result {
  const dashboardUrl = settings.DASHBOARD_URL ?? null;
  const where = dashboardUrl
    ? `Open ${dashboardUrl}`
    : "No link is configured for this deployment; send the user to the Sokin dashboard";
  const trade = `${pricing.sell_currency} -> ${pricing.buy_currency} for ${pricing.amount} (${pricing.fixed_side} side) for corporate ${inline(pricing.corporate_reference ?? "")}`;
  const nextStep = `${where} to see the live rate and convert ${trade}. Do not try to quote or settle it here.`;
  return {
    text: `The FX quote card is not available on this connection, so no quote was created and there is no rate to show. ${nextStep}`,
    data: { ...echo(pricing), indicative: true, quoteCreated: false, dashboardUrl, nextStep },
  };
}
