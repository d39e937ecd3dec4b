import { expect, it } from "vitest";
import type { RecordChange, Store } from "../src/store/index.ts";
import { INVARIANTS } from "./simulation/invariants.ts";
import { runSchedule, type Weakening } from "./simulation/schedule.ts";

const SCHEDULES = 10_000;
const PER_TEST = 1000;
/** Each schedule has a world of its own, so several can share one turn of the event loop and stay repeatable. */
const AT_ONCE = 20;
const ENDINGS =
  "submitted replayed unknown rejected refused duplicate in_flight withheld closed mismatch unknown_key too_late".split(
    " ",
  );

const brokenIn = (trace) => Object.keys(INVARIANTS).filter((name) => !INVARIANTS[name](trace));
const multiples = (step: number, below: number) => Array.from({ length: below / step }, (_, at) => at * step);

it.each(multiples(PER_TEST, SCHEDULES))(
  `breaks no invariant in ${PER_TEST} random schedules from seed %i`,
  { timeout: 300_000 },
  async (first) => {
    const outcomes = new Set();
    let resends = 0;
    for (const offset of multiples(AT_ONCE, PER_TEST)) {
      const seeds = multiples(1, AT_ONCE).map((at) => first + offset + at);
      for (const [at, trace] of (await Promise.all(seeds.map((seed) => runSchedule(seed)))).entries()) {
        const broken = brokenIn(trace);
        if (broken.length > 0) expect.fail(`Seed ${seeds[at]} breaks: ${broken.join("; ")}`);
        for (const { result } of trace.calls) outcomes.add(result?.outcome);
        resends += trace.calls.filter(({ sends }) => sends[0]?.landedBefore).length;
      }
    }
    // The schedules prove little unless they reach every ending, and the resending of a key that had landed.
    expect([...outcomes]).toEqual(expect.arrayContaining(ENDINGS));
    expect(resends).toBeGreaterThan(10);
  },
);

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

const WITHOUT_COMPARING = rewriting((record, stored) => ({ ...record, expected: stored }));

it.each<[string, Weakening, string?]>([
  ["writes without comparing", WITHOUT_COMPARING],
  [
    "writes without comparing, before it has paid twice",
    WITHOUT_COMPARING,
    "an action has one outstanding key at most",
  ],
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
  [
    "reserves a limit without comparing",
    rewriting((record, stored) => (record.key.startsWith("tally:") ? { ...record, expected: stored } : record)),
    "racing submits, batches, crashes and store faults never pass a limit",
  ],
  ["does not screen for twins that are spelt differently", { skipsScreening: true }],
  ["resends to a provider with no dedupe", { claimsDedupe: true }],
])("catches a gate that %s", { timeout: 300_000 }, async (_name, weakening, invariant = "nothing is paid twice") => {
  let broken: string[] = [];
  for (let seed = 0; seed < SCHEDULES && !broken.includes(invariant); seed++) {
    broken = brokenIn(await runSchedule(seed, weakening));
  }
  expect(broken).toContain(invariant);
});
