import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 25;

/** Waits for `check` to give something truthy, and returns that. A throw counts as "not yet". */
export async function until<T>(what: string, check: () => Promise<T>, limitMs = 60_000): Promise<NonNullable<T>> {
  let cause: unknown;
  for (const deadline = performance.now() + limitMs; performance.now() < deadline; await sleep(POLL_MS)) {
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Gave up waiting until ${what}`, { cause });
}
