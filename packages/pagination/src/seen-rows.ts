import type { PageAddress } from "./sources.ts";

type Key = string | number;

/** The rows that a walk passed most recently, and the page of each. Walks that go on from each other can share one. */
export class SeenRows {
  #recent = new Map<Key, PageAddress>();
  #older = new Map<Key, PageAddress>();

  get size(): number {
    return this.#recent.size + this.#older.size;
  }

  /** Undefined for a row that was not seen. The first page is `null`. */
  pageOf(key: Key): PageAddress | undefined {
    return this.#recent.has(key) ? this.#recent.get(key) : this.#older.get(key);
  }

  /** At least `window` rows are remembered, and at most twice as many, which keeps memory flat. */
  add(key: Key, page: PageAddress, window: number): void {
    if (this.#recent.size >= window) [this.#older, this.#recent] = [this.#recent, new Map()];
    this.#recent.set(key, page);
  }
}
