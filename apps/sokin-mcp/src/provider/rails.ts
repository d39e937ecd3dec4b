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

const INITIALS = ["ach", "chaps", "eft", "npp", "sepa", "swift", "fast_meps", "fts_ipi"];

/** For a person: `Faster Payments`, `SEPA`. */
export function railName(rail: string): string {
  const words = rail.replaceAll("_", " ");
  return INITIALS.includes(rail) ? words.toUpperCase() : words.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** What lies outside each scheme's character set. Banks drop or replace these, each in its own way. */
const OUTSIDE_SWIFT_SET = /[^A-Za-z0-9 /?:().,'+-]/gu;
const UNCARRIED = new Map([
  ["faster_payments", /[^A-Za-z0-9 /?:().,'+#=!"%&*<>;{@-]/gu],
  ["bacs", /[^A-Za-z0-9 &./-]/gu],
  ...["sepa", "swift", "chaps"].map((rail) => [rail, OUTSIDE_SWIFT_SET] as const),
  ...["ach", "wire", "fedwire", "eft"].map((rail) => [rail, /[^ -~]/gu] as const),
]);

/** The characters of a reference that a rail does not carry. None, for a rail whose set we do not know. */
export function uncarriedCharacters(reference: string, rail: string): string[] {
  const pattern = UNCARRIED.get(rail);
  return pattern ? [...new Set(reference.normalize("NFC").match(pattern))] : [];
}
