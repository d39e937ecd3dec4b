import { FairShare } from "./fair-share.ts";

/** A user's calls may make this many provider reads at once, for each call that the user may have running. */
const READS_PER_CALL = 2;
/** As many users as this can each fill their share before the replica counts as crowded. */
const BUSY_USERS = 4;
const LARGE_AT_ONCE = 2;

/** One sort of work. Nothing waits for what is in another lane. */
export interface Lane {
  /** By tool. */
  calls: FairShare;
  /** Those calls' reads from the provider, by route. A write never waits. */
  reads: FairShare;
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
  return {
    send: laneOf(shareOf(callsPerUser)),
    large: laneOf(shareOf(LARGE_AT_ONCE, 1)),
    other: laneOf(shareOf(callsPerUser)),
  };
}
