import { readMoney, subtract, toDecimal } from "@fintech-mcp/money";
import type { Account } from "../provider/accounts.ts";
import type { Decimal } from "../provider/envelope.ts";
import type { Validation } from "../provider/validation.ts";
import { amountText, groupedMoney } from "./figures.ts";

export function balanceText(balance: Decimal, available: Decimal | null | undefined, currency: string): string {
  const unknown = available === null || available === undefined;
  const spendable = unknown
    ? "available balance not computable"
    : `of which ${amountText(available, currency)} available`;
  return `balance ${amountText(balance, currency)}, ${spendable}`;
}

/** What a failed dry run's account lacks. Sokin gives the available balance only to a login that may see it. */
export function shortfallText({ feeBreakdown }: Validation, account: Account | undefined): string | undefined {
  if (!feeBreakdown || account?.availableBalance === null || account?.availableBalance === undefined) return undefined;
  const { availableBalance: available, currency } = account;
  const lacking = subtract(readMoney(feeBreakdown.amount, currency), readMoney(available, currency));
  if (lacking.units <= 0n) return undefined;
  return `When this was checked, the account had ${groupedMoney(available, currency)} available, which is ${groupedMoney(toDecimal(lacking), currency)} short of the total debit.`;
}
