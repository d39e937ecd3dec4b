import * as iso4217 from "dinero.js/currencies";
import { MoneyError } from "./money-error.ts";

const STABLECOINS = { USDC: 6, USDT: 6, EURC: 6, PYUSD: 6, DAI: 18 };

const EXPONENTS = new Map<string, number>([
  // dinero.js counts the ariary and the ouguiya in fifths. ISO 4217 and banks write both with two places.
  ...Object.values(iso4217).map(({ code, base, exponent }) => [code, base === 10 ? exponent : 2] as const),
  ...Object.entries(STABLECOINS),
]);

/**
 * The decimal places of an ISO 4217 currency or a stablecoin, or `undefined` for any other code.
 * @example currencyExponent("JPY") // 0
 */
export function currencyExponent(currency: string): number | undefined {
  return EXPONENTS.get(currency);
}

export function requireExponent(currency: string): number {
  const exponent = EXPONENTS.get(currency);
  if (exponent !== undefined) return exponent;
  throw new MoneyError("unknown_currency", `${wellFormedCode(currency)} is not a known currency code in capitals.`);
}

export function wellFormedCode(currency: string): string {
  if (typeof currency === "string" && /^[A-Za-z0-9]{2,12}$/.test(currency)) return currency;
  throw new MoneyError("invalid_currency", "A currency code is 2 to 12 letters or digits, such as GBP.");
}
