import type { AuditEvent } from "./event.ts";

/** The `userId` of a caller who has proved nothing. */
export const ANONYMOUS = "anonymous";

const HOUR_MS = 3_600_000;
const SINGLES_AN_HOUR = 10;
const ADDRESSES_COUNTED = 10_000;
const ADDRESSES_NAMED = 5;

interface Hour {
  since: string;
  /** Each kind of event from each address that has had an entry of its own. */
  singled: Set<string>;
  counts: Record<string, number>;
  byAddress: Map<string, number>;
  timer: NodeJS.Timeout;
}

/**
 * Anyone can cause these events at any rate, so no share could hold them, and a flood would hide what came before it.
 * The first few of each hour get an entry and the rest are counted in one more, which is few enough for all to be lasting.
 */
export function foldAnonymous(store: (event: AuditEvent) => void): { add(event: AuditEvent): void; flush(): void } {
  let hour: Hour | undefined;

  function flush(): void {
    if (!hour) return;
    const { since, counts, byAddress, timer } = hour;
    clearTimeout(timer);
    hour = undefined;
    if (byAddress.size === 0) return;
    const busiest = Object.fromEntries([...byAddress].sort(([, a], [, b]) => b - a).slice(0, ADDRESSES_NAMED));
    const details = { since, counts, busiest };
    store({ action: "anonymous.more", outcome: "counted", userId: ANONYMOUS, details, keep: "lasting" });
  }

  return {
    flush,
    add(event) {
      hour ??= {
        since: new Date().toISOString(),
        singled: new Set(),
        counts: {},
        byAddress: new Map(),
        timer: setTimeout(flush, HOUR_MS).unref(),
      };
      const { singled, counts, byAddress } = hour;
      const [kind, address] = [`${event.action} ${event.outcome}`, String(event.details?.address ?? "unknown")];
      if (singled.size < SINGLES_AN_HOUR && !singled.has(`${kind} ${address}`)) {
        singled.add(`${kind} ${address}`);
        return store({ ...event, keep: "lasting" });
      }
      counts[kind] = (counts[kind] ?? 0) + 1;
      if (byAddress.has(address) || byAddress.size < ADDRESSES_COUNTED) {
        byAddress.set(address, (byAddress.get(address) ?? 0) + 1);
      }
    },
  };
}
