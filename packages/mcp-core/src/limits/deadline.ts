import { setMaxListeners } from "node:events";

/** Hosts give up on a call at 60 seconds. */
export const MAX_CALL_MS = 55_000;
/** The last 15 seconds in 55 are for a send that is under way, or for the reads that follow a walk. */
const RESERVE = 15 / 55;
/** A send is expected to take up to this many times as long as the call's slowest so far. */
const SEND_MARGIN = 1.5;
/** Made once, because a new reason would capture a stack each time. */
const ANSWERED = new DOMException("The call has been answered", "AbortError");

/** All the time that one call has, in epoch milliseconds. Its waits, reads and sends draw on this and nothing else. */
export class Deadline {
  /** Any provider request that is still running is cut off here. */
  endsAt: number;
  /** Walks and rate-limit waits stop here, and no row or send begins later. */
  workUntil: number;
  #answered: AbortController | undefined;

  constructor(limitMs: number, startedAt: number = Date.now()) {
    this.endsAt = startedAt + limitMs;
    this.workUntil = this.endsAt - limitMs * RESERVE;
  }

  /**
   * When a step should stop if it may have this fraction of the time that is left.
   * @example collect(source, { maxPages: 10, deadline: call.deadline.share(1 / 4) })
   */
  share(fraction: number): number {
    const now = Date.now();
    return now + (this.endsAt - now) * fraction;
  }

  /** Aborts once the call has been answered. */
  get signal(): AbortSignal {
    if (this.endsAt === 0) return AbortSignal.abort(ANSWERED);
    if (!this.#answered) {
      this.#answered = new AbortController();
      setMaxListeners(0, this.#answered.signal);
    }
    return this.#answered.signal;
  }

  /** A send that is cut off has an unknown outcome, so after a slow one the next needs more time in hand. */
  noteSend(tookMs: number): void {
    this.workUntil = Math.min(this.workUntil, this.endsAt - tookMs * SEND_MARGIN);
  }

  /** Once the caller has an answer, nothing more is sent or read for them. */
  close(): void {
    this.endsAt = this.workUntil = 0;
    this.#answered?.abort(ANSWERED);
  }
}
