import type { Cluster, Redis } from "ioredis";

const WINDOW_MS = 60_000;
const SHARE_EVERY_MS = 1000;

/**
 * KEYS: a user's count. ARGV: requests to add, and what is left of the window if this opens it.
 * Returns the count over all replicas and the milliseconds until it starts again.
 */
const ADD = `
local count = redis.call('INCRBY', KEYS[1], ARGV[1])
if redis.call('PTTL', KEYS[1]) < 0 then redis.call('PEXPIRE', KEYS[1], ARGV[2]) end
return { count, redis.call('PTTL', KEYS[1]) }`;

interface Window {
  /** All that this replica knows of, its own included. */
  count: number;
  unshared: number;
  sharing: boolean;
  endsAt: number;
}

export interface RateLimiter {
  /** Counts `requests` for a user, or refuses them uncounted. */
  take(userId: string, requests: number): RateRefusal | undefined;
  close(): void;
}

export interface RateRefusal {
  message: string;
  retryAfterSeconds: number;
}

/**
 * Limits each user to `perMinute` requests in the minute that their first one opens. A durable Redis syncs to disk on
 * every write, so no request waits for it: counts are kept here, and shared each second and at each tenth of the limit.
 */
export function createRateLimiter(
  perMinute: number,
  redis: Redis | Cluster | undefined,
  keyPrefix: string,
): RateLimiter {
  const windows = new Map<string, Window>();

  async function share(userId: string, window: Window): Promise<void> {
    if (!redis || window.sharing) return;
    const { unshared } = window;
    window.sharing = true;
    const leftMs = Math.ceil(window.endsAt - performance.now());
    const reply = await redis.eval(ADD, 1, `${keyPrefix}rate:v1:${userId}`, unshared, leftMs).catch(() => undefined);
    window.sharing = false;
    // Without Redis, each replica still holds the user to the limit by itself.
    if (!reply) return;
    const [count, endsInMs] = reply as [number, number];
    window.unshared -= unshared;
    window.count = count + window.unshared;
    window.endsAt = performance.now() + endsInMs;
  }

  const timer = setInterval(() => {
    const now = performance.now();
    for (const [userId, window] of windows) {
      if (window.endsAt <= now) windows.delete(userId);
      else if (window.unshared > 0) void share(userId, window);
    }
  }, SHARE_EVERY_MS).unref();

  return {
    take(userId, requests) {
      const now = performance.now();
      let window = windows.get(userId);
      if (!window || window.endsAt <= now) {
        window = { count: 0, unshared: 0, sharing: false, endsAt: now + WINDOW_MS };
        windows.set(userId, window);
      }
      if (window.count + requests > perMinute) {
        const retryAfterSeconds = Math.ceil((window.endsAt - now) / 1000);
        const message = `The limit is ${perMinute} requests a minute. This request did nothing. Try again in ${retryAfterSeconds} seconds.`;
        return { message, retryAfterSeconds };
      }
      // The first request asks at once, in case the user has spent their minute on another replica.
      const isFirst = window.count === 0;
      window.count += requests;
      window.unshared += requests;
      if (isFirst || window.unshared * 10 >= perMinute) void share(userId, window);
      return undefined;
    },
    close: () => clearInterval(timer),
  };
}
