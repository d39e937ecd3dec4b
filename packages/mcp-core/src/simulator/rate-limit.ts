const WINDOW_MS = 60_000;

/**
 * A provider's limit on each key, over the minute that its first request opens. The function that it returns counts one
 * request, and gives the milliseconds to wait if that was too many. A limit of `null` counts nothing.
 */
export function perMinuteLimit(now: () => number): (key: string, limit: number | null) => number | undefined {
  const windows = new Map<string, { endsAt: number; used: number }>();
  return (key, limit) => {
    if (limit === null) return undefined;
    const time = now();
    let window = windows.get(key);
    if (!window || window.endsAt <= time) {
      window = { endsAt: time + WINDOW_MS, used: 0 };
      windows.set(key, window);
    }
    return ++window.used > limit ? window.endsAt - time : undefined;
  };
}
