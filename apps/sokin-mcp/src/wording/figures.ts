import { inline } from "@fintech-mcp/mcp-core";
import { readMoney, toDecimal } from "@fintech-mcp/money";
import type { Decimal, Pagination } from "../provider/envelope.ts";

/** With the currency's own places, whichever JSON type Sokin used. No digit is dropped. */
export function amountText(amount: Decimal, currency: string): string {
  return toDecimal(readMoney(amount, currency));
}

export function moneyText(amount: Decimal, currency: string): string {
  return `${amountText(amount, currency)} ${inline(currency)}`;
}

/** A model that sees only the text must not take one page for the whole list. */
export function pageNote(shown: number, { hasMore, nextToken, totalItems }: Pagination): string | undefined {
  const showing = `Showing ${shown}${typeof totalItems === "number" ? ` of ${totalItems}` : ""}`;
  if (!hasMore) return (totalItems ?? 0) > shown ? `${showing}; this is the last page.` : undefined;
  if (!nextToken) return `${showing}; more exist, but Sokin gave no way to read them.`;
  return `${showing}; more available, next_token=${inline(nextToken)}`;
}
