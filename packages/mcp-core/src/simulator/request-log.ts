import type { Hono, MiddlewareHandler } from "hono";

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

const MAX_ENTRIES = 10_000;

/** Adds the log's controls, and gives the middleware that fills it. */
export function addRequestLog(app: Hono): MiddlewareHandler {
  let log = { entries: [] as LoggedRequest[], finishedRound: 0 };
  app.get("/_sim/requests", (c) => c.json(log.entries));
  app.delete("/_sim/requests", (c) => {
    log = { entries: [], finishedRound: 0 };
    return c.json({});
  });
  return async (c, next) => {
    const current = log;
    const round = current.finishedRound + 1;
    if (current.entries.length < MAX_ENTRIES) {
      const { pathname, search } = new URL(c.req.url);
      current.entries.push({ method: c.req.method, path: pathname + search, round });
    }
    await next();
    current.finishedRound = Math.max(current.finishedRound, round);
  };
}
