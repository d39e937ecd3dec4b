import { LEADING_FORMS, LEGAL_FORMS } from "./legal-forms.ts";

export interface Name {
  /** As written, but for case and spacing. */
  literal: string;
  /** Its words without accents, punctuation or the legal form. */
  core: string;
  /** The legal form in its usual spelling, or empty. */
  form: string;
}

const MAX_FORM_WORDS = 5;
/** Letters that Unicode does not split into a plain letter and an accent. */
const PLAIN: Record<string, string> = { ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", æ: "ae", œ: "oe", þ: "th", ё: "е" };
/** In other scripts a mark makes a different letter, as in カ and ガ. */
const ACCENTS = /(?<=[\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu;
const UNSPACED_FORM = /株式会社|有限会社|合同会社|有限公司|주식회사/g;
const INITIALS = /(?<=(?:^| )\p{L}) (?=\p{L}(?: |$))/gu;
const OPTIONAL_SPACE = /(?<=[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]) /gu;

function wordsOf(literal: string): string[] {
  const plain = literal
    .replace(/[øłđðħæœþё]/g, (letter) => PLAIN[letter] as string)
    .normalize("NFD")
    .replace(ACCENTS, "")
    .normalize("NFC")
    .replace(/['’‘`ʼ]/g, "")
    .replaceAll("&", " and ")
    .replace(UNSPACED_FORM, " $& ");
  return plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Takes the longest legal form off the end, and always leaves a word. */
function takeForm(words: string[]): string | undefined {
  for (let count = Math.min(MAX_FORM_WORDS, words.length - 1); count > 0; count--) {
    const form = LEGAL_FORMS.get(words.slice(-count).join(""));
    if (form) {
      words.length -= count;
      return form;
    }
  }
  return undefined;
}

export function readName(text: string): Name {
  const visible = text.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  // Going through upper case makes ß and ss, and ı and i, the same.
  const literal = visible.toLowerCase().toUpperCase().toLowerCase().replace(/\s+/g, " ").trim();
  const words = wordsOf(literal);
  const forms = words.length > 1 && LEADING_FORMS.has(words[0] as string) ? words.splice(0, 1) : [];
  for (let form = takeForm(words); form; form = takeForm(words)) forms.unshift(form);
  const core = words.join(" ").replace(INITIALS, "").replace(OPTIONAL_SPACE, "");
  return { literal, core: core || literal, form: forms.join(" ") };
}

/** The same for every spelling of one name with one legal form. */
export function nameKey(text: string): string {
  const { core, form } = readName(text);
  return form ? `${core}/${form}` : core;
}
