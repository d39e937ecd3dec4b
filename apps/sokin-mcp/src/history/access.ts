import { getOrMake } from "@fintech-mcp/mcp-core";
import { listAccounts, mayReadInstructions } from "../provider/accounts.ts";
import type { Connection } from "../provider/connection.ts";
import { unlessUnavailable } from "../provider/errors.ts";
import { listInstructions } from "../provider/instructions.ts";

type Owned = { corporateReference: string; corporateCurrencyAccount: string };

/** The accounts whose instructions Sokin has let this caller read during one use of the history. It never outlives that. */
export class Access {
  readonly #connection: Connection;
  readonly #shown = new Set<string>();
  readonly #asked = new Map<string, Promise<unknown>>();

  constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** Sokin has just given the caller one of this account's instructions. */
  shown(account: string): void {
    this.#shown.add(account);
  }

  async readable<Row extends Owned>(rows: Row[]): Promise<Row[]> {
    const unproved = (): Map<string, string> =>
      new Map(
        rows
          .filter((row) => !this.#shown.has(row.corporateCurrencyAccount))
          .map((row) => [row.corporateCurrencyAccount, row.corporateReference]),
      );
    const [corporate, ...others] = unproved().values();
    if (corporate && others.length > 0) await this.#once("", () => this.#askOfAll(corporate));
    await Promise.all([...unproved().keys()].map((account) => this.#once(account, () => this.#askOf(account))));
    return rows.filter((row) => this.#shown.has(row.corporateCurrencyAccount));
  }

  #once(question: string, ask: () => Promise<void>): Promise<unknown> {
    return getOrMake(this.#asked, question, () => unlessUnavailable(ask()));
  }

  async #askOfAll(corporate: string): Promise<void> {
    const { data } = await listAccounts(this.#connection, corporate);
    for (const account of data.filter(mayReadInstructions)) this.shown(account.corporateCurrencyAccountReference);
  }

  async #askOf(ccaReference: string): Promise<void> {
    const { data } = await listInstructions(this.#connection, { ccaReference, limit: 1 });
    for (const row of data) this.shown(row.ccaReference);
  }
}
