import { add, compare, type Money, negate, readMoney, subtract, toDecimal } from "@fintech-mcp/money";
import type { EntryDetail } from "./books.ts";
import { type Entry, isBooked, signedAmount } from "./entry.ts";

/** Each can cost two requests. */
const MAX_UNSURE = 30;

/** One account's entries of the period whose effect on its balance the list does not give, as plain JSON. */
export interface Unsure {
  /** Booked with no direction. `previous` is the booked entry that was listed next, and so came before it. */
  undirected: { id: string; previous?: string | undefined }[];
  /** The smallest payment in a state that may or may not have moved money. */
  leastHeld?: string;
  /** There are too many, or one that nothing can settle. */
  isHopeless?: boolean;
}

/** Give it every entry of the account, newest first. */
export function noteUnsure(unsure: Unsure, entry: Entry, isInPeriod: boolean): void {
  const { id, amount, direction, treatment } = entry;
  const booked = isBooked(entry);
  const waiting = unsure.undirected.at(-1);
  if (booked && waiting) waiting.previous ??= id;
  if (!isInPeriod || (booked ? signedAmount(entry) : treatment !== "unknown")) return;
  if (booked && id && unsure.undirected.length < MAX_UNSURE) unsure.undirected.push({ id });
  else if (booked || direction !== "out") unsure.isHopeless = true;
  else if (!unsure.leastHeld || compare(amount, readMoney(unsure.leastHeld, amount.currency)) < 0) {
    unsure.leastHeld = toDecimal(amount);
  }
}

/** The direction that takes a balance from `before` to the one that an entry's detail states. */
export function directionFrom(before: Money | undefined, { balanceAfter, entries }: EntryDetail): Entry["direction"] {
  const [entry, ...charges] = entries;
  if (!before || !entry) return undefined;
  const change = subtract(charges.map(({ amount }) => amount).reduce(add, balanceAfter), before);
  return (["in", "out"] as const).find((direction) => {
    const signed = signedAmount({ ...entry, direction });
    return signed && compare(change, signed) === 0;
  });
}

/** The part of what a balance moved by beyond its entries that nothing but charges can explain, if that is proved. */
export async function hiddenCharges(
  { undirected, leastHeld, isHopeless }: Unsure,
  { opening, unlisted }: Record<"opening" | "unlisted", Money>,
  detailOf: (id: string | undefined) => Promise<EntryDetail | undefined>,
): Promise<Money | undefined> {
  if (isHopeless) return undefined;
  const moves = await Promise.all(
    undirected.map(async ({ id, previous }) => {
      const [detail, earlier] = await Promise.all([detailOf(id), detailOf(previous)]);
      const entry = detail?.entries[0];
      const before = previous ? earlier?.balanceAfter : opening;
      return entry && signedAmount({ ...entry, direction: directionFrom(before, detail) });
    }),
  );
  if (!moves.every((move) => move !== undefined)) return undefined;
  const charges = moves.reduce(add, negate(unlisted));
  const mayHoldPayment = leastHeld && compare(charges, readMoney(leastHeld, charges.currency)) >= 0;
  return charges.units < 0n || mayHoldPayment ? undefined : charges;
}
