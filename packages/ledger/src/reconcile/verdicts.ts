import type { Item } from "./evidence.ts";

/** What, beside the amount and the date, a match rests on. */
export type Basis = "reference" | "party" | "amount_and_date";

/** Lines and entries that belong together. For `ambiguous`, one item and some of its candidates. */
export interface Verdict {
  status: "matched" | "amount_differs" | "ambiguous";
  basis?: Basis;
  file: Item[];
  bank: Item[];
}

const MAX_CANDIDATES = 5;

/** What has been decided so far. An item with a verdict takes no part in any weaker comparison. */
export class Verdicts {
  readonly #byPlace: Record<Item["side"], (Verdict | undefined)[]>;

  constructor({ file, bank }: Record<Item["side"], Item[]>) {
    this.#byPlace = { file: file.map(() => undefined), bank: bank.map(() => undefined) };
  }

  of(item: Item): Verdict | undefined {
    return this.#byPlace[item.side][item.at];
  }

  readonly isOpen = (item: Item): boolean => !this.of(item);

  settle(status: "matched" | "amount_differs", basis: Basis, items: Item[]): void {
    const verdict = { status, basis, ...bySide(items) };
    for (const item of items) this.#byPlace[item.side][item.at] = verdict;
  }

  doubt(item: Item, candidates: Item[]): void {
    this.#byPlace[item.side][item.at] = {
      status: "ambiguous",
      ...bySide([item, ...candidates.slice(0, MAX_CANDIDATES)]),
    };
  }
}

function bySide(items: Item[]): Pick<Verdict, "file" | "bank"> {
  return { file: items.filter(({ side }) => side === "file"), bank: items.filter(({ side }) => side === "bank") };
}
