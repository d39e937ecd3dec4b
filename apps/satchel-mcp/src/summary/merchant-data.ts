import type { Subscription } from "@fintech-mcp/ledger";
import { toDecimal, toNumber } from "@fintech-mcp/money";
import { z } from "zod";

export const merchantOutput = z.object({
  name: z.string(),
  total: z.number().describe("Net of refunds and reversals"),
  totalExact: z.string(),
  currency: z.string(),
  count: z.int().describe("Payments"),
  refundedExact: z.string().optional(),
});

export const subscriptionOutput = z.object({
  merchant: z.string(),
  product: z.string().optional(),
  occurrences: z.int(),
  averageAmount: z.number().describe("Rounded half to even, without firstAmountExact"),
  averageAmountExact: z.string(),
  latestAmountExact: z.string(),
  firstAmountExact: z.string().optional().describe("A first charge unlike the rest, such as part of a month"),
  priceChanges: z.array(z.object({ date: z.string(), fromExact: z.string(), toExact: z.string() })),
  currency: z.string(),
  cadence: z.string().describe("monthly, weekly, every ~Nd, or recurring when some charges broke the rhythm"),
  lastCharged: z.string(),
});

export type MerchantData = z.output<typeof merchantOutput>;

export function subscriptionData(subscription: Subscription): z.output<typeof subscriptionOutput> {
  const { average, latest, opening, priceChanges, ...rest } = subscription;
  return {
    ...rest,
    averageAmount: toNumber(average),
    averageAmountExact: toDecimal(average),
    latestAmountExact: toDecimal(latest),
    ...(opening && { firstAmountExact: toDecimal(opening) }),
    priceChanges: priceChanges.map(({ day, from, to }) => ({
      date: day,
      fromExact: toDecimal(from),
      toExact: toDecimal(to),
    })),
    currency: average.currency,
  };
}
