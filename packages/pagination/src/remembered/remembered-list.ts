import { randomUUID } from "node:crypto";
import type { Answer, Change, Entry, Question, Range, Stamp, Table } from "./table.ts";
import { Turns } from "./turns.ts";

const HEAD = "#head";
const AT_ONCE = 500;

/** How one kind of row is kept. */
export interface RowFormat<Row> {
  idOf(row: Row): string;
  /** When the row was made or last changed, in epoch milliseconds. It only hints at where the list grows. */
  changedAt(row: Row): number;
  /** What to keep when a row is seen again. Return `kept` itself if there is no news. */
  merge(kept: Row, seen: Row): Row;
  entriesOf(row: Row): Entry[];
  pack(row: Row): unknown[];
  unpack(packed: unknown[]): Row;
}

/** How far the list has been read. */
export interface Head {
  /** Distinct rows kept. Each is numbered in the order that it came. */
  count: number;
  /** Rows kept that the provider no longer counts. */
  surplus: number;
  latest: number;
  /** The last page's cursor, for a list that grows at its end. */
  tail?: string | undefined;
  /** Where an unfinished walk goes on. */
  resume?: string | undefined;
  /** Some walk has come to the last page, though it may have taken several calls. */
  hasEnded?: boolean | undefined;
}

/** A change, and the state of the table that it was worked out from. */
type Plan = { at: Stamp; change: Change };

const NO_HEAD: Head = { count: 0, surplus: 0, latest: 0 };

/** The table was lost, or went back in time, during a use. What that use had proved no longer holds: start another. */
export class ListLostError extends Error {
  override readonly name = "ListLostError";
}

/** A provider's list, kept in a table. Make one for each list in a process, and `open` it for each use. */
export class RememberedList<Row> {
  readonly table: Table;
  readonly format: RowFormat<Row>;
  readonly turns: Turns;
  /** By viewer, when the latest walk that reached the end began, by `performance.now`. */
  readonly walkedFrom = new Map<string, number>();
  /** What this process last wrote. A plan from before that is not worth sending. */
  written: Stamp = { epoch: "", revision: 0 };
  /** When the first page alone last proved the list whole, by `performance.now`. */
  provedAtOnce = -Infinity;

  constructor(table: Table, format: RowFormat<Row>) {
    this.table = table;
    this.format = format;
    this.turns = new Turns(table);
  }

  open(): KeptRows<Row> {
    return new KeptRows(this);
  }
}

/** One use of a remembered list. Every method throws `ListLostError` rather than answer from an emptied table. */
export class KeptRows<Row> {
  readonly list: RememberedList<Row>;
  #stamp: Stamp = { epoch: "", revision: 0 };

  constructor(list: RememberedList<Row>) {
    this.list = list;
  }

  async head(): Promise<Head> {
    return headOf((await this.#read({ fields: [HEAD] })).values[0]);
  }

  async get(ids: readonly string[]): Promise<Row[]> {
    const rows: Row[] = [];
    for (let start = 0; start < ids.length; start += AT_ONCE) {
      const { values } = await this.#read({ fields: ids.slice(start, start + AT_ONCE).map(fieldOf) });
      for (const value of values) if (value) rows.push(this.#decode(value).row);
    }
    return rows;
  }

  /** In order. */
  async keys(range: Range, limit = Infinity): Promise<string[]> {
    const keys: string[] = [];
    for (let { from } = range; ; from = `${keys.at(-1)} `) {
      const { found } = await this.#read({ range: { ...range, from, limit: Math.min(AT_ONCE, limit - keys.length) } });
      keys.push(...found);
      if (found.length < AT_ONCE || keys.length >= limit) return keys;
    }
  }

  /** Changes index entries that no row accounts for. */
  async mark(add: Entry[], remove: Entry[]): Promise<void> {
    await this.#update(async () => ({ at: await this.#read({}), change: { fields: [], add, remove } }));
  }

  /** Keeps what the provider has just shown, with any change to the head, and gives each distinct row's number. */
  async keep(rows: readonly Row[], move: (head: Head) => Partial<Head> = () => ({})): Promise<number[]> {
    const { format } = this.list;
    const seen = [...new Map(rows.map((row) => [fieldOf(format.idOf(row)), row]))];
    let numbers: number[] = [];
    await this.#update(async () => {
      const at = await this.#read({ fields: [HEAD, ...seen.map(([field]) => field)] });
      const head = headOf(at.values[0]);
      const change: Change = { fields: [], add: [], remove: [] };
      numbers = seen.map(([field, news], index) => {
        const value = at.values[index + 1];
        const kept = value ? this.#decode(value) : undefined;
        const number = kept?.number ?? head.count++;
        const row = kept ? format.merge(kept.row, news) : news;
        if (row === kept?.row) return number;
        change.fields.push([field, JSON.stringify([number, ...format.pack(row)])]);
        this.#reindex(change, kept?.row, row);
        head.latest = Math.max(head.latest, format.changedAt(row) || 0);
        return number;
      });
      const moved = JSON.stringify({ ...head, ...move(head) });
      if (moved !== at.values[0]) change.fields.push([HEAD, moved]);
      return { at, change };
    });
    return numbers;
  }

  #reindex(change: Change, old: Row | undefined, row: Row): void {
    const { entriesOf } = this.list.format;
    const byName = (entries: Entry[]): Map<string, Entry> => new Map(entries.map((entry) => [entry.join("\t"), entry]));
    const [before, after] = [byName(old ? entriesOf(old) : []), byName(entriesOf(row))];
    for (const [name, entry] of before) if (!after.has(name)) change.remove.push(entry);
    for (const [name, entry] of after) if (!before.has(name)) change.add.push(entry);
  }

  /** Most plans change nothing, and need no turn. One fails only because another wrote first, so some writer gets on. */
  async #update(plan: () => Promise<Plan>): Promise<void> {
    const first = await plan();
    if (isEmpty(first.change)) return;
    return this.list.turns.here("write", async () => {
      const isOvertaken = this.list.written.epoch === first.at.epoch && this.list.written.revision > first.at.revision;
      for (let { at, change } = isOvertaken ? await plan() : first; !isEmpty(change); { at, change } = await plan()) {
        const next = { epoch: at.epoch || randomUUID(), revision: at.revision + 1 };
        if (!(await this.list.table.write(at, next.epoch, change))) continue;
        this.list.written = next;
        return this.#advance(next);
      }
    });
  }

  async #read(question: Question): Promise<Answer> {
    const known = this.#stamp;
    const answer = await this.list.table.read(question);
    if (known.epoch && (answer.epoch !== known.epoch || answer.revision < known.revision)) throw this.#lost();
    this.#advance(answer);
    return answer;
  }

  #advance({ epoch, revision }: Stamp): void {
    if (!epoch) return;
    if (this.#stamp.epoch && epoch !== this.#stamp.epoch) throw this.#lost();
    this.#stamp = { epoch, revision: Math.max(revision, this.#stamp.revision) };
  }

  #lost(): ListLostError {
    this.list.walkedFrom.clear();
    return new ListLostError("The remembered list was lost while it was being read.");
  }

  #decode(value: string): { number: number; row: Row } {
    const [number, ...packed] = JSON.parse(value);
    return { number, row: this.list.format.unpack(packed) };
  }
}

const isEmpty = ({ fields, add, remove }: Change): boolean => fields.length + add.length + remove.length === 0;
const fieldOf = (id: string): string => `:${id}`;
const headOf = (value: string | null | undefined): Head => (value ? JSON.parse(value) : { ...NO_HEAD });
