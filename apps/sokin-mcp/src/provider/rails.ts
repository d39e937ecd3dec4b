export const PAYMENT_METHODS = ["bank_account", "e_transfer", "virtual_account", "sokin_internal", "crypto"] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

const METHODS_BY_RAIL = new Map<string, PaymentMethod>([
  ["e_transfer", "e_transfer"],
  ["internal", "sokin_internal"],
  ["pix", "virtual_account"],
  ...["base", "tron", "ethereum", "polygon", "solana"].map((network) => [network, "crypto"] as const),
]);

/** Sokin adds rails from time to time, and decides for itself which ones a corridor has. */
export function methodOf(rail: string): PaymentMethod {
  return METHODS_BY_RAIL.get(rail) ?? "bank_account";
}
