import { expect, it } from "vitest";
import type { RecordChange, Store } from "../src/store/index.ts";
import { INVARIANTS } from "./simulation/invariants.ts";
import { runSchedule, type Weakening } from "./simulation/schedule.ts";

const SCHEDULES = 10_000;

const brokenIn = (trace) => Object.keys(INVARIANTS).filter((name) => !INVARIANTS[name](trace));

it(`breaks no invariant in ${SCHEDULES} random schedules`, { timeout: 900_000 }, async () => {
  const outcomes = new Set();
  let resends = 0;
  for (let seed = 0; seed < SCHEDULES; seed++) {
    const trace = await runSchedule(seed);
    const broken = brokenIn(trace);
    if (broken.length > 0) expect.fail(`Seed ${seed} breaks: ${broken.join("; ")}`);
    for (const { result } of trace.calls) outcomes.add(result?.outcome);
    resends += trace.calls.filter(({ sends }) => sends[0]?.landedBefore).length;
  }
  // The schedules prove little unless they reach every ending, and the resending of a key that had landed.
  const endings =
    "submitted replayed unknown rejected refused duplicate in_flight closed mismatch unknown_key too_late";
  expect([...outcomes]).toEqual(expect.arrayContaining(endings.split(" ")));
  expect(resends).toBeGreaterThan(100);
});

const rewriting = (change: (record: RecordChange, stored: string | null) => RecordChange): Weakening => ({
  store: (store): Store => ({
    ...store,
    async write(partition, write) {
      const { values } = await store.read(
        partition,
        write.records.map(({ key }) => key),
      );
      return store.write(partition, { ...write, records: write.records.map((each, at) => change(each, values[at])) });
    },
  }),
});

it.each<[string, Weakening, string?]>([
  ["writes without comparing", rewriting((record, stored) => ({ ...record, expected: stored }))],
  [
    "lets an unknown outcome lapse after ten minutes",
    rewriting((record) => (record.value?.includes('"state":"unknown"') ? { ...record, ttlMs: 600_000 } : record)),
  ],
  [
    "lets a rejected retry erase the first attempt",
    rewriting((record) => ({
      ...record,
      value: record.value?.replace(/("state":"sending".*),"maybeLanded":true/, "$1") ?? record.value,
    })),
    "a key that landed is never set free",
  ],
  ["resends to a provider with no dedupe", { claimsDedupe: true }],
])("catches a gate that %s", { timeout: 900_000 }, async (_name, weakening, invariant = "nothing is paid twice") => {
  let broken: string[] = [];
  for (let seed = 0; seed < SCHEDULES && !broken.includes(invariant); seed++) {
    broken = brokenIn(await runSchedule(seed, weakening));
  }
  expect(broken).toContain(invariant);
});
