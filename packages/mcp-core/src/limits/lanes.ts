import { getHeapStatistics } from "node:v8";
import { FairShare } from "./fair-share.ts";

/** A user's calls may make this many provider reads at once, for each call that the user may have running. */
const READS_PER_CALL = 2;
/** As many users as this can each fill their share before the replica counts as crowded. */
const BUSY_USERS = 8;
const LARGE_AT_ONCE = 2;
/** The heap that leaves room for one statement of 100,000 rows beside everything else. */
const HEAP_PER_BULK_CALL = 256 * 2 ** 20;

/** One sort of work. Nothing waits for what is in another lane. */
export interface Lane {
  /** By tool. */
  calls: FairShare;
  /** Those calls' reads from the provider, by route. A write never waits. */
  reads: FairShare;
  /** Turns, among all users together, for calls that have come to hold very many rows. */
  bulk?: FairShare;
}

export interface Lanes {
  /** Calls that move money or cannot be undone. */
  send: Lane;
  /** Calls that hold a whole file or batch in memory. */
  large: Lane;
  other: Lane;
}

/** What each user may have in flight in this process, over every transport and endpoint. */
export function createLanes(callsPerUser: number): Lanes {
  const shareOf = (each: number, users = BUSY_USERS): FairShare => new FairShare({ each, all: each * users });
  const laneOf = (calls: FairShare): Lane => ({ calls, reads: shareOf(callsPerUser * READS_PER_CALL) });
  const bulkCalls = Math.max(1, Math.floor(getHeapStatistics().heap_size_limit / HEAP_PER_BULK_CALL));
  return {
    send: laneOf(shareOf(callsPerUser)),
    large: { ...laneOf(shareOf(LARGE_AT_ONCE, 1)), bulk: shareOf(bulkCalls, 1) },
    other: laneOf(shareOf(callsPerUser)),
  };
}
