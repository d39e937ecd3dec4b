import { referenceKeys } from "../references.ts";

/** The references that a line gives, in its own field or anywhere in its description. */
export interface Codes {
  /** Keys of whole references. Two lines that share one give the same reference. */
  whole: string[];
  /** Numbers within a longer reference or a list, such as the `1042` of `INV-1041/1042`. */
  parts: string[];
  /** Each number with the letters before it, which tell one series of invoices from another. */
  serials: { series: string; digits: string; last: string }[];
  /** The months that it names, by their first three letters. They tell one month's rent from the next. */
  months: string[];
}

const MAX_TEXT_LENGTH = 300;
const MAX_NUMBERS = 24;
/** Numbers this close may be of one series although their lengths differ, as 999 and 1000 do. */
const NEAR_NUMBERS = 50;
const SERIAL = /(?:(?<!\p{L})(\p{L}{1,8})[-/#._ ]{0,2})?(\d+(?:[-/._ ]\d+)*)/gu;
const YEAR = /^20[1-4]\d$/;
/** A run of letters and digits with no pattern, as a provider's own id is. Its numbers mean nothing alone. */
const OPAQUE = /\d[a-z]+\d+[a-z]+\d|[a-z]\d+[a-z]+\d+[a-z]|\b(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{10,}\b/i;
const MONTH =
  /\b(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b/gi;
/** A key that holds a year, alone or with a month and day, and no other number. */
const DATED = /^\D*(?:(?:[0-3]?\d)?(?:0?[1-9]|1[0-2]))?\D*20[1-4]\d(?:(?:0?[1-9]|1[0-2])(?:[0-3]\d)?)?\D*$/;
const INVOICE_LABEL = /^(?:INV|INVOICE|NO|NR|REF)$/;

const withoutZeros = (digits: string): string => (digits[0] === "0" ? digits.replace(/^0+(?=\d)/, "") : digits);

const addOnce = (keys: string[], key: string): unknown => keys.includes(key) || keys.push(key);

const NONE: never[] = [];
/** An array that has grown keeps room to spare and its copy does not, which counts when every line holds four. */
const trimmed = <Each>(list: Each[]): Each[] => (list.length > 0 ? list.slice() : NONE);

export function codesOf(reference: string | null | undefined, description: string | null | undefined): Codes {
  const codes: Codes = { whole: [], parts: [], serials: [], months: [] };
  if (reference) readCodes(reference.slice(0, MAX_TEXT_LENGTH), true, codes);
  if (description) readCodes(description.slice(0, MAX_TEXT_LENGTH), false, codes);
  const { whole, parts, serials, months } = codes;
  return {
    whole: trimmed(whole),
    parts: trimmed(parts.filter((part) => !whole.includes(part))),
    serials: trimmed(serials),
    months: trimmed(months),
  };
}

function readCodes(text: string, isReference: boolean, { whole, parts, serials, months }: Codes): void {
  for (const month of text.match(MONTH) ?? NONE) months.push(month.slice(0, 3).toLowerCase());
  const words = text.split(/[\s,;]+/, MAX_NUMBERS * 2);
  const isProse = words.length > 1;
  const coded = words.filter((word) => /\d/.test(word) && !(isProse && YEAR.test(word)));
  // A description with no number is a reference only to a line that gives those very words as its reference.
  for (const key of referenceKeys(text)) addOnce(isReference || coded.length > 0 ? whole : parts, key);
  for (const word of isProse ? coded : []) {
    for (const key of referenceKeys(word)) if (key.length >= 3) addOnce(/^\d+$/.test(word) ? parts : whole, key);
  }
  const patterned = words.filter((word) => !OPAQUE.test(word)).join(" ");
  // Unlike matchAll, exec does not copy the pattern for each text.
  SERIAL.lastIndex = 0;
  for (let found = SERIAL.exec(patterned); found && serials.length < MAX_NUMBERS; found = SERIAL.exec(patterned)) {
    const runs = (found[2] as string).split(/\D/, MAX_NUMBERS);
    const digits = withoutZeros(runs.join(""));
    const series = found[1]?.toUpperCase() ?? "";
    if (isProse && YEAR.test(digits) && !/^(?:INV|NO|NR|REF|PAYMENT)/.test(series)) continue;
    const last = withoutZeros(runs.at(-1) as string);
    serials.push({ series: INVOICE_LABEL.test(series) ? "INV" : series, digits, last });
    if (digits.length >= 3) addOnce(whole, digits);
    if (runs.length === 1) continue;
    const year = runs.find((run) => YEAR.test(run));
    for (const run of runs) if (run.length >= 3 && run !== year) addOnce(parts, withoutZeros(run));
  }
}

/** Whether a key could be one payment's own number. Anyone's payment may be marked `Dec 2026`. */
export function isDistinctive(key: string): boolean {
  return /\d{3}|\d\D+\d/.test(key) && !DATED.test(key);
}

/** Whether they give one number under different letters, as an order and an invoice may by chance. */
export function isOfOtherSeries(one: Codes, other: Codes): boolean {
  const pairs = one.serials.flatMap((a) => other.serials.flatMap((b) => (a.digits === b.digits ? { a, b } : [])));
  return pairs.length > 0 && pairs.every(({ a, b }) => a.series && b.series && a.series !== b.series);
}

/**
 * - `same`: they share a whole reference.
 * - `part`: one's whole reference is within the other's.
 * - `rival`: two numbers of one series, as consecutive invoices are, or two different months.
 * - `alike`: two numbers of one length, or close together, which may be of one series.
 * - `other`: both have numbers, of different kinds.
 */
export type CodeLikeness = "same" | "part" | "rival" | "alike" | "other" | "unknown";

function overlap(one: string[], other: string[]): boolean {
  for (const key of one) if (other.includes(key)) return true;
  return false;
}

export function sharesCode(one: Codes, other: Codes): "same" | "part" | undefined {
  if (overlap(one.whole, other.whole)) return "same";
  return overlap(one.parts, other.whole) || overlap(other.parts, one.whole) ? "part" : undefined;
}

export function compareCodes(one: Codes, other: Codes): CodeLikeness {
  const shared = sharesCode(one, other);
  if (shared) return shared;
  if (one.months.length > 0 && other.months.length > 0 && !one.months.some((month) => other.months.includes(month))) {
    return "rival";
  }
  let likeness: CodeLikeness = one.serials.length > 0 && other.serials.length > 0 ? "other" : "unknown";
  for (const a of one.serials) {
    for (const b of other.serials) {
      if (a.digits === b.digits) continue;
      if (a.series && a.series === b.series) return "rival";
      if (
        a.digits.length === b.digits.length ||
        a.last.length === b.last.length ||
        Math.abs(Number(a.last) - Number(b.last)) <= NEAR_NUMBERS
      )
        likeness = "alike";
    }
  }
  return likeness;
}
