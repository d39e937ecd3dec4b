import { LRUCache } from "lru-cache";
import { type Arrival, clientAddress } from "./client-address.ts";

export const FAILED_CHECKS_A_MINUTE = 60;
const WINDOW_MS = 60_000;

/** An address has had its share of checks that came to nothing. */
export class TooManyChecks extends Error {
  override readonly name = "TooManyChecks";
  readonly retryAfterSeconds: number;

  constructor(retryAfterSeconds: number) {
    super(
      `Too many wrong keys or secrets, or checks that got no answer, have come from this address, so this one was not checked. Try again in ${retryAfterSeconds} seconds`,
    );
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** Runs `check`, which asks the provider about a credential and gives something truthy for a good one. */
export type CheckLimit = <Verdict>(arrival: Arrival | undefined, check: () => Promise<Verdict>) => Promise<Verdict>;

/**
 * Bounds the provider requests that a caller with no credential can cause. A host brings all its users from a few
 * addresses, so a check that succeeds is given back. Each replica counts its own, and so nothing is put in Redis.
 */
export function createCheckLimit(trustedProxies: readonly string[] | undefined): CheckLimit {
  const windows = new LRUCache<string, { used: number; endsAt: number }>({ max: 10_000 });
  return async (arrival, check) => {
    const address = clientAddress(arrival, trustedProxies);
    const now = Date.now();
    let window = windows.get(address);
    if (!window || window.endsAt <= now) {
      window = { used: 0, endsAt: now + WINDOW_MS };
      windows.set(address, window);
    }
    if (window.used >= FAILED_CHECKS_A_MINUTE) throw new TooManyChecks(Math.ceil((window.endsAt - now) / 1000));
    window.used++;
    const verdict = await check();
    if (verdict) window.used--;
    return verdict;
  };
}
