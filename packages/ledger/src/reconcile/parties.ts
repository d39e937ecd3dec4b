import { readName } from "../read-name.ts";

/** Who a line is about, as far as its text tells. */
export interface Party {
  /** The words run together. It is the same for one name however it is cased, spaced or accented. */
  key: string;
  words: string[];
  /** The first letters of each word. */
  starts: string[];
  /** Its starts, its words, its seams, its opening and its sorted letters. Among many parties, a start alone is too common to search. */
  searchKeys: string[];
  form: string;
  /** Whether both the books and the bank give this very name. It is set once both are read. */
  isOnBothSides: boolean;
}

/** Words that any line may have, and that so name nobody. */
const FILLERS = new Set(
  `payment payments paid pay pmt transfer deposit withdrawal receipt received purchase card invoice invoices inv bill bills
  ref reference no nr to from for of the and mr mrs ms dr zahlung rechnung paiement virement facture pago factura betaling factuur`.split(
    /\s+/,
  ),
);
const MAX_TEXT_LENGTH = 200;
const MAX_WORDS = 12;
/** Banks cut names short, but a shorter start than this is shared by chance. */
const MIN_CUT_LENGTH = 10;

/** Reads each distinct text once. In free text, words with digits are references, and are left out. */
export function partyReader(): {
  partyOf(text: string | null | undefined, isFreeText?: boolean): Party | undefined;
  names(): Party[];
} {
  const known = new Map<string, Party | undefined>();
  function partyOf(written: string | null | undefined, isFreeText?: boolean): Party | undefined {
    if (!written) return undefined;
    const whole = written.slice(0, MAX_TEXT_LENGTH);
    const text = isFreeText ? whole.replace(/(?<!\S)[^\s\d]*\d\S*/g, "").trim() : whole;
    if (!text) return undefined;
    const party = known.get(text);
    if (party) return party;
    if (!known.has(text)) {
      const { core, form } = readName(text);
      const words = core.split(" ", MAX_WORDS).filter((word) => /[\p{L}\d]/u.test(word) && !FILLERS.has(word));
      const starts = [...new Set(words.map((word) => word.slice(0, 3)))];
      const key = words.join("");
      const opening = key.slice(0, MIN_CUT_LENGTH);
      const searchKeys = [...new Set([...starts, ...words, ...seamsOf(words), opening, [...key].sort().join("")])];
      known.set(text, key ? { key, words, starts, searchKeys, form, isOnBothSides: false } : undefined);
    }
    return known.get(text);
  }
  return { partyOf, names: () => [...known.values()].filter((name) => name !== undefined) };
}

/** Each end of the first word with the start of the second. One slip of the finger seldom spoils both. */
function seamsOf([first, second]: string[]): string[] {
  return first && second
    ? [`${first.slice(0, 3)} ${second.slice(0, 3)}`, `${first.slice(-3)}+${second.slice(0, 3)}`]
    : [];
}

/** Whether two names could be one, retyped: reordered, shortened, cut off, or with a slip of the finger. */
export function isAlike(one: Party, other: Party): boolean {
  if (one.form && other.form && one.form !== other.form) return false;
  if (one.key === other.key) return true;
  const short = one.key.length < other.key.length ? one : other;
  const long = short === one ? other : one;
  if (short.key.length >= MIN_CUT_LENGTH && long.key.startsWith(short.key) && !/\d$/.test(short.key)) return true;
  return isWithin(short, long) || isWithin(long, short);
}

/** Whether one slip parts two whole names, of which either may also be cut off. */
export function isNearly({ key: one }: Party, { key: other }: Party): boolean {
  const isCut = (cut: string, whole: string): boolean =>
    cut.length >= MIN_CUT_LENGTH && [-1, 0].some((less) => isSlip(cut, whole.slice(0, cut.length + less)));
  return isSlip(one, other) || isCut(one, other) || isCut(other, one);
}

/** Whether each word of `name` stands for a different word of `text`, and not all of them by an initial or two. */
export function isWithin(name: Party, text: Party): boolean {
  if (name.words.length > text.words.length) return false;
  // Nearly every comparison fails, and this finds most of those without copying anything.
  for (const word of name.words) if (!hasKin(word, text.words)) return false;
  const left = [...text.words];
  let hasWholeWord = false;
  for (const word of name.words) {
    let at = left.indexOf(word);
    if (at < 0) at = left.findIndex((other) => isSlip(word, other));
    if (at >= 0) hasWholeWord ||= word.length >= 3;
    else at = left.findIndex((other) => isShortFor(word, other) || isShortFor(other, word));
    if (at < 0) return false;
    left.splice(at, 1);
  }
  // Beside a word that is left over, a last lone letter is more likely a cut-off `Ltd` than an initial.
  const last = text.words.at(-1) as string;
  const restsOnStub = last.length === 1 && !left.includes(last) && !name.words.includes(last);
  return hasWholeWord && !(restsOnStub && left.some(({ length }) => length >= 3));
}

function hasKin(word: string, others: string[]): boolean {
  for (const other of others) {
    if (word === other || isSlip(word, other) || isShortFor(word, other) || isShortFor(other, word)) return true;
  }
  return false;
}

/** Its start, as `Int` is, or its consonants, as `Svcs` is. */
function isShortFor(short: string, word: string): boolean {
  if (short.length >= word.length || short[0] !== word[0]) return false;
  let at = 0;
  for (let place = 0; place < word.length && at < short.length; place++) if (word[place] === short[at]) at++;
  if (at < short.length || /\d/.test(word)) return false;
  return word.startsWith(short) || (short.length >= 3 && !/[aeiou]/.test(short.slice(1)));
}

/** One letter dropped, added or swapped with the next. A wrong letter counts only in a long word: Maria is not Mario. */
function isSlip(one: string, other: string): boolean {
  const short = one.length <= other.length ? one : other;
  const long = short === one ? other : one;
  if (long.length < 5 || long.length - short.length > 1) return false;
  let at = 0;
  while (at < short.length && short[at] === long[at]) at++;
  // Past the slip, the two words end alike.
  if ((at < short.length - 2 && short[short.length - 1] !== long[long.length - 1]) || /\d/.test(long)) return false;
  if (short.length < long.length) return (at > 0 || long.length >= 7) && short.slice(at) === long.slice(at + 1);
  const isSwap = short[at] === long[at + 1] && short[at + 1] === long[at] && short.slice(at + 2) === long.slice(at + 2);
  return isSwap || (at > 0 && long.length >= 8 && short.slice(at + 1) === long.slice(at + 1));
}
