import type { LongWalk, Position, WalkStop } from "@fintech-mcp/pagination";
import { type Balance, RunningBalances, type SavedBalances } from "./balances.ts";
import type { Books, Reading } from "./books.ts";
import { isInPeriod, type Period } from "./days.ts";
import type { Entry } from "./entry.ts";
import { type Ledger, type Places, readLedgers } from "./ledger.ts";

/** A reading that was cut short, as plain JSON. */
export interface SavedReader {
  places: [string, Position | "done"][];
  carried: unknown;
  balances?: SavedBalances;
}

/**
 * One reading of a period's entries, which can be saved and continued in another process.
 * @example
 * const reader = new BooksReader(books, period);
 * const stop = (await reader.readPeriod(longWalk, visit)) ?? (await reader.readLater(longWalk));
 * const balances = stop ? undefined : await reader.balances();
 */
export class BooksReader {
  readonly #period: Period;
  readonly #reading: Reading;
  readonly #places: Places;
  readonly #balances: RunningBalances;

  constructor(books: Books, period: Period, saved?: SavedReader) {
    this.#period = period;
    this.#reading = books.entries(period);
    this.#places = new Map(saved?.places);
    this.#balances = new RunningBalances(books, period, saved && (saved.balances ?? []));
    if (saved) this.#reading.carry?.restore(saved.carried);
  }

  /** Hands over the period's entries, and says why it stopped short, if it did. */
  readPeriod(longWalk: LongWalk, visit: (entry: Entry) => void): Promise<WalkStop | undefined> {
    const { ledgers, later } = this.#reading;
    const { to = "9999-12-31" } = this.#period;
    return this.#read(ledgers, longWalk, (entry) => {
      // A provider that ignores its date filter sends the same entries in both lists.
      if (!later || entry.date <= to) this.#balances.add(entry);
      if (isInPeriod(entry.date, this.#period)) visit(entry);
    });
  }

  /** Hands over the period's entries from lists that have no bearing on the balances, so it can run beside the rest. */
  readBeside(
    ledgers: readonly Ledger[],
    longWalk: LongWalk,
    visit: (entry: Entry) => void,
  ): Promise<WalkStop | undefined> {
    return this.#read(ledgers, longWalk, (entry) => isInPeriod(entry.date, this.#period) && visit(entry));
  }

  /** Reads whatever else the balances need. */
  readLater(longWalk: LongWalk): Promise<WalkStop | undefined> {
    const { to = "9999-12-31" } = this.#period;
    return this.#read(this.#reading.later ?? [], longWalk, (entry) => entry.date > to && this.#balances.add(entry));
  }

  /** `withCharges` also works out the charges that a list leaves out, which can cost further requests. */
  balances(withCharges = false): Promise<Balance[]> {
    return this.#balances.prove(withCharges);
  }

  save(): SavedReader {
    return { places: [...this.#places], carried: this.#reading.carry?.save(), balances: this.#balances.save() };
  }

  #read(ledgers: readonly Ledger[], longWalk: LongWalk, visit: (entry: Entry) => void): Promise<WalkStop | undefined> {
    return readLedgers(ledgers, { period: {}, longWalk, places: this.#places }, visit);
  }
}
