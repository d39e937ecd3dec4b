import { setTimeout as sleep } from "node:timers/promises";
import type { Program } from "./programs.ts";

/** Sends one request, and throws unless its reply is right. */
export type Task = () => Promise<unknown>;

export interface Sample {
  cpuUs: number;
  perSecond: number;
  latenciesMs: number[];
}

/** Keeps `inFlight` requests open until the time or the count is up. Each lane sends at least one. */
export function saturate(
  program: Program,
  task: Task,
  inFlight: number,
  { ms = Infinity, count = Infinity },
): Promise<Sample> {
  return measure(program, task, async (timed) => {
    const deadline = performance.now() + ms;
    let answered = 0;
    async function lane(): Promise<void> {
      do await timed();
      while (++answered + inFlight <= count && performance.now() < deadline);
    }
    await Promise.all(Array.from({ length: inFlight }, lane));
  });
}

/** Sends at a steady rate whether or not earlier requests have been answered, so that a stall counts in full. */
export function pace(program: Program, task: Task, perSecond: number, durationMs: number): Promise<Sample> {
  return measure(program, task, async (timed) => {
    const startedAt = performance.now();
    const sent: Promise<unknown>[] = [];
    let failure: unknown;
    for (let dueMs = 0; dueMs < durationMs && !failure; dueMs += 1000 / perSecond) {
      while (performance.now() < startedAt + dueMs) await sleep(1);
      sent.push(
        timed().catch((error) => {
          failure = error;
        }),
      );
    }
    await Promise.all(sent);
    if (failure) throw failure;
  });
}

async function measure(program: Program, task: Task, drive: (timed: Task) => Promise<void>): Promise<Sample> {
  const latenciesMs: number[] = [];
  const before = await program.usage();
  const startedAt = performance.now();
  await drive(async () => {
    const sentAt = performance.now();
    await task();
    latenciesMs.push(performance.now() - sentAt);
  });
  const perSecond = (1000 * latenciesMs.length) / (performance.now() - startedAt);
  return { cpuUs: ((await program.usage()).cpuUs - before.cpuUs) / latenciesMs.length, perSecond, latenciesMs };
}
