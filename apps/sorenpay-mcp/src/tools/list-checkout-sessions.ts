import { defineTool, READS } from "@fintech-mcp/mcp-core";
import { z } from "zod";
import type { SorenPayContext } from "../context.ts";
import { listInput, listOutput, listResult, search, thirdPartyNote } from "../lists/listing.ts";
import { isOpen, isPastExpiry, OPEN_STATUSES, openTotal, totalOf } from "../lists/open-checkouts.ts";
import { type CheckoutSession, checkoutSession, checkoutSessions } from "../provider/checkout-sessions.ts";

const STATUSES = ["pending", "awaiting_payment", "confirming", "completed", "expired", "underpaid", "failed"] as const;

export const listCheckoutSessions = defineTool({
  name: "list_checkout_sessions",
  title: "List checkout sessions",
  description:
    'Lists checkout sessions, newest first, with amount in US cents, status, expiry, assets and, once paid, the payment\'s details. For "which customer payments are still open?", pass status "open": it finds pending, awaiting_payment, confirming and underpaid, and totals them all. For the total alone, add limit 1.',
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
  ).extend({ openTotal: openTotal.optional() }),
  async run({ limit, cursor, status }, context: SorenPayContext) {
    const wantsOpen = !cursor && (status === "open" || OPEN_STATUSES.has(status ?? ""));
    const filter =
      status && ((row: CheckoutSession) => (status === "open" ? OPEN_STATUSES.has(row.status) : row.status === status));
    const found = await search(checkoutSessions, context, { limit, cursor, query: ["checkout", status], filter });
    const all = wantsOpen ? await found.all() : undefined;
    return found.show((listing) => {
      const now = Date.now();
      const rows = listing.rows.map((session) => ({ ...session, pastExpiry: isPastExpiry(session, now) }));
      const lapsed = rows.filter((session) => session.pastExpiry).length;
      const open = rows.filter((session) => isOpen(session, now));
      const read = all ?? { rows, complete: listing.paging.complete && !cursor };
      const stillOpen = read.rows.filter((session) => isOpen(session, now));
      const total = wantsOpen || open.length > 0 ? totalOf(stillOpen, read.complete, status) : undefined;
      const underpaid = rows.filter((session) => session.status === "underpaid").length;
      const { text, data } = listResult(`Found ${rows.length} checkout sessions.`, { ...listing, rows }, [
        lapsed > 0 &&
          `Past expiresAt although the status says open: ${lapsed}, marked pastExpiry. Do not count those as open.`,
        open.length > 0 && `Still open among those shown: ${open.length}.`,
        underpaid > 0 && `That includes ${underpaid} underpaid, where part of the amount is still owed.`,
        total?.text,
        thirdPartyNote(rows, "merchantReference and description"),
      ]);
      return { text, data: { ...data, openTotal: total?.data } };
    });
  },
});
