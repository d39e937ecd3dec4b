import { compare, type Money, readMoney, subtract, sum, toDecimal } from "@fintech-mcp/money";
import type { LongWalk, WalkStop } from "@fintech-mcp/pagination";
import { gather, itemise, oldestFirst } from "../account-period.ts";
import type { Balance } from "../balances.ts";
import type { Account, Books } from "../books.ts";
import { BooksReader, type SavedReader } from "../books-reader.ts";
import { addDays } from "../days.ts";
import { type Entry, signedAmount } from "../entry.ts";
import { EntryIds } from "../entry-ids.ts";
import type { Statement } from "./statement.ts";

/** A part often ends at the rate limit, when nothing more can be read, so its closing balance is proved this early. */
const PROVE_AFTER_ENTRIES = 5000;
/** Entries that are put together from several rows can arrive this far out of order. */
const ORDER_SLACK_DAYS = 3;

const UNORDERED = "The entries did not come newest first, so a part has no balances. Ask for a shorter period.";
const UNREAD = "Not every entry could be read.";
const UNCLEAR = "An entry has an unknown effect on the balance.";

/** Where the next, earlier part begins, as plain JSON. */
export interface SavedParts {
  reader: SavedReader;
  /** Of the last part that had entries. */
  last?: { number: number; day: string; ids: ReturnType<EntryIds["save"]>; opening?: string; unproved?: string };
}

export interface StatementPart extends Omit<Statement, "provider" | "warning"> {
  /** From 1, for the newest. */
  number: number;
  unproved: string | undefined;
  /** What the balance moved by beyond these entries. */
  unlisted: Money | undefined;
  unrecognised: number;
  stop: WalkStop | undefined;
  next: SavedParts;
}

/** As much of one account's statement as one reading can hold, newest days first. Each part opens where the next closes. */
export async function readStatementPart(
  books: Books,
  period: { from: string; to: string },
  { longWalk, maxEntries, saved }: { longWalk: LongWalk; maxEntries: number; saved?: SavedParts | undefined },
): Promise<StatementPart> {
  const { id: account, currency, valuedIn = currency } = books.accounts[0] as Account;
  const last = saved?.last;
  const reader = new BooksReader(books, period, saved?.reader);
  const ids = new EntryIds(last?.ids);
  const prove = async (): Promise<Balance> => (await reader.balances())[0] as Balance;

  const laterStop = await reader.readLater(longWalk);
  const first = Math.min(PROVE_AFTER_ENTRIES, maxEntries);
  let { entries, stop, unrecognised } = laterStop?.resume
    ? { entries: [], stop: laterStop, unrecognised: 0 }
    : await gather(reader, ids, { longWalk, maxEntries: first });
  const early = stop && entries.length > 0 && !last && !books.detail ? await prove() : undefined;
  if (stop?.resume && entries.length >= first && entries.length < maxEntries) {
    const rest = await gather(reader, ids, { longWalk, maxEntries: maxEntries - entries.length });
    [entries, stop, unrecognised] = [entries.concat(rest.entries), rest.stop, unrecognised + rest.unrecognised];
  }
  const inOrder = !(stop || last) || isNewestFirst(entries, last?.day);
  entries = oldestFirst(entries);
  const moved = (): Money =>
    sum(
      entries.flatMap((entry) => signedAmount(entry) ?? []),
      currency,
    );

  async function ends(): Promise<Statement["balances"] | string> {
    if (laterStop || (stop && (!stop.resume || entries.length === 0))) return UNREAD;
    if (!inOrder || last?.unproved) return last?.unproved ?? UNORDERED;
    const carried = last?.opening === undefined ? undefined : readMoney(last.opening, currency);
    if (books.detail) {
      const stated = await prove();
      if (stated.unproved !== undefined) return stated.unproved;
      const { opening, closing } = { ...stated, closing: carried ?? stated.closing };
      const unlisted = subtract(subtract(closing, opening), moved());
      ({ entries } = await itemise(books, entries, { ...stated, unlisted }));
      return { opening, closing };
    }
    if (unrecognised > 0 || !entries.every(signedAmount)) return UNCLEAR;
    const { closing, unproved } = carried
      ? { closing: carried, unproved: undefined }
      : (stop && early) || (await prove());
    return closing ? { opening: subtract(closing, moved()), closing } : unproved;
  }

  const found = await ends();
  const [balances, unproved] = typeof found === "string" ? [undefined, found] : [found, undefined];
  const change = balances && subtract(balances.closing, balances.opening);
  const unlisted = change && compare(change, moved()) !== 0 ? subtract(change, moved()) : undefined;
  const [oldest, newest] = [entries[0]?.date, entries.at(-1)?.date];
  const number = (last?.number ?? 0) + 1;
  const opening = balances && toDecimal(balances.opening);
  return {
    account,
    currency: valuedIn,
    from: (stop && oldest) || period.from,
    to: last ? ([last.day, newest ?? ""].sort().at(-1) as string) : period.to,
    entries,
    balances,
    addsUp: Boolean(balances && !unlisted && entries.every(signedAmount)),
    number,
    unproved,
    unlisted,
    unrecognised,
    stop,
    next: {
      reader: reader.save(),
      last: oldest ? { number, day: oldest, ids: ids.save(oldest), opening, unproved } : last,
    },
  };
}

/** `before` is the oldest day of the previous part, which no entry of this one may pass. */
function isNewestFirst(entries: readonly Entry[], before = "9999-12-31"): boolean {
  let oldest = entries[0]?.date ?? before;
  if ((entries.at(-1)?.date ?? oldest) > oldest) return false;
  return entries.every(({ date }) => {
    if (date < oldest) oldest = date;
    return date <= before && (date === oldest || date <= addDays(oldest, ORDER_SLACK_DAYS));
  });
}
