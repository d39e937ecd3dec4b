import { indexBy } from "./index-by.ts";
import { type Name, readName } from "./read-name.ts";
import { searchWords, TypedText } from "./spellings.ts";

export type NameMatch<Item> =
  | { kind: "one"; item: Item }
  /** `suggestions` are all that fit equally well. */
  | { kind: "several"; suggestions: Item[] }
  /** `suggestions` are up to five near names, nearest first. Show them, and never act on one. */
  | { kind: "none"; suggestions: Item[] };

export interface NameIndex<Item> {
  match(name: string): NameMatch<Item>;
  /** What `match` finds, without the work of suggesting. */
  fits(name: string): Item[];
  /** For browsing: every item whose name holds the text, whatever legal form either has. */
  search(text: string, mode?: "contains" | "starts_with"): Item[];
}

const MAX_SUGGESTIONS = 5;
const MIN_LIKENESS = 0.6;

const unspaced = ({ core }: Name): string => core.replaceAll(" ", "");

function letterPairs(text: string): Set<string> {
  return new Set(Array.from({ length: text.length - 1 }, (_, at) => text.slice(at, at + 2)));
}

/**
 * Reads the names once, for many look-ups. A name fits whatever its case, accents and punctuation, and with its legal
 * form respelt or left out. Two different forms are two companies, so `Alder GmbH` only suggests `Alder Ltd`.
 */
export function nameIndex<Item>(items: Iterable<Item>, nameOf: (item: Item) => string): NameIndex<Item> {
  type Entry = Name & { item: Item; text: string; pairs?: Set<string> };
  const entries = Array.from(items, (item): Entry => {
    const name = readName(nameOf(item));
    return { ...name, item, text: unspaced(name) };
  }).filter(({ core }) => core !== "");
  const byCore = indexBy(entries, ({ core }) => [core]);

  function fitting({ literal, core, form }: Name): Item[] {
    const namesakes = byCore.get(core) ?? [];
    const closestFirst = [
      namesakes.filter((each) => each.literal === literal),
      namesakes.filter((each) => form === "" || each.form === form),
      namesakes.filter((each) => each.form === ""),
    ];
    return closestFirst.find(({ length }) => length > 0)?.map(({ item }) => item) ?? [];
  }

  function near(wanted: string): Item[] {
    if (wanted === "") return [];
    const pairs = [...letterPairs(wanted)];
    const scored = entries.flatMap((entry) => {
      entry.pairs ??= letterPairs(entry.text);
      const own = entry.pairs;
      const likeness = (2 * pairs.filter((pair) => own.has(pair)).length) / (pairs.length + own.size || 1);
      const isPart = entry.text.includes(wanted) || (entry.text.length > 3 && wanted.includes(entry.text));
      return isPart || likeness >= MIN_LIKENESS ? { item: entry.item, score: likeness + Number(isPart) } : [];
    });
    scored.sort((a, b) => b.score - a.score);
    return scored.slice(0, MAX_SUGGESTIONS).map(({ item }) => item);
  }

  return {
    fits: (name) => fitting(readName(name)),
    match(name) {
      const wanted = readName(name);
      const fits = fitting(wanted);
      if (fits.length === 1) return { kind: "one", item: fits[0] as Item };
      return fits.length > 1
        ? { kind: "several", suggestions: fits }
        : { kind: "none", suggestions: near(unspaced(wanted)) };
    },
    search(text, mode = "contains") {
      const wanted = unspaced(readName(text));
      const isNamed = nameFinder(text);
      const holds = (entry: Entry): boolean =>
        mode === "contains" ? entry.text.includes(wanted) || isNamed(entry.literal) : entry.text.startsWith(wanted);
      return wanted === "" ? [] : entries.filter(holds).map(({ item }) => item);
    },
  };
}

/**
 * For searching, never for choosing whom to pay: whether a name holds what was typed. A legal form may be missing on
 * either side, but two different forms are two companies.
 *
 * @example nameFinder("mueller sohne")("Müller & Söhne KG"); // true
 */
export function nameFinder(typed: string): (name: string) => boolean {
  const words = searchWords(typed);
  const { form, core } = readName(words.join(" "));
  // The core has lost its umlauts, so the typed words that spell it are looked for too.
  const spelling = words
    .map((_word, at) => words.slice(0, at + 1).join(" "))
    .find((start) => readName(start).core === core);
  const whole = new TypedText(typed);
  const cores = [core, spelling ?? core].map((text) => new TypedText(text));
  return (name) => {
    const found = searchWords(name);
    if (whole.isIn(found)) return true;
    return form !== "" && cores.some((each) => each.isIn(found)) && [form, ""].includes(readName(name).form);
  };
}

/**
 * Accepts only a single exact fit, and otherwise suggests.
 *
 * @example
 * matchName("Societe Lumiere", ["Société Lumière SARL"], String); // { kind: "one", item: "Société Lumière SARL" }
 */
export function matchName<Item>(name: string, items: Iterable<Item>, nameOf: (item: Item) => string): NameMatch<Item> {
  return nameIndex(items, nameOf).match(name);
}
