import { z } from "zod";
import { cents, optionalText, orNull, timestamp } from "./fields.ts";
import { pagedList } from "./paged-list.ts";
import { routes } from "./routes.ts";

export const checkoutSession = z.object({
  id: z.string(),
  merchantReference: optionalText,
  amountUsdCents: cents,
  status: z.string(),
  expiresAt: orNull(timestamp),
  description: optionalText,
  acceptedAssets: orNull(z.array(z.string())),
  selectedAsset: optionalText,
  txHash: optionalText,
  confirmations: orNull(z.int()),
  receivedUsdCents: orNull(cents),
  paidAt: orNull(timestamp),
  createdAt: orNull(timestamp),
});

export type CheckoutSession = z.output<typeof checkoutSession>;

export const checkoutSessions = pagedList({
  route: routes.checkoutSessions,
  key: "sessions",
  row: checkoutSession,
  fixedSize: 50,
});
