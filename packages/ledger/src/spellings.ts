/** Letters that are also typed as two. Without its mark, each is the first of those. */
const DIGRAPHS: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };
const MARKED = Object.keys(DIGRAPHS);
/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN: Record<string, string> = {
  ß: "ss",
  ł: "l",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ς: "σ",
};
const UNUSUAL_LETTER = new RegExp(`[^ -~${MARKED.join("")}]`, "gu");
/** An ampersand is dropped as punctuation, so the words for it must go too. */
const CONJUNCTIONS = new Set(["and", "und", "et"]);

/** A text's words, in lower case and with no accents but those that have a second spelling. */
export function searchWords(text: string): string[] {
  const plain = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(UNUSUAL_LETTER, (letter) => PLAIN[letter] ?? letter.normalize("NFD").replace(/\p{M}/gu, ""));
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** `ü` fits `ue` and `u`, and both fit `ü`. They do not fit each other, or `Baer` would find `Bar`. */
function patternOf(word: string): string {
  return word.replace(/[aou]e|aa|[aouäöüøå]/g, (typed) => {
    const pair = DIGRAPHS[typed];
    if (pair) return `(?:${typed}|${pair}?)`;
    const marked = MARKED.filter((letter) => DIGRAPHS[letter]?.startsWith(typed)).join("");
    // Two plain letters may also be a marked one and its neighbour, as in Müesli.
    const apart = [...typed].map((letter) => (typed.length > 1 ? patternOf(letter) : letter)).join("");
    return `(?:${apart}|[${marked}])`;
  });
}

const withoutConjunctions = (words: string[]): string[] =>
  words.filter((word, at) => at === 0 || at === words.length - 1 || !CONJUNCTIONS.has(word));

/** What a person typed, to be looked for in `searchWords` however it is cased, accented, spaced or punctuated. */
export class TypedText {
  readonly #phrase: RegExp | undefined;
  readonly #words: RegExp[];

  constructor(typed: string) {
    const words = withoutConjunctions(searchWords(typed)).map(patternOf);
    const seam = `(?:${[...CONJUNCTIONS].join("|")})?`;
    this.#phrase = words.length > 0 ? new RegExp(words.join(seam), "u") : undefined;
    this.#words = words.map((word) => new RegExp(`^${word}$`, "u"));
  }

  /** Whether it is part of one field, or each of its words is whole in any. */
  isIn(...fields: string[][]): boolean {
    if (fields.some((field) => this.#phrase?.test(field.join("")))) return true;
    const isWhole = (word: RegExp): boolean => fields.some((field) => field.some((each) => word.test(each)));
    return this.#words.length > 1 && this.#words.every(isWhole);
  }
}
