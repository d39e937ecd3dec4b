import { digest, type Position, toJson } from "./position.ts";
import type { SeenRows } from "./seen-rows.ts";
import type { Page, PageAddress, Source } from "./sources.ts";

/** How many rows back a repeat is noticed. In a list with no promised order, a row that changes can move any distance. */
const NEAR_WINDOW = 2000;
const FAR_WINDOW = 50_000;
/** Beyond as many as the list has grown by, each of which may have pushed the last row further on. */
const MAX_SEARCHED_ROWS = 2000;

/** What a walk has passed. It tells new rows from repeats, and notices when it no longer can. */
export class Trail<Row> {
  readonly #source: Source<Row>;
  #position: Position;
  /** The page being passed, kept so that a position's anchor is worked out only when one is asked for. */
  #rows: readonly Row[] | undefined;
  readonly #seen: SeenRows;
  readonly #from: Position;
  #lastTotal: number | undefined;
  #greatestTotal = 0;
  /** Rows looked through for the last row passed; `undefined` once it is found. */
  #searched: number | undefined;

  constructor(source: Source<Row>, from: Position, seen: SeenRows) {
    this.#seen = seen;
    this.#from = from;
    this.#source = source;
    this.#position = { ...from };
    this.#searched = from.anchor === null ? undefined : 0;
  }

  get searching(): boolean {
    return this.#searched !== undefined;
  }

  /**
   * The index of the first row in `page` that is still to be passed. `"rewind"` asks for the page of `position()`
   * again, and `"shifted"` means that the place is lost.
   */
  enter(page: Page<Row>): number | "rewind" | "shifted" {
    const moved = this.#followTotal(page.total) && this.#source.shifts && this.#position.passed > 0;
    if (!moved && !this.searching) return 0;
    const { keyOf } = this.#source;
    const { anchor, skip } = this.position();
    const searched = this.#searched;
    this.#searched = undefined;
    if (!keyOf) return digest(page.rows.slice(0, skip)) === anchor ? skip : "shifted";

    const start = page.rows.findIndex((row) => String(keyOf(row)) === anchor) + 1;
    // At the start of a cursor's page, the anchor is expected to be on the page before.
    if (start > 0 || skip === 0) return start;
    if (searched === undefined) {
      this.#searched = 0;
      return "rewind";
    }
    this.#searched = searched + Math.max(1, page.rows.length);
    const growth = page.total === undefined ? 0 : page.total - (this.#position.leastTotal ?? 0);
    return typeof page.next === "string" || this.#searched > MAX_SEARCHED_ROWS + growth ? "shifted" : page.rows.length;
  }

  isRepeat(row: Row): boolean {
    const key = this.#source.keyOf?.(row);
    return key !== undefined && this.#seen.pageOf(key) !== undefined;
  }

  pass(address: PageAddress, rows: readonly Row[], index: number): void {
    const { keyOf, newestFirstBy } = this.#source;
    const row = rows[index] as Row;
    if (keyOf) this.#seen.add(keyOf(row), address, newestFirstBy ? NEAR_WINDOW : FAR_WINDOW);
    else if (this.#isLikeEarlierRow(row, address)) this.#position.alike = true;
    this.#rows = rows;
    this.#position.page = address;
    this.#position.skip = index + 1;
    this.#position.passed++;
  }

  /** Moves to the start of the next page, where that is a fixed place. A page number is not: its rows may move. */
  leave(next: PageAddress): void {
    if (this.#source.shifts || this.searching) return;
    const anchor = this.#source.keyOf ? this.position().anchor : null;
    if (!this.#source.keyOf && this.#rows) this.#position.edge = digest(this.#rows.at(-1));
    this.#position = { ...this.#position, page: next, skip: 0, anchor };
    this.#rows = undefined;
  }

  position(): Position {
    if (!this.#rows) return { ...this.#position };
    const { keyOf } = this.#source;
    const passed = this.#rows.slice(0, this.#position.skip);
    return { ...this.#position, anchor: keyOf ? String(keyOf(passed.at(-1) as Row)) : digest(passed) };
  }

  /** Whether fewer rows were passed than the list has held at its smallest. */
  get short(): boolean {
    return this.#position.passed < (this.#position.leastTotal ?? 0);
  }

  /** Whether the rows outnumber the list while a repeat could have gone unnoticed, which means that some came twice. */
  get overrun(): boolean {
    const { passed } = this.#position;
    const mayMissRepeats = !this.#source.keyOf || (!this.#source.shifts && passed > this.#seen.size);
    return mayMissRepeats && this.#lastTotal !== undefined && passed > this.#greatestTotal;
  }

  /** Equal rows on two pages are either twins or one row sent twice. Only the provider's count can vouch for twins. */
  get mayHaveRepeated(): boolean {
    return this.#position.alike === true && this.#position.passed !== this.#position.leastTotal;
  }

  /** Whether the list has changed size since the last page. */
  #followTotal(total: number | undefined): boolean {
    if (total === undefined) return false;
    const changed = total !== (this.#lastTotal ?? total);
    this.#lastTotal = total;
    this.#greatestTotal = Math.max(this.#greatestTotal, total);
    this.#position.leastTotal = Math.min(this.#position.leastTotal ?? total, total);
    return changed;
  }

  #isLikeEarlierRow(row: Row, address: PageAddress): boolean {
    const json = toJson(row);
    const earlier = this.#seen.pageOf(json);
    this.#seen.add(json, address, NEAR_WINDOW);
    if (earlier !== undefined) return earlier !== address;
    // A resumed walk knows only the last row of the page before, which any overlap includes.
    return address === this.#from.page && this.#from.edge !== undefined && digest(row) === this.#from.edge;
  }
}
