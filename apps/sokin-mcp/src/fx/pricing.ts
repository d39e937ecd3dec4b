import { inline, ToolError } from "@fintech-mcp/mcp-core";
import type { SokinContext } from "../context.ts";
import { refuseFraction, requirePositive } from "../payments/fields.ts";
import type { Pricing } from "../provider/quotes.ts";

const QUOTE_LIMIT = 9_999_999_999n;

export function readPricing(
  { settings }: SokinContext,
  args: Omit<Pricing, "corporate_reference"> & { corporate_reference?: string | null },
): Pricing {
  const names = ["buy_currency", "sell_currency"] as const;
  for (const name of names) {
    if (!/^[A-Za-z]{3,4}$/.test(args[name])) {
      throw new ToolError(`Error: ${name} must be a currency code such as 'USD', got '${inline(args[name])}'.`);
    }
  }
  for (const name of names) {
    if (!settings.FX_CURRENCIES.includes(args[name].toUpperCase())) {
      throw new ToolError(
        `Error: ${name} '${args[name]}' is not a currency Sokin supports (e.g. 'USD', 'EUR', 'GBP').`,
      );
    }
  }
  const [buy, sell] = [args.buy_currency.toUpperCase(), args.sell_currency.toUpperCase()];
  if (buy === sell) throw new ToolError(`Error: buy_currency and sell_currency must differ (both are '${buy}').`);

  const { amount, fixed_side } = args;
  const [whole = "", cents = ""] = requirePositive(amount).split(".");
  if (BigInt(whole + cents.padEnd(2, "0")) > QUOTE_LIMIT * 100n || amount.length > 20) {
    throw new ToolError(`Error: amount must not exceed ${QUOTE_LIMIT} (the FX quote limit), got '${amount}'.`);
  }
  refuseFraction("amount", amount, fixed_side === "BUY" ? buy : sell);
  return {
    buy_currency: buy,
    sell_currency: sell,
    amount,
    fixed_side,
    corporate_reference: args.corporate_reference || null,
  };
}

/** Self-declared, so it is a guard against a model acting alone, and not authorisation. */
export async function requireCards(context: SokinContext, action: string): Promise<void> {
  if ((await context.client()).ui) return;
  throw new ToolError(
    `Error: this session has not declared MCP UI support, so ${action} is refused here: there is no card for the user to act on. Send them to the Sokin dashboard for a live rate and the trade.`,
  );
}
