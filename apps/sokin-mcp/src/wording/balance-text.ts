import type { Decimal } from "../provider/envelope.ts";
import { amountText } from "./figures.ts";

export function balanceText(balance: Decimal, available: Decimal | null | undefined, currency: string): string {
  const unknown = available === null || available === undefined;
  const spendable = unknown
    ? "available balance not computable"
    : `of which ${amountText(available, currency)} available`;
  return `balance ${amountText(balance, currency)}, ${spendable}`;
}
