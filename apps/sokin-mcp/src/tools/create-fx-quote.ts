import { defineTool, inline, paragraphs, sentences, ToolError } from "@fintech-mcp/mcp-core";
import { type Reservation, type SlotAddress, warningsOf } from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import { quoteView } from "../cards/quote-fields.ts";
import type { SokinContext } from "../context.ts";
import { cardAddress, viewOf } from "../fx/card.ts";
import { type PreparedConversion, prepareConversion } from "../fx/prepare-conversion.ts";
import { readPricing, requireCards } from "../fx/pricing.ts";
import { refuseNameAsId } from "../payees/find-payee.ts";
import { draftsOf } from "../payments/draft.ts";
import { debitText, reasonText } from "../payments/dry-run.ts";
import { isUuid, readFee, refuseFraction } from "../payments/fields.ts";
import { possibleDuplicate, type Warning, warning } from "../payments/review-schema.ts";
import { approvalNotice, quoteDeadline } from "../payments/shared-sentences.ts";
import { possibleDuplicateText, presentWarnings } from "../payments/warnings.ts";
import { wireObject } from "../provider/envelope.ts";
import { apiErrorText, isBadRequest } from "../provider/errors.ts";
import { wantsFullResponse } from "../provider/response-mode.ts";
import { QUOTE_HINT, required } from "../wording/refusals.ts";
import { cappedText } from "./parameters.ts";
import { cardParameters, MINTS_A_QUOTE, resellerFee } from "./payment-parameters.ts";

export const createFxQuote = defineTool({
  name: "create_fx_quote",
  title: "Create FX Quote",
  description:
    "Makes a real, short-lived FX quote; moves no money. For the FX card's Get Quote button only: call get_fx_quote instead, and never quote speculatively. Trust only its expiresAt.",
  annotations: MINTS_A_QUOTE,
  card: { only: true },
  referenceHint: QUOTE_HINT,
  input: {
    ...cardParameters,
    reseller_fee: resellerFee,
    beneficiary_external_reference: cappedText().optional().describe("Only if a quote error asks for it"),
  },
  output: wireObject({
    ...quoteView.shape,
    warnings: z.array(warning),
    possibleDuplicates: z.array(possibleDuplicate).optional(),
  }),
  async run({ card_id: cardId, corporate_currency_account: account, ...args }, context: SokinContext) {
    await requireCards(context, "creating a real FX quote");
    const pricing = readPricing(context, args);
    const corporate = required("corporate_reference", pricing.corporate_reference);
    const fee = readFee(args.reseller_fee);
    refuseFraction("reseller_fee", fee, pricing.sell_currency);
    if (args.beneficiary_external_reference)
      await refuseNameAsId(context, corporate, args.beneficiary_external_reference);

    const reservation =
      cardId && isUuid(cardId) ? await reserveCard(context, cardAddress(context, cardId, pricing, account)) : undefined;
    const payee = args.beneficiary_external_reference || undefined;
    const prepared = await prepareConversion(context, {
      pricing,
      corporate,
      account,
      resellerFee: fee,
      payee,
      reservation,
    }).catch(async (error: unknown) => {
      // If this fails too, the reservation lapses in a minute.
      if (reservation)
        await draftsOf(context)
          .releaseSlot(reservation)
          .catch(() => undefined);
      if (!isBadRequest(error)) throw error;
      const said = apiErrorText(error);
      throw new ToolError(said, { code: "no_quote", message: `Sokin would not quote it. ${said}` });
    });

    const { draft, alike } = prepared;
    const view = viewOf(draft.details);
    const warnings = [...warningsOf(draft), ...warningsFor(context, prepared, Boolean(cardId) && !reservation)];
    const notes = [
      ...warnings.map(({ message }) => message),
      ...alike.map((each) => possibleDuplicateText(context, each)),
    ];
    const refusal =
      prepared.validation?.success === false &&
      `As things stand it cannot be settled: ${reasonText(prepared.validation)}.`;
    return {
      text: paragraphs(quoteText(view), refusal, notes.join("\n")),
      data: {
        ...(wantsFullResponse(context) && { message: prepared.message }),
        ...view,
        idempotencyKey: draft.key,
        validation: prepared.validation,
        warnings,
        possibleDuplicates: alike.length > 0 ? alike : undefined,
      },
    };
  },
});

async function reserveCard(context: SokinContext, address: SlotAddress): Promise<Reservation> {
  const reservation = await draftsOf(context).reserveSlot(address);
  if (reservation) return reservation;
  throw new ToolError(
    "Error: no new quote was created from this card. It holds a live quote or is getting one, its conversion is settled or may be, or it belongs to a different request. Do not quote from it again: it shows its own state. For another conversion, call get_fx_quote.",
    { code: "card_taken", message: "This card already has a quote, or is getting one." },
  );
}

function warningsFor(
  context: SokinContext,
  { draft, validation }: PreparedConversion,
  cardIgnored: boolean,
): Warning[] {
  const { account } = draft.details.order;
  return presentWarnings({
    no_account:
      !account &&
      "No single account in the sell currency was found, so this quote cannot be settled. Start again with the account to debit.",
    total_unknown:
      account && !validation && "The total debit could not be worked out. Fees may be added to the amount sold.",
    no_portal_approval: context.caller.isMachine && approvalNotice(context),
    not_remembered: cardIgnored && "card_id is not a UUID, so this quote is not remembered for any card.",
  });
}

function quoteText(view: z.output<typeof quoteView>): string {
  const sold = inline(`${view.sellAmount} ${view.sellCurrency}`);
  const bought = inline(`${view.buyAmount} ${view.buyCurrency}`);
  return sentences(
    `Quote ${inline(view.quoteId)} created: ${sold} -> ${bought} at rate ${inline(view.fxRate)}.`,
    quoteDeadline(view.expiresAt),
    feeText(view.fxFees.trim(), view.sellCurrency, sold, bought),
    view.feeBreakdown && `Total debit ${debitText(view.feeBreakdown, view.sellCurrency)}.`,
  );
}

function feeText(fee: string, currency: string, sold: string, bought: string): string {
  if (fee === "") return "";
  const size = /^\d+(\.\d+)?(?=(e[+-]?\d+)?$)/i.exec(fee)?.[0];
  if (size === undefined) return "The FX fee could not be read from the quote; check it on the card before settling.";
  const settles = `${bought} is the amount that settles.`;
  return /[1-9]/.test(size)
    ? `The ${inline(`${fee} ${currency}`)} FX fee is included in the ${sold} sold; ${settles}`
    : `No FX fee applies; ${settles}`;
}
