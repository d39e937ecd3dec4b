import type { Records } from "@fintech-mcp/draft-gate/store";
import { DAY_MS, nameFinder, nameIndex } from "@fintech-mcp/ledger";
import { type CursorPage, collect } from "@fintech-mcp/pagination";
import pLimit from "p-limit";
import { searchable } from "../history/kept-instruction.ts";
import { type NamedPayee, nameOf } from "../payees/find-payee.ts";
import { getBeneficiary, listBeneficiaries, type Payee, payeeSource } from "../provider/beneficiaries.ts";
import type { Connection } from "../provider/connection.ts";
import { cursorPage, MAX_PAGE_SIZE } from "../provider/envelope.ts";

const MAX_PAGES = 200;
const PAYEES_AT_ONCE = 10;
/** Of the time that the call has left, for each of the two ways of reading. */
const READING_SHARE = 1 / 4;
/** Sokin's API cannot rename a payee, so this only bounds how long a change that was made in another way goes unseen. */
const NAMES_KEPT_MS = 7 * DAY_MS;

/** The names of a corporate that has more than a page of payees, and Sokin's count of them when they were read. */
export interface KeptNames {
  total: number;
  names: [id: string, name: string][];
}

export interface NamesContext extends Connection {
  /** By corporate. */
  keptNames: Records<KeptNames>;
}

export interface NamedPayees {
  ids: Set<string>;
  /** Near names, when none fits. */
  suggestions: NamedPayee[];
  /** Payees that were paid and may fit, if their names could be read. */
  undecided: number;
}

/** A corporate's payees, as one search reads them. A read that fails leaves a payee unknown, and is no error. */
export class PayeeNames {
  readonly #context: NamesContext;
  readonly #corporate: string;
  readonly #known = new Map<string, string>();
  #firstPage: Promise<FirstPage> | undefined;

  constructor(context: NamesContext, corporate: string) {
    this.#context = context;
    this.#corporate = corporate;
  }

  nameOf(id: string): string | undefined {
    return this.#known.get(id);
  }

  /** The payees that have this id, this name in any spelling, or this text in their name. `paid` are the history's. */
  async named(text: string, paid: string[]): Promise<NamedPayees> {
    const isId = (id: string): boolean => searchable(id) === searchable(text);
    if (paid.some(isId)) return { ids: new Set(paid.filter(isId)), suggestions: [], undecided: 0 };
    await this.#readAll(text, paid);
    const payees = [...this.#known].map(([externalReference, displayName]) => ({ externalReference, displayName }));
    const match = nameIndex(payees, nameOf).match(text);
    const fits = match.kind === "one" ? [match.item] : match.kind === "several" ? match.suggestions : [];
    const isNamed = nameFinder(text);
    const holdIt = payees.filter((payee) => isId(payee.externalReference) || isNamed(payee.displayName));
    return {
      ids: new Set([...fits, ...holdIt].map(({ externalReference }) => externalReference)),
      suggestions: match.kind === "none" ? match.suggestions : [],
      undecided: paid.filter((id) => !this.#known.has(id)).length,
    };
  }

  async read(ids: string[]): Promise<void> {
    const unknown = (): string[] => [...new Set(ids)].filter((id) => !this.#known.has(id));
    if (unknown().length > 1) await this.#begin();
    const deadline = this.#context.deadline.share(READING_SHARE);
    await pLimit(PAYEES_AT_ONCE).map(unknown(), async (id) => {
      if (Date.now() > deadline) return;
      const reply = await getBeneficiary(this.#context, this.#corporate, id).catch(() => undefined);
      if (reply) this.#known.set(id, reply.data.displayName);
    });
  }

  async #readAll(text: string, paid: string[]): Promise<void> {
    const { page, isKept } = await this.#begin();
    let isWhole = false;
    if (isKept) {
      // Sokin's own search shows a payee that has taken this name since.
      await this.#list({ search: text });
    } else if (page && page.hasMore !== false) {
      const source = payeeSource(this.#context, this.#corporate, undefined, page);
      const bounds = {
        maxPages: MAX_PAGES,
        deadline: this.#context.deadline.share(READING_SHARE),
        interruptOn: () => true,
      };
      const { rows, complete } = await collect(source, bounds);
      this.#note(rows);
      isWhole = complete;
    }
    // Sokin's list may leave out a payee that was deleted.
    await this.read(paid);
    if (!isWhole || page?.total === undefined) return;
    const kept = { total: page.total, names: [...this.#known] };
    await this.#context.keptNames.set(this.#corporate, kept, NAMES_KEPT_MS).catch(() => undefined);
  }

  /** The first page proves that the caller may read payees, and its count that the kept names lack none. */
  #begin(): Promise<FirstPage> {
    this.#firstPage ??= this.#list({}).then(async (page) => {
      if (!page || page.hasMore === false) return { page, isKept: false };
      const kept = await this.#context.keptNames.get(this.#corporate).catch(() => undefined);
      if (!kept || kept.total !== page.total) return { page, isKept: false };
      for (const [id, name] of kept.names) if (!this.#known.has(id)) this.#known.set(id, name);
      return { page, isKept: true };
    });
    return this.#firstPage;
  }

  async #list(filter: { search?: string }): Promise<CursorPage<Payee> | undefined> {
    const query = { corporateReference: this.#corporate, limit: MAX_PAGE_SIZE, ...filter };
    const page = await listBeneficiaries(this.#context, query).then(cursorPage, () => undefined);
    this.#note(page?.rows ?? []);
    return page;
  }

  #note(payees: readonly Payee[]): void {
    for (const { externalReference, displayName } of payees) this.#known.set(externalReference, displayName);
  }
}

interface FirstPage {
  /** Absent if it could not be read. */
  page: CursorPage<Payee> | undefined;
  /** The other pages' names came from the store. */
  isKept: boolean;
}
