import { defineTool, READS } from "@fintech-mcp/mcp-core";
import { formatMoney, fromMinorUnits, sum } from "@fintech-mcp/money";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { listInput, listOutput, listResult, search, thirdPartyNote } from "../lists/listing.ts";
import { type CheckoutSession, checkoutSession, checkoutSessions } from "../provider/checkout-sessions.ts";

const STATUSES = ["pending", "awaiting_payment", "confirming", "completed", "expired", "underpaid", "failed"] as const;
const OPEN_STATUSES = new Set(["pending", "awaiting_payment", "confirming", "underpaid"]);

export const listCheckoutSessions = defineTool({
  name: "list_checkout_sessions",
  title: "List checkout sessions",
  description:
    'Lists checkout sessions, newest first, with amount in US cents, status, expiry, assets and, once paid, the payment\'s details. For "which customer payments are still open?", pass status "open": it finds pending, awaiting_payment, confirming and underpaid.',
  annotations: READS,
  scope: "read:checkout",
  input: {
    ...listInput,
    status: z
      .enum([...STATUSES, "open"])
      .optional()
      .describe("Only sessions with this status, or any open one"),
  },
  output: listOutput(
    checkoutSession.extend({
      pastExpiry: z.boolean().describe("Its status says unpaid and open, but expiresAt has passed"),
    }),
  ),
  async run({ limit, cursor, status }, context: SorenPayContext) {
    return search(checkoutSessions, context, {
      limit,
      cursor,
      query: ["checkout", status],
      filter:
        status && ((session) => (status === "open" ? OPEN_STATUSES.has(session.status) : session.status === status)),
      render(listing) {
        const now = context.now();
        const rows = listing.rows.map((session) => ({ ...session, pastExpiry: isPastExpiry(session, now) }));
        const lapsed = rows.filter((session) => session.pastExpiry).length;
        const open = rows.filter((session) => OPEN_STATUSES.has(session.status) && !session.pastExpiry);
        const isWhole = listing.paging.complete && !cursor && (!status || status === "open");
        const underpaid = rows.filter((session) => session.status === "underpaid").length;
        return listResult(`Found ${rows.length} checkout sessions.`, { ...listing, rows }, [
          lapsed > 0 &&
            `Past expiresAt although the status says open: ${lapsed}, marked pastExpiry. Do not count those as open.`,
          open.length > 0 && `Still open among those shown: ${open.length}.`,
          underpaid > 0 && `That includes ${underpaid} underpaid, where part of the amount is still owed.`,
          open.length > 0 && totalOf(open, isWhole),
          thirdPartyNote(rows, "merchantReference and description"),
        ]);
      },
    });
  },
});

/** What has been seen of a payment is not owed, although it may still be confirming. */
function totalOf(open: CheckoutSession[], isWhole: boolean): string {
  const total = (centsOf: (session: CheckoutSession) => number): string =>
    formatMoney(
      sum(
        open.map((session) => fromMinorUnits(centsOf(session), "USD")),
        "USD",
      ),
      { symbol: "$" },
    );
  const isUnsure = open.some(
    ({ status, receivedUsdCents }) => receivedUsdCents === null && (status === "underpaid" || status === "confirming"),
  );
  const owed = total(({ amountUsdCents, receivedUsdCents }) => Math.max(amountUsdCents - (receivedUsdCents ?? 0), 0));
  const which = isWhole ? "All open checkouts" : "The open checkouts shown, which may not be all,";
  return `${which} total ${total(({ amountUsdCents }) => amountUsdCents)}, of which ${isUnsure ? "at most " : ""}${owed} has not been received.`;
}

function isPastExpiry({ status, expiresAt }: CheckoutSession, now: number): boolean {
  return (status === "awaiting_payment" || status === "pending") && expiresAt !== null && Date.parse(expiresAt) <= now;
}
