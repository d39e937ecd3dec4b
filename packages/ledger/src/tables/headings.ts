import { currencyExponent } from "@fintech-mcp/money";

const MAX_HEADING_LENGTH = 80;
/** The ways to write "number", which all become `no`. */
const NUMBER_WORD = /\b(?:number|num|nr|nummer|numero|nro|no|n)\b(?: de\b)?/g;

/**
 * Lower-case words with no accents or punctuation, as headings and labels are compared.
 * @example wordsOf("*Échéance_Date") // "echeance date"
 */
export function wordsOf(text: string): string {
  return text
    .replace(/#|n[°º]/giu, " no ")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

/** A heading's words, with `InvoiceNumber` taken apart. */
export function headingWords(heading: string): string {
  return wordsOf(heading.slice(0, MAX_HEADING_LENGTH).replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"));
}

const keyOf = (heading: string): string =>
  headingWords(heading)
    .replace(NUMBER_WORD, "no")
    .replaceAll(" ", "")
    .replace(/(?:number|nummer|nr)$/, "no");

export interface Heading<Meaning> {
  meaning: Meaning;
  /** Its place in that meaning's list, where the surest come first. */
  rank: number;
  /** The code or symbol in a heading such as `Amount (GBP)`. */
  currency?: string;
}

/**
 * Looks headings up in comma-separated lists, whatever their case, accents, spacing, punctuation or word for "number".
 * @example headingReader({ amount: "amount, betrag" })("Betrag (EUR)") // { meaning: "amount", rank: 1, currency: "EUR" }
 */
export function headingReader<Meaning extends string>(
  lists: Record<Meaning, string>,
): (heading: string) => Heading<Meaning> | undefined {
  const known = new Map<string, Heading<Meaning>>();
  for (const [meaning, list] of Object.entries(lists) as [Meaning, string][]) {
    for (const [rank, each] of list.split(",").entries()) {
      if (!known.has(keyOf(each.trim()))) known.set(keyOf(each.trim()), { meaning, rank });
    }
  }
  return (heading) => {
    if (heading.length > MAX_HEADING_LENGTH) return undefined;
    const symbol = /\p{Sc}/u.exec(heading)?.[0];
    const whole = known.get(keyOf(heading));
    if (whole) return symbol ? { ...whole, currency: symbol } : whole;
    const [, stem, last] = /^(.+?) (?:in |en )?([a-z]{3,4})$/.exec(headingWords(heading)) ?? [];
    const [, lead, rest] = /^([a-z]{3,4}) (.+)$/.exec(headingWords(heading)) ?? [];
    for (const [code, name] of [
      [last, stem],
      [lead, rest],
    ]) {
      const currency = code?.toUpperCase() ?? "";
      const found = currencyExponent(currency) === undefined ? undefined : known.get(keyOf(name ?? ""));
      if (found) return { ...found, currency };
    }
    return undefined;
  };
}
