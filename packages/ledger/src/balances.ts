import { absolute, add, compare, type Money, readMoney, subtract, sum, toDecimal, zero } from "@fintech-mcp/money";
import type { Account, Books, EntryDetail } from "./books.ts";
import type { Period } from "./days.ts";
import { type Entry, isBooked, signedAmount, timeOf } from "./entry.ts";
import { hiddenCharges, noteUnsure, type Unsure } from "./hidden-charges.ts";

/** The steps from an opening balance to a closing one. Each is signed, so `out` is negative. */
export const STEPS = ["in", "out", "conversion", "own_transfer", "unknown"] as const;
type Step = (typeof STEPS)[number];

/** One account over a period. It has figures only when they are proved. */
export type Balance = { account: string; currency: string } & (
  | {
      opening: Money;
      closing: Money;
      steps: Record<Step, Money>;
      /** What the balance moved by beyond the listed entries. With `steps`, it leads from `opening` to `closing`. */
      unlisted: Money;
      /** The charges among `unlisted`, where they were asked for and could be proved. */
      charges?: Money | undefined;
      assumes: string | undefined;
      unproved?: undefined;
    }
  | { unproved: string; opening?: undefined; closing?: undefined }
);

const SUMS = [...STEPS, "later", "pending", "doubtful"] as const;
type Sum = (typeof SUMS)[number];

/** The booked entries on either side of the period's two ends. */
type Edges = Partial<Record<"before" | "first" | "last" | "after", { time: string; id: string | undefined }>>;

interface Tally<Amount> {
  /** The balance when the reading began. */
  start: string | undefined;
  sums: Record<Sum, Amount>;
  edges: Edges;
  unsure?: Unsure;
}

export type SavedBalances = [account: string, Tally<string>][];

const MOVED = "Money moved while the entries were being read. Ask again, with no continuation.";
const DOUBTFUL = "An entry since the start of the period has an unknown effect on the balance.";
const DISAGREES = "The provider's own running balance could not be read, or does not follow its entries' dates.";

/** Works each account's past balances back from its present one, as its entries go by in any order. */
export class RunningBalances {
  readonly #books: Books;
  readonly #period: Period;
  readonly #tallies = new Map<string | undefined, Required<Tally<Money>> & { account: Account }>();

  constructor(books: Books, period: Period, saved?: SavedBalances) {
    this.#books = books;
    this.#period = period;
    const earlier = new Map(saved);
    for (const account of books.accounts) {
      const { start, sums, edges, unsure } = earlier.get(account.id) ?? {
        start: saved ? undefined : figureOf(account),
      };
      const read = (name: Sum): Money => readMoney(sums?.[name] ?? "0", account.currency);
      this.#tallies.set(account.id, {
        account,
        start,
        sums: eachSum(read),
        edges: { ...edges },
        unsure: structuredClone(unsure) ?? { undirected: [], isHopeless: Boolean(saved) },
      });
    }
  }

  add(entry: Entry): void {
    const tally = this.#tallies.get(entry.account);
    const { from = "", to = "9999-12-31" } = this.#period;
    const { amount, date, treatment } = entry;
    const booked = isBooked(entry);
    if (tally?.account.currency !== amount.currency) {
      if (date >= from && (booked || treatment === "unknown")) this.#doubt(entry, tally?.account.currency);
      return;
    }
    const { sums, edges } = tally;
    if (treatment === "pending" && entry.direction === "out") sums.pending = add(sums.pending, amount);
    if (this.#books.detail) noteUnsure(tally.unsure, entry, date >= from && date <= to);
    if (booked && this.#books.detail) {
      // Of entries at one time, a list has the newest first.
      const edge = { time: timeOf(entry), id: entry.id };
      const newest = date < from ? "before" : date <= to && "last";
      const oldest = date > to ? "after" : date >= from && "first";
      if (newest && edge.time > (edges[newest]?.time ?? "")) edges[newest] = edge;
      if (oldest && edge.time <= (edges[oldest]?.time ?? edge.time)) edges[oldest] = edge;
    }
    if (date < from || !(booked || treatment === "unknown")) return;
    const signed = booked && signedAmount(entry);
    const name = !signed ? "doubtful" : date > to ? "later" : stepOf(entry);
    sums[name] = add(sums[name], signed || absolute(amount));
  }

  save(): SavedBalances {
    return [...this.#tallies.values()].map(({ account, start, sums, edges, unsure }) => [
      account.id,
      { start, edges, unsure, sums: eachSum((name) => toDecimal(sums[name])) },
    ]);
  }

  /** Call it once every later entry has been added. */
  async prove(withCharges = false): Promise<Balance[]> {
    if (this.#tallies.size === 0) return [];
    const now = new Map((await this.#books.accountsNow()).map((account) => [account.id, account]));
    const details = new Map<string, Promise<EntryDetail | undefined>>();
    const detailOf = async (id: string | undefined): Promise<EntryDetail | undefined> => {
      if (id === undefined || !this.#books.detail) return undefined;
      if (!details.has(id)) details.set(id, this.#books.detail(id));
      return details.get(id);
    };
    const proofs = [...this.#tallies.values()].map(
      async ({ account, start, sums, edges, unsure }): Promise<Balance> => {
        const { id, currency, balance, assumes } = account;
        const moved = sum(
          STEPS.map((step) => sums[step]),
          currency,
        );
        const ends = async (): Promise<[opening: Money, closing: Money] | string> => {
          if (typeof balance === "string") return balance;
          const again = now.get(id)?.balance ?? MOVED;
          if (typeof again === "string") return again;
          if (start !== toDecimal(again) || start !== toDecimal(balance)) return MOVED;
          const present = account.netOfPending ? add(balance, sums.pending) : balance;
          if (edges.first || edges.after) return statedEnds(edges, present, detailOf);
          if (sums.doubtful.units > 0n) return DOUBTFUL;
          const closing = subtract(present, sums.later);
          return [subtract(closing, moved), closing];
        };
        const found = await ends();
        if (typeof found === "string") return { account: id, currency, unproved: found };
        const [opening, closing] = found;
        const unlisted = subtract(subtract(closing, opening), moved);
        // Hidden charges only lower a balance, so any other gain means that an entry took effect on another day.
        if (compare(unlisted, sums.doubtful) > 0) return { account: id, currency, unproved: DISAGREES };
        const charges = withCharges ? await hiddenCharges(unsure, { opening, unlisted }, detailOf) : undefined;
        return { account: id, currency, opening, closing, steps: sums, unlisted, charges, assumes };
      },
    );
    return Promise.all(proofs);
  }

  /** An entry that names no account, or is not in its account's currency, may belong to any in that currency. */
  #doubt({ amount }: Entry, currency = amount.currency): void {
    for (const { account, sums, unsure } of this.#tallies.values()) {
      if (account.currency !== currency) continue;
      sums.doubtful = add(sums.doubtful, { ...zero(currency), units: 1n });
      unsure.isHopeless = true;
    }
  }
}

/** Each end is known from the entry before it and from the entry after it. Where both can be read, they must agree. */
async function statedEnds(
  { before, first, last, after }: Edges,
  present: Money,
  detailOf: (id: string | undefined) => Promise<EntryDetail | undefined>,
): Promise<[Money, Money] | string> {
  async function between(earlier: Edges["last"], later: Edges["first"]): Promise<Money | undefined> {
    const [left, right] = await Promise.all([detailOf(earlier?.id), detailOf(later?.id)]);
    const [one, other] = [left?.balanceAfter, later ? right && balanceBefore(right) : present];
    return one && other && compare(one, other) !== 0 ? undefined : (one ?? other);
  }
  const [opening, closing] = await Promise.all([between(before, first ?? after), between(last ?? before, after)]);
  return opening && closing ? [opening, closing] : DISAGREES;
}

function balanceBefore({ balanceAfter, entries }: EntryDetail): Money | undefined {
  const amounts = entries.map(signedAmount);
  return amounts.every((amount) => amount !== undefined) ? amounts.reduce(subtract, balanceAfter) : undefined;
}

function stepOf({ treatment, direction, reverses }: Entry): Step {
  if (treatment !== "counted") return treatment as Step;
  return (direction === "in") === !reverses ? "in" : "out";
}

function figureOf({ balance }: Account): string | undefined {
  return typeof balance === "string" ? undefined : toDecimal(balance);
}

function eachSum<Amount>(amountOf: (name: Sum) => Amount): Record<Sum, Amount> {
  return Object.fromEntries(SUMS.map((name) => [name, amountOf(name)])) as Record<Sum, Amount>;
}
