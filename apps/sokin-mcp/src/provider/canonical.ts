import { readMoney, toDecimal } from "@fintech-mcp/money";
import type { Decimal } from "./envelope.ts";

/** One spelling for each number. Any two-place currency would do: no digit is dropped. */
export const canonicalAmount = (amount: Decimal): string => toDecimal(readMoney(amount, "USD"));

/** ASCII with single spaces between words, as most references are. Only its case is left to fold. */
const PLAIN_WORDS = /^[!-~]+(?: [!-~]+)*$/;

/** Makes text that a person would call the same compare equal. Punctuation still counts. */
export function fold(text: string | null | undefined): string {
  if (text && PLAIN_WORDS.test(text)) return text.toUpperCase();
  const visible = (text ?? "").normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return visible.toLowerCase().toUpperCase().normalize("NFKC").replace(/\s+/g, " ").trim();
}
