import type { MiddlewareHandler } from "hono";

export interface LoggedRequest {
  method: string;
  /** With its query string. */
  path: string;
  /**
   * One more than the highest round that had finished when this request arrived. With some latency scripted, the
   * largest round counts a task's sequential round trips without timing anything.
   */
  round: number;
}

interface RequestLog {
  record: MiddlewareHandler;
  list(): LoggedRequest[];
  clear(): void;
}

const MAX_ENTRIES = 10_000;

export function createRequestLog(): RequestLog {
  let log = { entries: [] as LoggedRequest[], finishedRound: 0 };
  return {
    async record(c, next) {
      const current = log;
      const round = current.finishedRound + 1;
      if (current.entries.length < MAX_ENTRIES) {
        const { pathname, search } = new URL(c.req.url);
        current.entries.push({ method: c.req.method, path: pathname + search, round });
      }
      await next();
      current.finishedRound = Math.max(current.finishedRound, round);
    },
    list: () => log.entries,
    clear() {
      log = { entries: [], finishedRound: 0 };
    },
  };
}
