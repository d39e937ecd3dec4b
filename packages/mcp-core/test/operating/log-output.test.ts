import { pino } from "pino";
import { expect, it, vi } from "vitest";
import { CALL_MESSAGE, gatherCallLines } from "../../src/app/log-output.ts";

function openLog() {
  const writes: unknown[][] = [];
  const write = (text) => writes.push(text.split(/(?<=\n)/).map((line) => JSON.parse(line).n));
  return { writes, log: pino({}, gatherCallLines({ write, flushSync() {} })) };
}

it("writes the lines of calls together, with nothing further to prompt it", async () => {
  const { writes, log } = openLog();
  for (const n of [1, 2]) log.info({ n }, CALL_MESSAGE);
  await vi.waitFor(() => expect(writes).toEqual([[1, 2]]));
  log.info({ n: 3 }, CALL_MESSAGE);
  await vi.waitFor(() => expect(writes).toEqual([[1, 2], [3]]));
});

it("writes any other line at once, after those that were waiting", () => {
  const { writes, log } = openLog();
  log.info({ n: 1 }, CALL_MESSAGE);
  log.info({ n: 2 }, "audit");
  log.info({ n: 3 }, CALL_MESSAGE);
  log.fatal({ n: 4 }, "uncaught exception");
  expect(writes).toEqual([
    [1, 2],
    [3, 4],
  ]);
});
