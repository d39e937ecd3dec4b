import type { Source } from "./sources.ts";

/** What a walk has seen of one time that may be the one by which its list is sorted. */
interface Run<Row> {
  timeOf(row: Row): string;
  bit: number;
  last?: string;
  /** The later of the last two rows' times, so that one stray old row proves nothing. */
  reached?: string;
  /** Rows that all have one time could as well be the start of a list that runs forwards. */
  fell: boolean;
}

/**
 * The rule for "nothing is left" before the end of a list. The rows read say something about unread ones only if the
 * provider promised an order, and no row has broken it. Order within a day is not held against the provider.
 */
export class PromisedOrder<Row> {
  /** One bit for each of `newestFirstBy` that the list has shown not to sort it. */
  broken: number;
  readonly #runs: Run<Row>[];

  constructor({ newestFirstBy = [] }: Source<Row>, broken = 0) {
    this.broken = broken;
    this.#runs = newestFirstBy.map((timeOf, index) => ({ timeOf, bit: 1 << index, fell: false }));
  }

  see(row: Row): void {
    for (const run of this.#runs) {
      const time = run.timeOf(row);
      const { last = time } = run;
      if (time > last && time.slice(0, 10) !== last.slice(0, 10)) this.broken |= run.bit;
      run.fell ||= time < last;
      run.reached = [time, last].sort()[1];
      run.last = time;
    }
  }

  /** No unread row is later than this, whichever unbroken time sorts the list. Undefined when nothing is proved. */
  get readBackTo(): string | undefined {
    const runs = this.#runs.filter(({ bit }) => !(this.broken & bit));
    if (!runs.every(({ fell }) => fell)) return undefined;
    return runs
      .map(({ reached }) => reached)
      .sort()
      .at(-1);
  }
}
