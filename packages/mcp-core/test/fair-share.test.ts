import { setImmediate } from "node:timers/promises";
import { expect, it } from "vitest";
import { FairShare } from "../src/limits/fair-share.ts";
import { seededRandom } from "../src/simulator/index.ts";

function jobsOf(limits) {
  const share = new FairShare(limits);
  const [running, waiting] = [[], new Set()];
  async function add(user, kind = "read") {
    const stop = new AbortController();
    const job = { user, kind, stop };
    waiting.add(job);
    const leave =
      share.enter(user, kind) ??
      (await share.wait(user, kind, { until: Date.now() + 60_000, signal: stop.signal, bytes: 2 ** 15 }));
    waiting.delete(job);
    if (leave) running.push({ ...job, leave });
    return leave;
  }
  const finish = (index) => running.splice(index, 1)[0].leave();
  return { add, finish, running, waiting, of: (user) => running.filter((job) => job.user === user) };
}

it("gives the next turn on a crowded replica to whoever has fewest", async () => {
  const { add, finish, of, waiting } = jobsOf({ each: 8, all: 10 });
  for (const user of ["first", "second"]) for (let count = 0; count < 20; count++) void add(user);
  expect([of("first").length, of("second").length]).toEqual([8, 2]);
  for (let count = 0; count < 3; count++) finish(0);
  await setImmediate();
  expect([of("first").length, of("second").length]).toEqual([5, 5]);
  for (const { stop } of waiting) stop.abort();
});

it("refuses a job at once when its user's queue is full, which is sooner if many are", async () => {
  const { add, waiting } = jobsOf({ each: 1, all: 1 });
  for (let count = 0; count < 257; count++) void add("first");
  expect(await add("first")).toBeUndefined();
  expect(waiting.size).toBe(256);
  for (const user of ["b", "c", "d", "e"]) for (let count = 0; count < 257; count++) void add(user);
  await setImmediate();
  expect(waiting.size).toBe(4 * 256 + 32);
  for (const { stop } of waiting) stop.abort();
});

it.each([1, 2, 3])("keeps its bounds and strands no job, whatever the order (seed %i)", async (seed) => {
  const random = seededRandom(seed);
  const [users, kinds] = [
    ["a", "b", "c", "d"],
    ["x", "y", "z"],
  ];
  const { add, finish, running, waiting, of } = jobsOf({ each: 4, all: 8 });
  for (let step = 0; step < 1500 || running.length > 0; step++) {
    const action = step < 1500 ? random.int(1, 10) : 10;
    if (action <= 5) void add(random.pick(users), random.pick(kinds));
    else if (action === 6 && waiting.size > 0) random.pick([...waiting]).stop.abort();
    else if (running.length > 0) finish(random.int(0, running.length - 1));
    await setImmediate();
    for (const user of users) expect(of(user).length).toBeLessThan(4 + kinds.length);
    const hasRoom = ({ user, kind }) =>
      !of(user).some((job) => job.kind === kind) || (of(user).length < 4 && running.length < 8);
    expect([...waiting].filter(hasRoom)).toEqual([]);
  }
  expect(waiting.size).toBe(0);
});
