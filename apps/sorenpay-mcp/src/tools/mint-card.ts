import { inline, quote } from "@fintech-mcp/mcp-core";
import { defineTwoStepTool } from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { hostCards } from "../host-cards.ts";
import { type Card, card, cardholders, cards, mccsOf, readCard, sendNewCard } from "../provider/cards.ts";
import { orUndefined } from "../provider/refusals.ts";
import { CREATES, dollars, madeSince, readList, refusal, termsOf } from "../writes/common-rules.ts";
import { isFreeOfSecrets, NO_SECRET } from "../writes/secrets.ts";
import { allowanceFacts } from "../writes/state-change.ts";
import { readWhose, type Whose, workspaceTerms } from "../writes/workspace.ts";
import { mcc, recordId, setOf, text, usdCents } from "./write-parameters.ts";

const input = {
  holderKind: z.enum(["agent", "human"]).describe("Who spends on it"),
  holderLabel: text(80)
    .min(1)
    .refine(isFreeOfSecrets, NO_SECRET)
    .describe("Its name. For an agent's card, the agent's name"),
  cardholderId: text(100).pipe(recordId).optional().describe("From list_cardholders. SorenPay needs it in live mode"),
  monthlyLimitUsdCents: usdCents.describe("The most that it may spend in a month"),
  perTxnLimitUsdCents: usdCents.optional().describe("The most for one purchase"),
  allowedMccs: setOf(mcc).optional().describe("Merchant category codes. Default: any"),
  allowedMerchants: setOf(text(60).min(1)).optional().describe("Merchant names. Default: any"),
  denomination: z
    .enum(["USD", "HKD", "EUR", "GBP", "SGD"])
    .optional()
    .describe("Its currency. Limits stay in US cents"),
};

type NewCard = Whose & { order: z.output<z.ZodObject<typeof input>>; cardholder?: string };

export const mintCard = defineTwoStepTool({
  name: "mint_card",
  title: "Mint a card",
  description: "Makes a virtual card with limits, for an agent or a person. It never returns the card's number.",
  scope: "write:cards",
  cardUri: hostCards.uri("review"),
  isRepeatable: true,
  input,
  result: card,
  async propose(order, context: SorenPayContext) {
    const { cardholderId, monthlyLimitUsdCents, perTxnLimitUsdCents = 0 } = order;
    if (perTxnLimitUsdCents > monthlyLimitUsdCents)
      throw refusal(
        "the limit for one purchase is above the monthly limit.",
        "Check perTxnLimitUsdCents and monthlyLimitUsdCents.",
      );
    const [whose, found] = await Promise.all([
      readWhose(context),
      cardholderId
        ? orUndefined(
            readList(cardholders, context, ({ id }) => id === cardholderId),
            403,
          )
        : undefined,
    ]);
    if (found?.complete && found.rows.length === 0)
      throw refusal("that cardholder was not found.", "Take cardholderId from list_cardholders.");
    const details: NewCard = { ...whose, order, cardholder: found?.rows[0]?.name ?? cardholderId };
    return { details };
  },
  write: {
    ...CREATES,
    name: "new_card",
    describe: ({ order }: NewCard) =>
      `mint a card for the ${order.holderKind} ${quote(order.holderLabel)} that may spend ${dollars(order.monthlyLimitUsdCents)} a month`,
    review: ({ order, cardholder, ...whose }) => ({
      customer: whose.customer,
      ...allowanceFacts(order.holderLabel, order.monthlyLimitUsdCents),
      terms: [
        ...termsOf({ "Card name": order.holderLabel }, true),
        ...termsOf({
          "Held by": order.holderKind === "agent" ? "An agent" : "A person",
          "Each month": `Up to ${dollars(order.monthlyLimitUsdCents)}`,
          "Each purchase": order.perTxnLimitUsdCents
            ? `Up to ${dollars(order.perTxnLimitUsdCents)}`
            : "No limit of its own",
          Currency: order.denomination,
          Categories: order.allowedMccs?.join(", ") ?? "Any",
          Merchants: !order.allowedMerchants && "Any",
        }),
        ...termsOf({ Merchants: order.allowedMerchants?.join(", "), Cardholder: cardholder }, true),
        ...workspaceTerms(whose),
      ],
    }),
    identity: ({ scope, order }) => [scope, order],
    lookBack: (draft, context) =>
      madeSince(draft, () => readList(cards, context, (row) => isMintedBy(draft.details.order, row))),
    async send({ order }, key, { request }) {
      const receipt = await sendNewCard(request, order, key);
      return { reference: receipt.id, receipt };
    },
    async follow({ reference, receipt }, { request }) {
      const result = (receipt as Card | undefined) ?? (await readCard(request, reference));
      const ending = result.last4 ? `, ending in ${inline(result.last4)},` : "";
      return { status: "completed", note: `Card ${inline(result.id)}${ending} is ${inline(result.state)}.`, result };
    },
  },
});

function isMintedBy(order: NewCard["order"], row: Card): boolean {
  const { holderKind, holderLabel, monthlyLimitUsdCents, perTxnLimitUsdCents = null, allowedMccs = [] } = order;
  return (
    row.holderKind === holderKind &&
    row.holderLabel === holderLabel &&
    row.monthlyLimitCents === monthlyLimitUsdCents &&
    row.perTxnLimitCents === perTxnLimitUsdCents &&
    mccsOf(row).join() === allowedMccs.join()
  );
}
