import type { RecordType, Transaction } from "./store/index.ts";

/**
 * A draft's part of a running total. It counts from the step that records the send, and stops counting only at `until`
 * or on proof that the action did nothing.
 */
export interface Share {
  tally: string;
  /** A whole number, in the tally's own unit. */
  amount: string;
  /** A tally keeps one sum for each distinct time, so round this up to bound its size. */
  until: number;
}

const TALLY: RecordType<Record<string, string>> = { name: "tally", version: 1 };

const liveSums = (tx: Transaction, tally: string): [until: string, sum: string][] =>
  Object.entries(tx.get(TALLY, tally) ?? {}).filter(([until]) => Number(until) > tx.now);

/** The total of a tally, without the shares in `except`. */
export function totalOf(tx: Transaction, tally: string, except: Share[]): bigint {
  const own = except.filter((share) => share.tally === tally && share.until > tx.now);
  const total = liveSums(tx, tally).reduce((all, [, sum]) => all + BigInt(sum), 0n);
  return own.reduce((rest, { amount }) => rest - BigInt(amount), total);
}

export function exchangeShares(tx: Transaction, givenBack: Share[], taken: Share[]): void {
  if (JSON.stringify(givenBack) === JSON.stringify(taken)) return;
  for (const share of givenBack) count(tx, share, -1n);
  for (const share of taken) count(tx, share, 1n);
}

function count(tx: Transaction, { tally, amount, until }: Share, sign: bigint): void {
  if (until <= tx.now) return;
  const sums = new Map(liveSums(tx, tally));
  const sum = BigInt(sums.get(String(until)) ?? 0) + sign * BigInt(amount);
  if (sum > 0n) sums.set(String(until), String(sum));
  else sums.delete(String(until));
  if (sums.size === 0) tx.delete(TALLY, tally);
  else tx.put(TALLY, tally, Object.fromEntries(sums), Math.max(...[...sums.keys()].map(Number)) - tx.now);
}
