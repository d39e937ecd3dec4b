import { pino } from "pino";
import { expect, it, vi } from "vitest";
import { gatherLines, unhurried } from "../../src/process/log-output.ts";

function openLog() {
  const writes: unknown[][] = [];
  const write = (text) => writes.push(text.split(/(?<=\n)/).map((line) => JSON.parse(line).n));
  return { writes, log: pino({}, gatherLines({ write })) };
}

it("writes the lines of calls together, with nothing further to prompt it", async () => {
  const { writes, log } = openLog();
  for (const n of [1, 2]) unhurried(() => log.info({ n }, "call"));
  await vi.waitFor(() => expect(writes).toEqual([[1, 2]]));
  unhurried(() => log.info({ n: 3 }, "call"));
  await vi.waitFor(() => expect(writes).toEqual([[1, 2], [3]]));
});

it("writes any other line at once, whatever it says, after those that were waiting", () => {
  const { writes, log } = openLog();
  unhurried(() => log.info({ n: 1 }, "call"));
  log.info({ n: 2 }, "call");
  unhurried(() => log.info({ n: 3 }, "call"));
  log.fatal({ n: 4 }, "uncaught exception");
  expect(writes).toEqual([
    [1, 2],
    [3, 4],
  ]);
});
