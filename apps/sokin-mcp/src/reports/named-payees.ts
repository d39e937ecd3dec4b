import { nameIndex } from "@fintech-mcp/ledger";
import { collect } from "@fintech-mcp/pagination";
import pLimit from "p-limit";
import { searchable } from "../history/kept-instruction.ts";
import { nameOf } from "../payees/find-payee.ts";
import { getBeneficiary, type Payee, payeeSource } from "../provider/beneficiaries.ts";
import type { Connection } from "../provider/connection.ts";
import { contains } from "./payment-criteria.ts";

const MAX_PAGES = 200;
const PAYEES_AT_ONCE = 10;
/** For each of the two ways of reading, so that the call still ends within a minute. */
const TIME_LIMIT_MS = 5000;

export interface NamedPayees {
  ids: Set<string>;
  /** Near names, when none fits. */
  suggestions: Payee[];
  /** Payees that were paid and may fit, if their names could be read. */
  undecided: number;
}

/** A corporate's payees, as one search reads them. A read that fails leaves a payee unknown, and is no error. */
export class PayeeNames {
  readonly #connection: Connection;
  readonly #corporate: string;
  readonly #known = new Map<string, Payee>();
  #hasListed = false;

  constructor(connection: Connection, corporate: string) {
    this.#connection = connection;
    this.#corporate = corporate;
  }

  nameOf(id: string): string | undefined {
    return this.#known.get(id)?.displayName;
  }

  /** The payees that have this id, this name in any spelling, or this text in their name. `paid` are the history's. */
  async named(text: string, paid: string[]): Promise<NamedPayees> {
    const isId = (id: string): boolean => searchable(id) === searchable(text);
    if (paid.some(isId)) return { ids: new Set(paid.filter(isId)), suggestions: [], undecided: 0 };
    await this.#list(MAX_PAGES);
    // Sokin's list may leave out a payee that was deleted.
    await this.read(paid);
    const payees = [...this.#known.values()];
    const match = nameIndex(payees, nameOf).match(text);
    const fits = match.kind === "one" ? [match.item] : match.kind === "several" ? match.suggestions : [];
    const holdIt = payees.filter((payee) => isId(payee.externalReference) || contains(payee.displayName, text));
    return {
      ids: new Set([...fits, ...holdIt].map(({ externalReference }) => externalReference)),
      suggestions: match.kind === "none" ? match.suggestions : [],
      undecided: paid.filter((id) => !this.#known.has(id)).length,
    };
  }

  async read(ids: string[]): Promise<void> {
    const unknown = (): string[] => [...new Set(ids)].filter((id) => !this.#known.has(id));
    if (unknown().length > 1) await this.#list(1);
    const deadline = Date.now() + TIME_LIMIT_MS;
    await pLimit(PAYEES_AT_ONCE).map(unknown(), async (id) => {
      if (Date.now() > deadline) return;
      const reply = await getBeneficiary(this.#connection, this.#corporate, id).catch(() => undefined);
      if (reply) this.#known.set(id, reply.data);
    });
  }

  async #list(maxPages: number): Promise<void> {
    if (this.#hasListed) return;
    this.#hasListed = true;
    const bounds = { maxPages, deadline: Date.now() + TIME_LIMIT_MS, interruptOn: () => true };
    const { rows } = await collect(payeeSource(this.#connection, this.#corporate), bounds);
    for (const payee of rows) this.#known.set(payee.externalReference, payee);
  }
}
