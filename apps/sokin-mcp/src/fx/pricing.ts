import { inline, ToolError } from "@fintech-mcp/mcp-core";
import { currencyExponent } from "@fintech-mcp/money";
import type { PaymentContext } from "../payments/context.ts";
import { refuseFraction, requirePositive } from "../payments/fields.ts";
import type { Pricing } from "../provider/quotes.ts";

/** Traded under this code, which ISO 4217 does not list. */
const OFFSHORE_YUAN = "CNH";
const QUOTE_LIMIT = 9_999_999_999n;

export function readPricing(
  { settings }: PaymentContext,
  args: Omit<Pricing, "corporate_reference"> & { corporate_reference?: string | null },
): Pricing {
  const names = ["buy_currency", "sell_currency"] as const;
  for (const name of names) {
    if (!/^[A-Za-z]{3,4}$/.test(args[name])) {
      throw new ToolError(`Error: ${name} must be a currency code such as 'USD', got '${inline(args[name])}'.`);
    }
  }
  for (const name of names) refuseCurrency(name, args[name].toUpperCase(), settings.FX_CURRENCIES);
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

/** Sokin decides among real currencies. A four-letter code may be a stablecoin that we do not know. */
function refuseCurrency(name: string, code: string, allowed: string[] | undefined): void {
  if (allowed?.includes(code)) return;
  if (code.length === 3 && code !== OFFSHORE_YUAN && currencyExponent(code) === undefined) {
    throw new ToolError(`Error: ${name} '${code}' is not a currency Sokin supports (e.g. 'USD', 'EUR', 'GBP').`);
  }
  if (allowed)
    throw new ToolError(`Error: ${name} '${code}' is not one that this server's operator allows (FX_CURRENCIES).`);
}

/** Self-declared, so it is a guard against a model acting alone, and not authorisation. */
export async function requireCards(context: PaymentContext, action: string): Promise<void> {
  if ((await context.client()).ui) return;
  throw new ToolError(
    `Error: this session has not declared MCP UI support, so ${action} is refused here: there is no card for the user to act on. Send them to the Sokin dashboard for a live rate and the trade.`,
  );
}
