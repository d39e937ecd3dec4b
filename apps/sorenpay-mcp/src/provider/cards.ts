import type { ProviderRequest } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import { cents, optionalText, orNull, timestamp, under } from "./fields.ts";
import { pagedList } from "./paged-list.ts";
import { routes } from "./routes.ts";
import { changeSender, keyed } from "./senders.ts";

/** SorenPay's rows also carry the card processor's token, which must never be added here. */
export const card = z.object({
  id: z.string(),
  type: optionalText,
  holderKind: optionalText,
  holderLabel: optionalText,
  last4: orNull(z.string().overwrite((digits) => digits.slice(-4))),
  state: z.string(),
  mode: optionalText,
  perTxnLimitCents: orNull(cents),
  monthlyLimitCents: orNull(cents),
  // Null has a meaning of its own here, so a list that SorenPay leaves out stays out.
  allowedMccs: z
    .array(z.union([z.string(), z.int()]))
    .nullish()
    .describe("Null means every merchant category. Absent when SorenPay did not say"),
  allowedMerchants: orNull(z.array(z.string())),
  createdAt: orNull(timestamp),
});

/** The REST reference names the limits with `Usd`, and the MCP reference without. */
const sentCard = card
  .extend({ perTxnLimitUsdCents: orNull(cents), monthlyLimitUsdCents: orNull(cents) })
  .transform(({ perTxnLimitUsdCents, monthlyLimitUsdCents, ...row }) => ({
    ...row,
    perTxnLimitCents: row.perTxnLimitCents ?? perTxnLimitUsdCents,
    monthlyLimitCents: row.monthlyLimitCents ?? monthlyLimitUsdCents,
  }));

export const cards = pagedList({ route: routes.cards, key: "cards", row: sentCard });

export type Card = z.output<typeof sentCard>;

export const mccsOf = ({ allowedMccs }: Card): string[] => (allowedMccs ?? []).map(String).sort();

export const cardholder = z.object({ id: z.string(), name: optionalText, status: optionalText });
export const cardholders = pagedList({ route: routes.cardholders, key: "cardholders", row: cardholder });

export const authorization = z.object({
  id: z.string(),
  merchantName: optionalText,
  mcc: optionalText,
  amountCents: orNull(cents),
  currency: optionalText,
  decision: z.string(),
  reason: optionalText,
  createdAt: timestamp,
});

const cardReply = under("card", sentCard);

export const readCard = (request: ProviderRequest, id: string): Promise<Card> =>
  request(routes.card, { schema: cardReply, params: { id } });

/** Only the recent ones. SorenPay does not say how many that is. */
export async function readAuthorizations(
  request: ProviderRequest,
  id: string,
): Promise<z.output<typeof authorization>[]> {
  const schema = z.object({ authorizations: z.array(authorization) });
  return (await request(routes.card, { schema, params: { id } })).authorizations;
}

export const sendNewCard = (request: ProviderRequest, body: object, key: string): Promise<Card> =>
  request(routes.mintCard, { schema: cardReply, body, headers: keyed(key) });

export const sendCardChange = changeSender(routes.updateCard, cardReply);
