import { expect, it } from "vitest";
import { rateLimitWait } from "../src/index.ts";

const tooMany = (retryAfterMs) => ({ status: 429, retryAfterMs });

function start(options = {}) {
  let now = 0;
  const sleepers = [];
  const clock = { now: () => now, sleep: (ms) => new Promise((wake) => sleepers.push({ at: now + ms, wake })) };
  async function advanceTo(time) {
    now = time;
    for (const { at, wake } of sleepers) if (at <= now) wake();
    await new Promise(setImmediate);
  }
  return { wait: rateLimitWait({ deadline: 25_000, clock, ...options }), sleepers, advanceTo };
}

it("holds every request until the longest pause has passed", async () => {
  const { wait, advanceTo } = start();
  const released = [];
  for (const each of [wait.waitOut(tooMany(1000)), wait.rest(), wait.waitOut(tooMany(5000))]) {
    each.then((mayGoOn) => released.push(mayGoOn));
  }
  await advanceTo(4999);
  expect(released).toEqual([]);
  await advanceTo(5000);
  expect(released).toEqual([true, true, true]);
});

it("does not wait for another error, or past the deadline", async () => {
  const { wait, sleepers } = start();
  for (const error of [undefined, new Error("down"), { status: 503 }]) expect(await wait.waitOut(error)).toBe(false);
  expect(wait.retryAfterSeconds).toBeUndefined();
  expect([await wait.waitOut(tooMany(25_000)), wait.retryAfterSeconds, sleepers]).toEqual([false, 25, []]);
});

it("has a least wait, and one for a provider that names none", () => {
  const { wait, sleepers } = start({ unstatedWaitMs: 5000 });
  for (const retryAfterMs of [0, undefined]) wait.waitOut(tooMany(retryAfterMs));
  expect(sleepers.map(({ at }) => at)).toEqual([250, 5000]);
});

it("allows no retry once it is aborted in mid-wait", async () => {
  const caller = new AbortController();
  const wait = rateLimitWait({ deadline: Infinity, signal: caller.signal });
  const waiting = [wait.waitOut(tooMany(3_600_000)), wait.rest()];
  caller.abort();
  expect(await Promise.all(waiting)).toEqual([false, false]);
});
