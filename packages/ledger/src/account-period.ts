import { compare, subtract } from "@fintech-mcp/money";
import type { LongWalk, WalkStop } from "@fintech-mcp/pagination";
import type { Balance } from "./balances.ts";
import type { Account, Books, EntryDetail } from "./books.ts";
import { BooksReader } from "./books-reader.ts";
import type { Period } from "./days.ts";
import { type Entry, type IdentifiedEntry, isBooked, signedAmount, timeOf } from "./entry.ts";
import { EntryIds } from "./entry-ids.ts";
import { directionFrom } from "./hidden-charges.ts";

/** Each costs a request, and providers allow a few hundred a minute at most. */
const MAX_DETAILS = 120;
const DETAILS_AT_ONCE = 4;

export interface AccountPeriod {
  /** The booked entries, oldest first. */
  entries: IdentifiedEntry[];
  /** Once itemised, `unlisted` is what the entries still leave unexplained. */
  balance: Balance;
  /** Why some of the period's entries are missing, if any are. */
  stop: WalkStop | undefined;
  /** Entries that were left out because the provider does not say whether they moved money. */
  unrecognised: number;
}

/**
 * One account's booked entries for a period, with stable ids, and its balances. Past `maxEntries` it stops at the end
 * of a page, as `time_limit`.
 */
export async function readAccount(
  books: Books,
  period: Period,
  { longWalk, maxEntries }: { longWalk: LongWalk; maxEntries: number },
): Promise<AccountPeriod> {
  const { id: account, currency } = books.accounts[0] as Account;
  const reader = new BooksReader(books, period);
  const read = await gather(reader, new EntryIds(), { longWalk, maxEntries });
  const entries = oldestFirst(read.entries);
  if (read.stop ?? (await reader.readLater(longWalk))) {
    return { ...read, entries, balance: { account, currency, unproved: "Not every entry since then could be read." } };
  }
  const balance = (await reader.balances())[0] as Balance;
  return { ...read, ...(await itemise(books, entries, balance)) };
}

/** The booked entries that a reader has left, in the provider's order. */
export async function gather(
  reader: BooksReader,
  ids: EntryIds,
  { longWalk, maxEntries }: { longWalk: LongWalk; maxEntries: number },
): Promise<Omit<AccountPeriod, "balance">> {
  const entries: IdentifiedEntry[] = [];
  let unrecognised = 0;
  const full = new AbortController();
  const untilFull: LongWalk = (walk, resume) =>
    longWalk(
      (bounds) => walk({ ...bounds, signal: AbortSignal.any([bounds.signal ?? full.signal, full.signal]) }),
      resume,
    );
  const stop = await reader.readPeriod(untilFull, (entry) => {
    if (!isBooked(entry)) unrecognised += Number(entry.treatment === "unknown");
    else if (entries.push(ids.identify(entry)) === maxEntries) full.abort();
  });
  return { entries, stop, unrecognised };
}

/** Entries of one time are taken to be listed newest first. */
export function oldestFirst<Item extends Entry>(entries: readonly Item[]): Item[] {
  return entries.toReversed().sort((a, b) => (timeOf(a) < timeOf(b) ? -1 : Number(timeOf(a) > timeOf(b))));
}

/** Looks in the entries' details for what the list left out, largest payments first, until the balances are explained. */
export async function itemise(
  books: Books,
  listed: IdentifiedEntry[],
  balance: Balance,
): Promise<Pick<AccountPeriod, "entries" | "balance">> {
  if (balance.unproved !== undefined || !books.detail) return { entries: listed, balance };
  const detailOf = (entry: IdentifiedEntry): Promise<EntryDetail | undefined> | undefined => books.detail?.(entry.id);
  let { unlisted } = balance;
  const found = new Map<IdentifiedEntry, Entry[]>();

  async function look(entry: IdentifiedEntry): Promise<void> {
    const detail = await detailOf(entry);
    if (!detail) return;
    const charges = detail.entries.slice(1);
    let own: Entry = entry;
    if (!signedAmount(entry)) {
      const previous = listed[listed.indexOf(entry) - 1];
      const before = previous ? (await detailOf(previous))?.balanceAfter : balance.opening;
      own = { ...entry, direction: directionFrom(before, detail) };
    }
    const news = own === entry ? charges : [own, ...charges];
    for (const signed of news.map(signedAmount)) if (signed) unlisted = subtract(unlisted, signed);
    found.set(entry, [own, ...charges]);
  }

  const rank = (entry: Entry): number => (!signedAmount(entry) ? 0 : entry.direction === "out" ? 1 : 2);
  const queue = listed.toSorted((a, b) => rank(a) - rank(b) || compare(b.amount, a.amount)).slice(0, MAX_DETAILS);
  while (queue[0] && (unlisted.units !== 0n || rank(queue[0]) === 0)) {
    await Promise.all(queue.splice(0, DETAILS_AT_ONCE).map(look));
  }
  const entries = listed.flatMap((entry) => (found.get(entry) ?? entry) as IdentifiedEntry[]);
  return { entries, balance: { ...balance, unlisted } };
}
