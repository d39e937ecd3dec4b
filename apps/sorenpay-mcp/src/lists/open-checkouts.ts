import { formatMoney, fromMinorUnits } from "@fintech-mcp/money";
import { z } from "zod";
import type { CheckoutSession } from "../provider/checkout-sessions.ts";

export const OPEN_STATUSES = new Set(["pending", "awaiting_payment", "confirming", "underpaid"]);

export const openTotal = z.object({
  complete: z.boolean().describe("True when it covers every open session that has the status asked for, listed or not"),
  count: z.int().describe("Leaves out any that is pastExpiry"),
  amountUsdCents: z.int(),
  unreceivedUsdCents: z.int().describe("An upper bound where SorenPay does not say what was received"),
});

export function isPastExpiry({ status, expiresAt }: CheckoutSession, now: number): boolean {
  return (status === "awaiting_payment" || status === "pending") && expiresAt !== null && Date.parse(expiresAt) <= now;
}

export function isOpen(session: CheckoutSession, now: number): boolean {
  return OPEN_STATUSES.has(session.status) && !isPastExpiry(session, now);
}

/** What has been seen of a payment is not owed, although it may still be confirming. */
export function totalOf(
  open: CheckoutSession[],
  complete: boolean,
  status: string | undefined,
): { text: string; data: z.output<typeof openTotal> } {
  const total = (centsOf: (session: CheckoutSession) => number): bigint =>
    open.reduce((cents, session) => cents + BigInt(centsOf(session)), 0n);
  const amount = total(({ amountUsdCents }) => amountUsdCents);
  const owed = total(({ amountUsdCents, receivedUsdCents }) => Math.max(amountUsdCents - (receivedUsdCents ?? 0), 0));
  const isUnsure = open.some(
    (each) => each.receivedUsdCents === null && (each.status === "underpaid" || each.status === "confirming"),
  );
  const dollars = (cents: bigint): string => formatMoney(fromMinorUnits(cents, "USD"), { symbol: "$" });
  const checkouts = status && status !== "open" ? `open checkouts that are ${status}` : "open checkouts";
  const which = complete ? `All ${checkouts}` : `The ${checkouts} that were read, which may not be all,`;
  return {
    text: `${which} total ${dollars(amount)}, of which ${isUnsure ? "at most " : ""}${dollars(owed)} has not been received. Their count is ${open.length}.`,
    data: { complete, count: open.length, amountUsdCents: Number(amount), unreceivedUsdCents: Number(owed) },
  };
}
