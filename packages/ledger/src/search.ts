import {
  absolute,
  compare,
  type Money,
  PeriodTotals,
  readMoney,
  type SavedTotals,
  toDecimal,
} from "@fintech-mcp/money";
import { type Entry, signedAmount, timeOf } from "./entry.ts";
import { type Figures, periodFigures } from "./figures.ts";
import { readName } from "./read-name.ts";
import { compareReferences } from "./references.ts";

const MAX_SHOWN_LENGTH = 140;
const MAX_REMEMBERED_NAMES = 5000;

/** An entry must meet all that are given. Amounts are unsigned decimals, in whatever currency the entry has. */
export interface Criteria {
  text?: string | undefined;
  counterparty?: string | undefined;
  direction?: "in" | "out" | undefined;
  min?: string | undefined;
  max?: string | undefined;
}

export type Match = Record<"date" | "amount" | "currency", string> &
  Partial<Record<"id" | "account" | "kind" | "counterparty" | "description" | "reference", string | undefined>>;

export interface SavedSearch {
  totals: SavedTotals;
  newest: [time: string, Match][];
}

/** Text without its case, accents, spaces and punctuation. */
export function plainText(text: string): string {
  return wordsOf(text).join("");
}

/** Totals every entry that meets some criteria, and keeps the newest `limit` of them. */
export class EntrySearch {
  readonly #tests: ((entry: Entry) => boolean)[];
  readonly #limit: number;
  readonly #totals: PeriodTotals;
  readonly #newest: SavedSearch["newest"];

  constructor({ text, counterparty, direction, min, max }: Criteria, limit: number, saved?: SavedSearch) {
    // The cheapest come first.
    const tests = [
      direction && ((entry: Entry) => entry.direction === direction),
      min && amountTest(min, (order) => order >= 0),
      max && amountTest(max, (order) => order <= 0),
      counterparty && partyTest(counterparty),
      text && textTest(text),
    ];
    this.#tests = tests.filter((test) => typeof test === "function");
    this.#limit = limit;
    this.#totals = new PeriodTotals("counterparty", saved?.totals);
    this.#newest = saved?.newest.slice(0, limit) ?? [];
  }

  add(entry: Entry): void {
    if (!this.#tests.every((test) => test(entry))) return;
    this.#totals.add(entry);
    const time = timeOf(entry);
    const place = this.#newest.findLastIndex(([kept]) => kept >= time) + 1;
    if (place === this.#limit) return;
    this.#newest.splice(place, 0, [time, matchOf(entry)]);
    this.#newest.splice(this.#limit);
  }

  /** Newest first. */
  matches(): Match[] {
    return this.#newest.map(([, match]) => match);
  }

  figures(): Figures {
    return periodFigures(this.#totals, "counterparty");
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

/** Part of the name. A legal form may be missing on either side, but two different forms are two companies. */
function partyTest(written: string): (entry: Entry) => boolean {
  const wanted = readName(written);
  const [whole, core] = [plainText(written), plainText(wanted.core)];
  const known = new Map<string, boolean>();
  return ({ counterparty, description }) => {
    const name = counterparty || description;
    if (!name) return false;
    let fits = known.get(name);
    if (fits === undefined) {
      const found = readName(name);
      const formFits = !wanted.form || !found.form || wanted.form === found.form;
      fits = plainText(name).includes(whole) || (formFits && plainText(found.core).includes(core));
      if (known.size < MAX_REMEMBERED_NAMES) known.set(name, fits);
    }
    return fits;
  };
}

/** The text within one field, or each of its words, whole, in any, or the same reference retyped. */
function textTest(text: string): (entry: Entry) => boolean {
  const words = wordsOf(text);
  const phrase = words.join("");
  const digits = /[1-9]\d*/.exec(text)?.[0];
  const isRetyped = (field: string | null | undefined): boolean =>
    Boolean(
      digits &&
        field?.includes(digits) &&
        [field, ...field.split(/[\s,;]+/)].some((part) => compareReferences(text, part) === "same"),
    );
  return ({ id, counterparty, description, reference }) => {
    const fields = [counterparty, description, reference].map((field) => wordsOf(field ?? ""));
    if (id === text || fields.some((field) => field.join("").includes(phrase))) return true;
    if (isRetyped(description) || isRetyped(reference)) return true;
    return words.length > 1 && words.every((word) => fields.some((field) => field.includes(word)));
  };
}

function wordsOf(text: string): string[] {
  return (
    text
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}
