import type { Cluster, Redis } from "ioredis";
import { lastingKey, shareKeys, sharesKey, userOf } from "./keys.ts";

/** How many entries are in memory over all streams, as far as the bounds of a page allow. */
const HELD_ENTRIES = 20_000;
const [MIN_PAGE, MAX_PAGE] = [10, 500];

/** Entries that were pushed out of a user's share. The times are in epoch milliseconds, both included. */
export interface Gap {
  userId: string;
  from: number;
  to: number;
}

interface TrailReader {
  /** Oldest first. Lasting entries are everyone's, whichever user was asked for. */
  entries(): AsyncGenerator<string>;
  /** Ask after `entries`, since a share may be trimmed while it is being read. */
  gaps(): Promise<Gap[]>;
}

interface Stored {
  ms: number;
  sequence: number;
  text: string;
}

interface Cursor {
  key: string;
  /** Absent once the stream has been read to its end. */
  from: string | undefined;
  held: Stored[];
}

const byAge = (a: Stored, b: Stored): number => a.ms - b.ms || a.sequence - b.sequence;

/** Reads what was stored at or after `fromMs`, as one trail. */
export function readTrail(
  redis: Redis | Cluster,
  keyPrefix: string,
  { fromMs, userId }: { fromMs: number; userId?: string | undefined },
): TrailReader {
  async function shares(): Promise<string[]> {
    const all = await redis.zrange(sharesKey(keyPrefix), "0", "-1");
    return all.filter((share) => userId === undefined || userOf(share) === userId);
  }

  async function fill(cursor: Cursor, pageSize: number): Promise<void> {
    if (cursor.held.length > 0 || !cursor.from) return;
    const page = await redis.xrange(cursor.key, cursor.from, "+", "COUNT", pageSize);
    cursor.from = page.length === pageSize ? `(${page.at(-1)?.[0]}` : undefined;
    cursor.held = page.map(([id, [, text]]) => {
      const [ms, sequence] = id.split("-").map(Number);
      return { ms, sequence, text } as Stored;
    });
  }

  return {
    async *entries() {
      const keys = [lastingKey(keyPrefix), ...(await shares()).map((share) => shareKeys(keyPrefix, share)[0])];
      const pageSize = Math.max(MIN_PAGE, Math.min(MAX_PAGE, Math.floor(HELD_ENTRIES / keys.length)));
      let cursors = keys.map((key): Cursor => ({ key, from: String(fromMs), held: [] }));
      while (cursors.length > 0) {
        for (const cursor of cursors) await fill(cursor, pageSize);
        // No unread entry is older than the end of the earliest page that has another after it.
        const [horizon] = cursors.flatMap(({ from, held }) => (from ? held.slice(-1) : [])).sort(byAge);
        const ready = cursors.flatMap(({ held }) =>
          held.splice(0, held.findLastIndex((entry) => !horizon || byAge(entry, horizon) <= 0) + 1),
        );
        for (const { text } of ready.sort(byAge)) yield text;
        cursors = cursors.filter(({ from, held }) => from || held.length > 0);
      }
    },
    async gaps() {
      const gaps: Gap[] = [];
      for (const share of await shares()) {
        const [from, to] = await redis.hmget(shareKeys(keyPrefix, share)[1], "from", "to");
        if (from) gaps.push({ userId: userOf(share), from: Number(from), to: Number(to) });
      }
      return gaps;
    },
  };
}
