import { z } from "zod";

/**
 * Hundredths of a unit, in every currency, since the API takes two places at most. The simulator does its own
 * arithmetic so that it cannot share a mistake with the server.
 */
export type Cents = bigint;

const WHOLE_UNIT_CURRENCIES = new Set(["JPY"]);

export const decimal = z
  .string()
  .regex(/^\d{1,15}(\.\d{1,2})?$/, "must be a decimal string with at most 2 places")
  .transform((text): Cents => {
    const [whole = "", fraction = ""] = text.split(".");
    return BigInt(whole + fraction.padEnd(2, "0"));
  });

export const positiveDecimal = decimal.refine((cents) => cents > 0n, "must be greater than zero");

/** The least amount that the currency can hold. */
export function smallestUnit(currency: string): Cents {
  return WHOLE_UNIT_CURRENCIES.has(currency) ? 100n : 1n;
}

export function roundDown(cents: Cents, currency: string): Cents {
  return cents - (cents % smallestUnit(currency));
}

export function formatCents(cents: Cents, currency: string): string {
  if (cents < 0n) return `-${formatCents(-cents, currency)}`;
  const whole = cents / 100n;
  return smallestUnit(currency) === 100n ? `${whole}` : `${whole}.${String(cents % 100n).padStart(2, "0")}`;
}
