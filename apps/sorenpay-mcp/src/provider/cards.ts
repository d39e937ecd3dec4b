import { z } from "zod";
import { cents, optionalText, orNull, timestamp } from "./fields.ts";
import { pagedList } from "./paged-list.ts";
import { routes } from "./routes.ts";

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
