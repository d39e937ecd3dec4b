// Sums for sentences that a card shows as they are, and that a model reads too.
import { inline } from "@fintech-mcp/mcp-core";
import { formatMoney, readMoney } from "@fintech-mcp/money";
import type { Decimal } from "../provider/envelope.ts";

/** `1,250.00 GBP` */
export const groupedMoney = (amount: Decimal, currency: string): string =>
  inline(formatMoney(readMoney(amount, currency)));
