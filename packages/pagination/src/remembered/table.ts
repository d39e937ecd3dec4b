/** An index entry: a term, and a key that sorts it among that term's entries. Both are printable ASCII. */
export type Entry = readonly [term: string, key: string];

/** A term's keys from `from`, and below `before`. */
export interface Range {
  term: string;
  from?: string | undefined;
  before?: string | undefined;
}

export interface Question {
  fields?: readonly string[];
  range?: Range & { limit: number };
}

/** Names a table's state. `epoch` is new whenever a table starts from nothing, and empty while it holds nothing. */
export interface Stamp {
  epoch: string;
  revision: number;
}

export interface Answer extends Stamp {
  values: (string | null)[];
  found: string[];
}

export interface Change {
  fields: [name: string, value: string][];
  add: Entry[];
  remove: Entry[];
}

/** Fields and a sorted index that are kept or lost together: a table that lacks a part reads as empty. */
export interface Table {
  read(question: Question): Promise<Answer>;
  /** All or nothing. False if the table is no longer at `expected`. An empty table takes `epoch` as its own. */
  write(expected: Stamp, epoch: string, change: Change): Promise<boolean>;
  /** Takes or renews the right to do a job, or with 0 ms gives it up. False if another holder has it. */
  lease(job: string, holder: string, ms: number): Promise<boolean>;
}

/** Sorts after every key. */
export const LAST_KEY = "\x7f";

/** The keys of a term that start with `prefix`. */
export function startingWith(term: string, prefix: string): Range {
  return { term, from: prefix, before: prefix + LAST_KEY };
}
