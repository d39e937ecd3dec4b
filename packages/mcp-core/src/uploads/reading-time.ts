import { LRUCache } from "lru-cache";
import { ToolError } from "../tool/tool-error.ts";

const WINDOW_MS = 60_000;
/** A tenth of the window. An ordinary file takes a few milliseconds. */
const ALLOWED_MS = 6000;

/** Runs work on one user's file, or throws a `ToolError` if their files have had their share of this minute. */
export type ReadingTime = <Value>(userId: string, work: () => Value | Promise<Value>) => Promise<Value>;

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Reading a file holds the thread that all users share, and a small archive can take as long as a large one, so it is
 * time that is counted. Each replica counts its own. A user's files are read in turn, or many could start on one allowance.
 */
export function createReadingTime(clock = processorMs): ReadingTime {
  const spent = new LRUCache<string, { ms: number }>({ max: 10_000, ttl: WINDOW_MS });
  const turns = new Map<string, Promise<unknown>>();

  async function timed<Value>(userId: string, work: () => Value | Promise<Value>): Promise<Value> {
    const window = spent.get(userId) ?? { ms: 0 };
    if (!spent.has(userId)) spent.set(userId, window);
    if (window.ms >= ALLOWED_MS) {
      throw new ToolError(
        "Error: this user's files have taken too long to read in the last minute. This call did nothing. Try again in a minute, with a smaller file if you can.",
      );
    }
    const start = clock();
    try {
      return await work();
    } finally {
      window.ms += clock() - start;
    }
  }

  return (userId, work) => {
    const result = (turns.get(userId) ?? Promise.resolve()).then(() => timed(userId, work));
    const turn: Promise<unknown> = result
      .catch(() => {})
      // Other users' requests come in between two files.
      .then(() => new Promise((resolve) => setImmediate(resolve)))
      .then(() => turns.get(userId) === turn && turns.delete(userId));
    turns.set(userId, turn);
    return result;
  };
}
