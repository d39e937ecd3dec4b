import { indexBy } from "../index-by.ts";
import { referenceKeys } from "../references.ts";
import { type Codes, codesOf, compareCodes, isDistinctive, isOfOtherSeries, sharesCode } from "./codes.ts";
import { isAlike, isNearly, isWithin, type Party, partyReader } from "./parties.ts";

/** A line of the books or an entry at the bank, as it is compared. */
export interface Written {
  /** Days since 1970. */
  day: number;
  /** Signed, and at one scale on both sides. */
  units: bigint;
  party?: string | null | undefined;
  reference?: string | null | undefined;
  description?: string | null | undefined;
  /** The bank's own id, which the books may quote. */
  id?: string;
  fee?: boolean | undefined;
}

export type Sides = Record<Item["side"], Item[]>;

export interface Item {
  side: "file" | "bank";
  /** Its place in its side's list. */
  at: number;
  /** Its place among the items of both sides. */
  place: number;
  day: number;
  units: bigint;
  party: Party | undefined;
  text: Party | undefined;
  codes: Codes;
  /** Everything of its amount, itself included, in order of day. */
  ofAmount: Sides;
  /** Every key under which its references are indexed. */
  keys: string[];
  /** Money out whose text speaks of a fee. */
  isFee: boolean;
  /** A fee that is the bank's own, under whatever name. A lawyer's fees have the lawyer's. */
  isCharge: boolean;
}

/** How far a date may be shifted, and how far when a reference that is used only once vouches for the pair. */
export const NEAR_DAYS = 7;
export const FAR_DAYS = 31;
/** No item is compared with more than this many others at a time, which keeps the work linear. */
export const CROWD = 100;

/** An amount that the bank shows this often may well be on two unrelated bills of one party. */
const STOCK_AMOUNT_ENTRIES = 10;
/** A shorter id could be some invoice's number. */
const MIN_ID_LENGTH = 6;
const FEE_WORD =
  /\b(?:fees?|charges?|commissions?|geb(?:ü|ue)hr(?:en)?|bankgeb\S+|frais|comisi[oó]n|(?:bank)?kosten)\b/i;
const BANK_WORD = /^(?:bank|banque|banco|fees?$|charges?$|frais$)/;
/** All that a bank's charge is usually called. Any other word may name somebody else's fee. */
const CHARGE_WORDS = new Set(
  `account monthly annual service transaction wire swift sepa chaps bacs ach fx foreign exchange currency conversion
  international overseas outgoing incoming maintenance processing handling atm cash on`.split(/\s+/),
);

export const daysApart = (one: Item, other: Item): number => Math.abs(one.day - other.day);

export const isRound = ({ units }: Item): boolean => units % 100n === 0n;
export const isStockAmount = ({ ofAmount }: Item): boolean => ofAmount.bank.length >= STOCK_AMOUNT_ENTRIES;

export const wordsOf = ({ party, text }: Item): string[] => (party ?? text)?.words ?? [];
/** It finds a name whose words a misplaced space has spoilt. The mark keeps it apart from any word. */
const wholeNameOf = ({ party, text }: Item): string => `=${(party ?? text)?.key}`;
const NONE: Item[] = [];

/** What a party is indexed under: retyping seldom changes the start of every word. */
export function partyKeys({ party, text }: Item): string[] {
  return party && text ? [...new Set([...party.starts, ...text.starts])] : ((party ?? text)?.starts ?? []);
}

/** The items of a list in order of day that are within `days` of `item`, or nothing if they are a crowd. */
export function around(list: readonly Item[], { day }: Item, days: number): Item[] | undefined {
  let start = 0;
  let end = list.length;
  while (start < end) {
    const middle = (start + end) >> 1;
    if ((list[middle] as Item).day < day - days) start = middle + 1;
    else end = middle;
  }
  if ((list[start + CROWD]?.day ?? Infinity) <= day + days) return undefined;
  while ((list[end]?.day ?? Infinity) <= day + days) end++;
  return list.slice(start, end);
}

/** The wanted items near `item` under any of these keys, once each. A key that holds a crowd is passed over. */
export function aroundUnder(
  index: Map<string, Item[]>,
  keys: string[],
  item: Item,
  days: number,
  isWanted: (other: Item) => boolean,
): Item[] {
  const found: Item[] = [];
  for (const key of keys) {
    const list = index.get(key);
    for (const other of (list && around(list, item, days)) ?? NONE) {
      if (isWanted(other) && !found.includes(other)) found.push(other);
    }
  }
  return found;
}

const isNamedIn = ({ party }: Item, { text }: Item): boolean => Boolean(party && text && isWithin(party, text));

/** Both sides, and what their texts say of any pair. */
export class Evidence {
  /** In order of day. */
  readonly file: Item[];
  readonly bank: Item[];
  readonly byAmount = new Map<bigint, Sides>();
  /** Set once some pair shares a reference. Until then, the books may have a numbering of their own. */
  sharesNumbering = false;
  readonly #byKey: Record<Item["side"], Map<string, Item[]>>;
  readonly #byWord = new Map<Item[], Map<string, Item[]>>();
  readonly #wordsOnCharges: Set<string>;
  /** By place. */
  readonly #namesakes: (Item[] | undefined)[];

  constructor(file: readonly Written[], bank: readonly Written[]) {
    const { partyOf, names } = partyReader();
    const read = (side: Item["side"], all: readonly Written[]): Item[] =>
      all
        .map(({ day, units, party, reference, description, fee }, at): Item => {
          const codes = codesOf(reference, description);
          const isFee = units < 0n && (fee || FEE_WORD.test(`${party} ${reference} ${description}`));
          const keys = codes.parts.length > 0 ? codes.whole.concat(codes.parts) : codes.whole;
          const name = partyOf(party);
          const text = partyOf(description, true);
          const isCharge = isFee && (fee || !name || name.words.some((word) => BANK_WORD.test(word)));
          const known = this.byAmount.get(units);
          const ofAmount = known ?? { file: NONE, bank: NONE };
          if (!known) this.byAmount.set(units, ofAmount);
          const place = side === "file" ? at : file.length + at;
          return { side, at, place, day, units, party: name, text, codes, ofAmount, keys, isFee, isCharge };
        })
        .sort((a, b) => a.day - b.day);
    this.#namesakes = new Array(file.length + bank.length).fill(undefined);
    this.file = read("file", file);
    this.bank = read("bank", bank);
    this.#byKey = { file: indexBy(this.file, ({ keys }) => keys), bank: indexBy(this.bank, ({ keys }) => keys) };
    this.#addQuotedIds(bank);
    for (const item of [...this.file, ...this.bank]) {
      const sides = item.ofAmount;
      if (sides[item.side] === NONE) sides[item.side] = [item];
      else sides[item.side].push(item);
    }
    this.#wordsOnCharges = new Set(this.bank.filter((item) => item.isCharge && bank[item.at]?.fee).flatMap(wordsOf));
    const atBank = new Set(this.bank.map(({ party }) => party?.key));
    const inFile = new Set(this.file.map(({ party }) => party?.key));
    for (const name of names()) name.isOnBothSides = atBank.has(name.key) && inFile.has(name.key);
  }

  /** An entry's id counts as its reference where a line, or the entry's fee, quotes it. */
  #addQuotedIds(bank: readonly Written[]): void {
    const byKey = this.#byKey;
    for (const item of this.bank) {
      const { id = "", reference } = bank[item.at] as Written;
      const [key] = id.length >= MIN_ID_LENGTH && id !== reference ? referenceKeys(id) : [];
      if (!key || item.keys.includes(key) || !(byKey.file.has(key) || byKey.bank.has(key))) continue;
      item.codes.whole = [...item.codes.whole, key];
      item.keys = [...item.keys, key];
      const holders = byKey.bank.get(key) ?? [];
      holders.splice(holders.findLastIndex(({ day }) => day <= item.day) + 1, 0, item);
      byKey.bank.set(key, holders);
    }
  }

  party(one: Item, other: Item): "agrees" | "differs" | "unknown" {
    const a = one.party ?? one.text;
    const b = other.party ?? other.text;
    if (!a || !b) return "unknown";
    // Two names that each stand on both sides are two parties, however alike they are.
    if (a.isOnBothSides && b.isOnBothSides && a.key !== b.key) return "differs";
    return isAlike(a, b) || isNamedIn(one, other) || isNamedIn(other, one) ? "agrees" : "differs";
  }

  /** Whether a slip parts their whole names. That is too little alone, as `Ulby` and `Ulyb` may be two firms. */
  isNearlyNamed({ party: one }: Item, { party: other }: Item): boolean {
    return Boolean(one && other && !(one.isOnBothSides && other.isOnBothSides) && isNearly(one, other));
  }

  reference(one: Item, other: Item): "same" | "part" | "rival" | "other" | "unknown" {
    const likeness = compareCodes(one.codes, other.codes);
    return likeness !== "alike" ? likeness : this.sharesNumbering ? "rival" : "other";
  }

  /** Whether a fee's words alone show it to be the bank's. A gym's fee, or a parking charge, is not. */
  isBanksFee(item: Item): boolean {
    const words = wordsOf(item);
    const isPlain = (word: string): boolean =>
      CHARGE_WORDS.has(word) || FEE_WORD.test(word) || this.#wordsOnCharges.has(word);
    return item.isFee && (words.some((word) => /^(?:bank|banque|banco)/.test(word)) || words.every(isPlain));
  }

  sharesReference(one: Item, other: Item): boolean {
    return sharesCode(one.codes, other.codes) !== undefined;
  }

  /** The other side's wanted items that share a reference with this one, whatever their amount or party. */
  quoting(item: Item, isWanted: (other: Item) => boolean): Item[] {
    const index = this.#byKey[item.side === "file" ? "bank" : "file"];
    return aroundUnder(
      index,
      item.keys,
      item,
      FAR_DAYS,
      (other) => isWanted(other) && this.sharesReference(item, other),
    );
  }

  /** The payments on the fee's own side and day that give the fee's reference. */
  paymentsOf(fee: Item): Item[] {
    const isPayment = (other: Item): boolean => !other.isCharge && this.sharesReference(fee, other);
    return aroundUnder(this.#byKey[fee.side], fee.keys, fee, 0, isPayment);
  }

  /** The other side's items that share its reference and may be of the same party. A fee that quotes its payment is not one. */
  namesakes(item: Item): Item[] {
    const found =
      this.#namesakes[item.place] ??
      this.quoting(item, (other) => other.isCharge === item.isCharge && this.party(item, other) !== "differs");
    this.#namesakes[item.place] = found;
    return found;
  }

  /** The other side's items of its party and its amount, or the one given, within a week. */
  twinsOf(item: Item, units = item.units): Item[] {
    return this.#ofPartyIn(this.byAmount.get(units)?.[item.side === "file" ? "bank" : "file"] ?? NONE, item);
  }

  /** Whether the other side has a payment of its party and amount that week which nothing shows to be another. */
  standsAlone(item: Item): boolean {
    return this.twinsOf(item).some(
      (twin) => this.reference(item, twin) !== "rival" && this.namesakes(twin).length === 0,
    );
  }

  /** Its own side's items of its party and its amount within a week, itself included. */
  equalsOf(item: Item): Item[] {
    return this.#ofPartyIn(item.ofAmount[item.side], item);
  }

  #ofPartyIn(ofAmount: Item[], item: Item): Item[] {
    if (ofAmount.length === 0) return NONE;
    const agrees = (other: Item): boolean => this.party(item, other) === "agrees";
    return (
      around(ofAmount, item, NEAR_DAYS)?.filter(agrees) ??
      aroundUnder(this.#wordIndexOf(ofAmount), wordsOf(item), item, NEAR_DAYS, agrees)
    );
  }

  #wordIndexOf(ofAmount: Item[]): Map<string, Item[]> {
    const byWord = this.#byWord.get(ofAmount) ?? indexBy(ofAmount, (item) => [...wordsOf(item), wholeNameOf(item)]);
    this.#byWord.set(ofAmount, byWord);
    return byWord;
  }

  /** Whether that name has that amount under another reference too, so that the amount proves little. */
  isRecurring(item: Item, counts: (other: Item) => boolean = () => true): boolean {
    const ofAmount = item.ofAmount[item.side];
    if (ofAmount.length < 2) return false;
    const byWord = this.#wordIndexOf(ofAmount);
    const [rarest = byWord.get(wholeNameOf(item)) ?? []] = wordsOf(item)
      .map((word) => byWord.get(word) ?? [])
      .filter(({ length }) => length > 1)
      .sort((a, b) => a.length - b.length);
    const isCopy = (other: Item): boolean =>
      this.sharesReference(item, other) ||
      (item.side === "file" && other.day === item.day && other.keys.length + item.keys.length === 0);
    return rarest
      .slice(0, 8)
      .some((other) => other !== item && counts(other) && !isCopy(other) && this.party(item, other) === "agrees");
  }

  /** Whether they share a number that nothing else carries, unlike a payroll's or a customer number. */
  isOwnReference(line: Item, entry: Item): boolean {
    const isAlone = (item: Item, key: string): boolean => {
      const holders = this.#byKey[item.side].get(key) ?? [];
      return holders.length <= 3 && holders.every((other) => other === item || other.isCharge !== item.isCharge);
    };
    return (
      !isOfOtherSeries(line.codes, entry.codes) &&
      line.keys.some(
        (key) => isDistinctive(key) && entry.keys.includes(key) && isAlone(line, key) && isAlone(entry, key),
      )
    );
  }
}
