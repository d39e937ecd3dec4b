import { inline } from "@fintech-mcp/mcp-core";
import { formatMoney, readMoney, toDecimal } from "@fintech-mcp/money";
import type { Decimal } from "../provider/envelope.ts";

/** With the currency's own places, whichever JSON type Sokin used. No digit is dropped. */
export function amountText(amount: Decimal, currency: string): string {
  return toDecimal(readMoney(amount, currency));
}

export function moneyText(amount: Decimal, currency: string): string {
  return `${amountText(amount, currency)} ${inline(currency)}`;
}

/** As `1,250.00 GBP`, for sentences that a card shows as they are, and that a model reads too. */
export function groupedMoney(amount: Decimal, currency: string): string {
  return inline(formatMoney(readMoney(amount, currency)));
}
