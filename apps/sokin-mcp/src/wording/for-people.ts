// Sums and times for sentences that a card shows as they are, and that a model reads too.
import { inline } from "@fintech-mcp/mcp-core";
import { formatMoney, readMoney } from "@fintech-mcp/money";
import type { Decimal } from "../provider/envelope.ts";

/** `1,250.00 GBP` */
export const groupedMoney = (amount: Decimal, currency: string): string =>
  inline(formatMoney(readMoney(amount, currency)));

/** `9 Mar 2026`, in UTC. */
export const dayText = (at: number): string => new Date(at).toUTCString().slice(5, 16).replace(/^0/, "");

/** `9 Mar 2026, 14:05 UTC` */
export const timeText = (at: number): string => `${dayText(at)}, ${new Date(at).toISOString().slice(11, 16)} UTC`;
