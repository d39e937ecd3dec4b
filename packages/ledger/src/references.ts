/** Words that say only "an invoice number follows", in English, German, French, Spanish and Dutch. */
const LABELS = new Set(
  "INV INVOICE INVC BILL NO NR NUM NUMBER REF REFERENCE RECHNUNG RECHNUNGSNR FACTURE FACTURA FACTUUR FACTUURNR".split(
    " ",
  ),
);
const RUN_TOGETHER_LABELS = /^(?:INVOICE|INV|REF)(?:NO|NR|NUM|NUMBER|REF)$/;
const WORD_OR_NUMBER = /\d+|(?:(?!\d)[\p{L}\p{M}\p{N}])+/gu;
/** A shorter start or end, such as the `7` of `7-1690`, is shared by chance. */
const MIN_SHARED_LENGTH = 3;

/**
 * - `same`: one reference in two spellings.
 * - `similar`: a person must decide.
 * - `different`: anything else, even by one digit, as consecutive invoices are.
 */
export type ReferenceLikeness = "same" | "similar" | "different";

/** A reference's words and numbers, as written but for case, accents and labels. */
function partsOf(reference: string): string[] {
  const plain = reference
    .replace(/n[°º]/giu, " ")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, "")
    .toUpperCase();
  const parts = plain.match(WORD_OR_NUMBER) ?? [];
  const telling = parts.filter((part) => !LABELS.has(part) && !RUN_TOGETHER_LABELS.test(part));
  return telling.length > 0 ? telling : parts;
}

const isNumber = (part: string | undefined): boolean => part !== undefined && part.charCodeAt(0) <= 57;
const withoutZeros = (part: string): string => part.replace(/^0+(?=\d)/, "");

/** Letters run together, since `RENT JAN` is `RENTJAN`. Two numbers stay apart. */
function canonical(parts: string[]): string {
  return parts.map((part, at) => (isNumber(part) && isNumber(parts[at - 1]) ? "-" : "") + withoutZeros(part)).join("");
}

const squashed = (parts: string[]): string => parts.join("").replace(/(?<!\d)0+(?=\d)/g, "");

/**
 * Index keys for a reference: two that are the `same` share at least one. A blank reference has none.
 * @example referenceKeys("Invoice #001041") // ["1041"]
 */
export function referenceKeys(reference: string | null | undefined): string[] {
  const parts = partsOf(reference ?? "");
  return parts.length === 0 ? [] : [...new Set([squashed(parts), parts.map(withoutZeros).join("")])];
}

/**
 * Whether two references name one invoice. No score would do: `INV-41` and `INV-42` are nearer than `INV-41` and `41`.
 * Two blank references are the same, and a blank one is different from any other.
 *
 * @example
 * compareReferences("0032474-IN", "00032474IN"); // "same"
 * compareReferences("1690", "1690-2"); // "similar"
 */
export function compareReferences(one: string | null | undefined, other: string | null | undefined): ReferenceLikeness {
  const [a, b] = [partsOf(one ?? ""), partsOf(other ?? "")];
  if (canonical(a) === canonical(b)) return "same";
  if (a.length === 0 || b.length === 0) return "different";
  if (squashed(a) === squashed(b)) return cutsWithin(a, b) || cutsWithin(b, a) ? "same" : "similar";
  const [trimmedA, trimmedB] = [a.map(withoutZeros), b.map(withoutZeros)];
  if (trimmedA.join("") === trimmedB.join("")) return "similar";
  // Without their zeros, 010110 would be the end of 110110.
  if (a.length === b.length && a.join("").length === b.join("").length) return "different";
  return isExtendedBy(trimmedA, trimmedB) || isExtendedBy(trimmedB, trimmedA) ? "similar" : "different";
}

/** Whether `fewer` only leaves out separators that `more` has. Places are counted from the end, past any leading zeros. */
function cutsWithin(fewer: string[], more: string[]): boolean {
  const cutsOf = (parts: string[]): number[] =>
    parts.flatMap((part, at) => (isNumber(part) && isNumber(parts[at - 1]) ? parts.slice(at).join("").length : []));
  const allowed = cutsOf(more);
  return cutsOf(fewer).every((cut) => allowed.includes(cut));
}

/** Whether `longer` is `shorter` with more before or after it. */
function isExtendedBy(shorter: string[], longer: string[]): boolean {
  if (` ${longer.join(" ")} `.includes(` ${shorter.join(" ")} `)) return true;
  const [short, long] = [shorter.join(""), longer.join("")];
  return short.length >= MIN_SHARED_LENGTH && (long.startsWith(short) || long.endsWith(short));
}
