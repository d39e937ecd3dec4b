import { z } from "zod";
import { cents, optionalText, orNull, timestamp } from "./fields.ts";
import { pagedList } from "./paged-list.ts";
import { routes } from "./routes.ts";

/** SorenPay's rows also carry the card processor's token, which must never be added here. */
export const card = z.object({
  id: z.string(),
  type: z.string(),
  holderKind: z.string(),
  holderLabel: optionalText,
  last4: orNull(z.string().overwrite((digits) => digits.slice(-4))),
  state: z.string(),
  mode: optionalText,
  perTxnLimitCents: orNull(cents),
  monthlyLimitCents: orNull(cents),
  allowedMccs: orNull(z.array(z.union([z.string(), z.int()]))),
  allowedMerchants: orNull(z.array(z.string())),
  createdAt: timestamp,
});

export const cards = pagedList({ route: routes.cards, key: "cards", row: card });
