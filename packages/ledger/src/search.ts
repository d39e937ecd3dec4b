import {
  absolute,
  compare,
  type GroupBy,
  type Money,
  PeriodTotals,
  readMoney,
  type SavedTotals,
  toDecimal,
} from "@fintech-mcp/money";
import { type Entry, signedAmount, timeOf } from "./entry.ts";
import { type Figures, periodFigures } from "./figures.ts";
import { nameFinder, nameIndex } from "./names.ts";
import { compareReferences } from "./references.ts";
import { searchWords, TypedText } from "./spellings.ts";

const MAX_SHOWN_LENGTH = 140;
const MAX_REMEMBERED_NAMES = 5000;
const MAX_SIMILAR_NAMES = 3;

/** An entry must meet all that are given. Amounts are unsigned decimals, in whatever currency the entry has. */
export interface Criteria {
  text?: string | undefined;
  counterparty?: string | undefined;
  /** Its total is net of refunds, as a period's is. */
  direction?: "in" | "out" | undefined;
  min?: string | undefined;
  max?: string | undefined;
  /** Not a test, but how the matches are totalled. Default: by counterparty. */
  groupBy?: GroupBy | undefined;
  /** Gives an entry the names under which it is totalled, such as its merchant's. */
  groupAs?: ((entry: Entry) => Entry) | undefined;
}

export type Match = Record<"date" | "amount" | "currency", string> &
  Partial<Record<"id" | "account" | "kind" | "counterparty" | "description" | "reference", string | undefined>>;

export interface SavedSearch {
  totals: SavedTotals;
  newest: [time: string, Match][];
}

/** Totals every entry that meets some criteria, and keeps the newest `limit` of them. */
export class EntrySearch {
  readonly #tests: ((entry: Entry) => boolean)[];
  readonly #criteria: Criteria;
  readonly #limit: number;
  readonly #totals: PeriodTotals;
  readonly #newest: SavedSearch["newest"];
  /** Of the entries that were passed over, while nothing has matched. */
  #otherNames: Set<string> | undefined;

  constructor(criteria: Criteria, limit: number, saved?: SavedSearch) {
    const { text, counterparty, direction, min, max, groupBy = "counterparty" } = criteria;
    // The cheapest come first.
    const tests = [
      direction && ((entry: Entry) => isOnSide(entry, direction)),
      min && amountTest(min, (order) => order >= 0),
      max && amountTest(max, (order) => order <= 0),
      counterparty && partyTest(counterparty),
      text && textTest(text),
    ];
    this.#tests = tests.filter((test) => typeof test === "function");
    this.#criteria = criteria;
    this.#limit = limit;
    this.#totals = new PeriodTotals(groupBy, saved?.totals);
    this.#newest = saved?.newest.slice(0, limit) ?? [];
    this.#otherNames = text || counterparty ? new Set() : undefined;
  }

  add(entry: Entry): void {
    if (!this.#tests.every((test) => test(entry))) {
      const name = entry.counterparty || entry.description;
      if (name && this.#otherNames && this.#otherNames.size < MAX_REMEMBERED_NAMES) this.#otherNames.add(name);
      return;
    }
    this.#otherNames = undefined;
    const { direction, groupAs } = this.#criteria;
    const named = groupAs?.(entry) ?? entry;
    // It would come off the side that was not asked for, and leave that below zero.
    this.#totals.add(entry.direction === direction && isRefund(entry) ? { ...named, treatment: "reversal" } : named);
    const time = timeOf(entry);
    const place = this.#newest.findLastIndex(([kept]) => kept >= time) + 1;
    if (place >= this.#limit) return;
    this.#newest.splice(place, 0, [time, matchOf(entry)]);
    this.#newest.splice(this.#limit);
  }

  /** Newest first. */
  matches(): Match[] {
    return this.#newest.map(([, match]) => match);
  }

  /** When nothing has matched: the names that the one asked for may be a misspelling of, nearest first. */
  similarNames(): string[] {
    const typed = this.#criteria.counterparty ?? this.#criteria.text;
    // A number that is nearly right is another invoice's, and a name that is there needs no respelling.
    if (!typed || !this.#otherNames || /\d/.test(typed)) return [];
    const names = [...this.#otherNames].flatMap((name) => shown(name) ?? []);
    if (names.some(nameFinder(typed))) return [];
    const { length } = searchWords(typed);
    // People often type only the start of a name.
    const starts = names.map((name) => ({ name, start: searchWords(name).slice(0, length).join(" ") }));
    const found = nameIndex(starts, ({ start }) => start).match(typed);
    const near = found.kind === "one" ? [found.item] : found.suggestions;
    return [...new Set(near.map(({ name }) => name))].slice(0, MAX_SIMILAR_NAMES);
  }

  figures(groupLimit?: number): Figures {
    return periodFigures(this.#totals, this.#criteria.groupBy ?? "counterparty", groupLimit);
  }

  save(): SavedSearch {
    return { totals: this.#totals.save(), newest: this.#newest };
  }
}

function matchOf(entry: Entry): Match {
  const { id, date, account, amount, treatment, counterparty, description, reference } = entry;
  const signed = signedAmount(entry);
  const counted = entry.reverses ? "refund" : entry.fee ? "fee" : undefined;
  return {
    id,
    date,
    account,
    amount: toDecimal(signed ?? absolute(amount)),
    currency: amount.currency,
    kind: !signed ? "direction_unknown" : treatment === "counted" ? counted : treatment,
    counterparty: shown(counterparty),
    description: description === counterparty ? undefined : shown(description),
    reference: shown(reference),
  };
}

function shown(text: string | null | undefined): string | undefined {
  if (!text || text.length <= MAX_SHOWN_LENGTH) return text || undefined;
  return `${text.slice(0, MAX_SHOWN_LENGTH - 1).replace(/\p{Cs}$/u, "")}…`;
}

function amountTest(decimal: string, holds: (order: number) => boolean): (entry: Entry) => boolean {
  let bound: Money | undefined;
  return ({ amount }) => {
    if (bound?.currency !== amount.currency) bound = readMoney(decimal, amount.currency);
    return holds(compare(absolute(amount), bound));
  };
}

/** A refund belongs to the side that it reverses, and can also be found on the side that it moved. */
function isOnSide(entry: Entry, side: "in" | "out"): boolean {
  return entry.direction === side || isRefund(entry);
}

function isRefund({ reverses, treatment, direction }: Entry): boolean {
  return Boolean(reverses && direction) && treatment === "counted";
}

/** By the counterparty's name, or else the description. */
function partyTest(written: string): (entry: Entry) => boolean {
  const isNamed = nameFinder(written);
  const known = new Map<string, boolean>();
  return ({ counterparty, description }) => {
    const name = counterparty || description;
    if (!name) return false;
    const fits = known.get(name) ?? isNamed(name);
    if (known.size < MAX_REMEMBERED_NAMES) known.set(name, fits);
    return fits;
  };
}

/** The text within one field, or each of its words, whole, in any, or the same reference retyped. */
function textTest(text: string): (entry: Entry) => boolean {
  const typed = new TypedText(text);
  const digits = /[1-9]\d*/.exec(text)?.[0];
  const isRetyped = (field: string | null | undefined): boolean =>
    Boolean(
      digits &&
        field?.includes(digits) &&
        [field, ...field.split(/[\s,;]+/)].some((part) => compareReferences(text, part) === "same"),
    );
  return ({ id, counterparty, description, reference }) =>
    id === text ||
    typed.isIn(...[counterparty, description, reference].map((field) => searchWords(field ?? ""))) ||
    isRetyped(description) ||
    isRetyped(reference);
}
