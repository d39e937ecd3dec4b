import type { Item, Sides } from "./evidence.ts";

/** What, beside the amount and the date, a match rests on. */
export type Basis = "reference" | "party" | "amount_and_date";

/** Lines and entries that belong together. For `ambiguous`, one item and some of its candidates. */
export interface Verdict {
  status: "matched" | "amount_differs" | "ambiguous";
  basis: Basis | undefined;
  file: Item[];
  bank: Item[];
}

const MAX_CANDIDATES = 5;

/** What has been decided so far. An item with a verdict takes no part in any weaker comparison. */
export class Verdicts {
  readonly #byPlace: (Verdict | undefined)[];

  constructor({ file, bank }: Sides) {
    this.#byPlace = new Array(file.length + bank.length).fill(undefined);
  }

  of(item: Item): Verdict | undefined {
    return this.#byPlace[item.place];
  }

  readonly isOpen = (item: Item): boolean => !this.of(item);

  settle(status: "matched" | "amount_differs", basis: Basis, items: Item[]): void {
    const verdict = verdictOn(items, status, basis);
    for (const item of items) this.#byPlace[item.place] = verdict;
  }

  doubt(item: Item, candidates: Item[]): void {
    this.#byPlace[item.place] = verdictOn([item, ...candidates.slice(0, MAX_CANDIDATES)], "ambiguous");
  }
}

function verdictOn(items: Item[], status: Verdict["status"], basis?: Basis): Verdict {
  // The copy drops the spare room that filtering leaves.
  const on = (wanted: Item["side"]): Item[] => items.filter(({ side }) => side === wanted).slice();
  return { status, basis, file: on("file"), bank: on("bank") };
}
