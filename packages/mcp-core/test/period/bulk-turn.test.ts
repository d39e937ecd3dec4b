import { setImmediate } from "node:timers/promises";
import { cursorSource, walk } from "@fintech-mcp/pagination";
import { expect, it } from "vitest";
import { Deadline, MAX_CALL_MS } from "../../src/limits/deadline.ts";
import { FairShare } from "../../src/limits/fair-share.ts";
import { longWalker, wholeReadingAfter } from "../../src/period/long-walk.ts";

function read(bulk: FairShare, pages: number, limitMs = MAX_CALL_MS) {
  const { signal } = new AbortController();
  const call = { deadline: new Deadline(limitMs), lane: { bulk }, signal: () => signal, progress() {} };
  const source = cursorSource({
    keyOf: (row) => row,
    fetchPage: async (cursor = "1") => ({
      rows: Array.from({ length: 1000 }, (_, at) => `${cursor}:${at}`),
      nextCursor: Number(cursor) < pages ? String(Number(cursor) + 1) : null,
    }),
  });
  const rows = [];
  return { rows, call, stop: longWalker(call)((bounds) => walk(source, bounds, (row) => rows.push(row))) };
}

it("lets one call at a time hold very many rows, and keeps no small one waiting", async () => {
  const bulk = new FairShare({ each: 1, all: 1 });
  const first = read(bulk, 10);
  expect(await first.stop).toBeUndefined();
  const [second, small, hurried] = [read(bulk, 10), read(bulk, 5), read(bulk, 10, 1000)];
  expect(await small.stop).toBeUndefined();
  expect(await hurried.stop).toMatchObject({ reason: "time_limit", resume: expect.anything() });
  await setImmediate();
  expect([second.rows.length, hurried.rows.length]).toEqual([6000, 6000]);
  first.call.deadline.close();
  expect([await second.stop, second.rows.length]).toEqual([undefined, 10_000]);
});

it("blames a wait for a turn, and not the period's length, when the wait used up the call", async () => {
  const bulk = new FairShare({ each: 1, all: 1 });
  const first = read(bulk, 10);
  await first.stop;
  expect(wholeReadingAfter(await read(bulk, 10, 1000).stop)).toMatch(/other long readings.*Call again/);
  first.call.deadline.close();
  expect(await read(bulk, 10).stop).toBeUndefined();
  expect(wholeReadingAfter(await read(bulk, 10, 0).stop)).toMatch(/could not cover it all\. Ask for a shorter/);
});
