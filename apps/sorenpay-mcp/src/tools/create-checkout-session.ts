import { timeText } from "@fintech-mcp/ledger";
import { counted, inline, quote, sentences } from "@fintech-mcp/mcp-core";
import { defineTwoStepTool } from "@fintech-mcp/mcp-core/attempts";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { hostCards } from "../host-cards.ts";
import {
  type CheckoutSession,
  checkoutSessions,
  type HostedSession,
  hostedSession,
  readSession,
  sendNewSession,
} from "../provider/checkout-sessions.ts";
import { amountOf, CREATES, dollars, madeSince, readList, termsOf } from "../writes/common-rules.ts";
import { readWhose, type Whose } from "../writes/workspace.ts";
import { setOf, text, usdCents } from "./write-parameters.ts";

const page = text(500).refine((url) => URL.canParse(url) && /^https?:\/\//i.test(url), "must be an http or https URL");

const input = {
  amountUsdCents: usdCents.describe("What the customer pays, in US cents"),
  description: text(500).optional().describe("Shown to the customer"),
  merchantReference: text(120).optional().describe("The workspace's own order or invoice number"),
  successUrl: page.optional().describe("Where the customer goes after paying"),
  cancelUrl: page.optional().describe("Where they go if they give up"),
  acceptedAssets: setOf(text(10).min(1).toUpperCase()).optional().describe("Such as USDC or USDT"),
  acceptedChains: setOf(text(30).min(1).toLowerCase()).optional().describe("Such as polygon or base"),
  expiresInSeconds: z.int().min(1).optional().describe("How long it stays open"),
  settlementOption: z.enum(["hold_stablecoin", "convert_to_fiat"]).optional().describe("What becomes of the payment"),
};

const UNITS = { day: 86_400, hour: 3600, minute: 60 };

type NewSession = Whose & { order: z.output<z.ZodObject<typeof input>> };

export const createCheckoutSession = defineTwoStepTool({
  name: "create_checkout_session",
  title: "Create a checkout",
  description: "Makes a hosted page on which a customer pays the workspace in stablecoins, and gives its link.",
  scope: "write:checkout",
  cardUri: hostCards.uri("review"),
  isRepeatable: true,
  input,
  result: hostedSession,
  propose: async (order, context: SorenPayContext): Promise<{ details: NewSession }> => ({
    details: { ...(await readWhose(context)), order },
  }),
  write: {
    ...CREATES,
    name: "checkout",
    describe: ({ order: { amountUsdCents, merchantReference } }: NewSession) =>
      `create a checkout that collects ${dollars(amountUsdCents)}${merchantReference ? ` for ${quote(merchantReference)}` : ""}`,
    review: ({ customer, order }) => ({
      customer,
      title: "New checkout",
      spendsNothing: true,
      amount: amountOf(order.amountUsdCents),
      reference: order.merchantReference,
      terms: [
        ...termsOf(
          { Description: order.description, "After paying": order.successUrl, "On giving up": order.cancelUrl },
          true,
        ),
        ...termsOf({
          Assets: order.acceptedAssets?.join(", "),
          Chains: order.acceptedChains?.join(", "),
          "Open for": order.expiresInSeconds !== undefined && durationText(order.expiresInSeconds),
          Settlement:
            order.settlementOption &&
            { hold_stablecoin: "Kept as stablecoins", convert_to_fiat: "Converted to USD" }[order.settlementOption],
        }),
      ],
    }),
    identity: ({ scope, order }) => [scope, order],
    lookBack: (draft, context) =>
      madeSince(draft, () => readList(checkoutSessions, context, (row) => isMadeBy(draft.details.order, row))),
    async send({ order }, key, { request }) {
      const receipt = await sendNewSession(request, order, key);
      return { reference: receipt.id, receipt };
    },
    async follow({ reference, receipt }, { request }) {
      const result = (receipt as HostedSession | undefined) ?? (await readSession(request, reference));
      const { id, status, hostedUrl, expiresAt } = result;
      const note = sentences(
        `Checkout ${inline(id)} ${status ? `is ${inline(status.replaceAll("_", " "))}` : "is made, and nothing is paid yet"}.`,
        hostedUrl && `Its page is ${inline(hostedUrl)}${expiresAt ? ` until ${timeText(Date.parse(expiresAt))}` : ""}.`,
      );
      return { status: "completed", note, link: hostedUrl ?? undefined, result };
    },
  },
});

/** In the largest unit that is exact. */
function durationText(seconds: number): string {
  const [unit, length] = Object.entries(UNITS).find(([, each]) => seconds % each === 0) ?? ["second", 1];
  return counted(seconds / length, unit);
}

function isMadeBy(
  { amountUsdCents, merchantReference, description }: NewSession["order"],
  row: CheckoutSession,
): boolean {
  return (
    row.amountUsdCents === amountUsdCents &&
    row.merchantReference === (merchantReference ?? null) &&
    row.description === (description ?? null)
  );
}
