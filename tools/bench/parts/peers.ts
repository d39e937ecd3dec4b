import type { Era } from "../../confined/wire.ts";
import { figure, median, percentile, section } from "../harness/figures.ts";
import { pace, type Sample, saturate } from "../harness/load.ts";
import type { Part, Target } from "../harness/part.ts";
import { scoped } from "../harness/scope.ts";
import { CONTENDERS, type Contender, IN_FLIGHT, type Kind, type Load, startRunners, takeTurns } from "./contenders.ts";

const CALL: Load = {
  call: { name: "list_accounts", arguments: { corporate_reference: "CORP-8842" } },
  warmUp: { count: 6000, ms: 10_000 },
  roundMs: 1500,
};
const LIST: Load = { warmUp: { count: 3000, ms: 4000 }, roundMs: 600 };
const WAKE_MS = 1000;
const PACED_MS = 2500;

interface Row extends Contender {
  callUs: number;
  listUs: number;
  perSecond: number;
  p50: number;
  p99: number;
  peakMb: number;
}

/** Our Sokin server beside other frameworks that serve its tools, in rounds that give each a turn. */
export const peers: Part = (effort) =>
  scoped(async (keep) => {
    const chosen = CONTENDERS.filter(({ kind, name }) => kind === "ours" || effort.only.test(name));
    const runners = await startRunners(keep, "sokin-mcp", chosen);
    const lists = await takeTurns(runners, LIST, effort);
    const calls = await takeTurns(runners, CALL, effort);
    const typical = (samples: Sample[] = [], of: (sample: Sample) => number): number => median(samples.map(of));

    const rates = calls.map((samples) => typical(samples, ({ perSecond }) => perSecond));
    const rate = Math.max(...rates.filter((_, at) => runners[at]?.kind === "sdk"), 1) / 2;
    const paced = runners.map((): Sample[] => []);
    for (let round = 0; round < effort.rounds; round++) {
      for (const [at, { server, taskOf }] of runners.entries()) {
        const task = await taskOf(CALL);
        // While the others took their turns, this server's connections closed and V8 shrank its heap.
        await saturate(server, task, IN_FLIGHT, { ms: WAKE_MS * effort.scale });
        paced[at]?.push(await pace(server, task, rate, PACED_MS * effort.scale));
      }
    }

    const rows: Row[] = [];
    for (const [at, runner] of runners.entries()) {
      const latency = (rank: number): number => typical(paced[at], ({ latenciesMs }) => percentile(latenciesMs, rank));
      rows.push({
        ...runner,
        callUs: typical(calls[at], ({ cpuUs }) => cpuUs),
        listUs: typical(lists[at], ({ cpuUs }) => cpuUs),
        perSecond: rates[at] as number,
        p50: latency(50),
        p99: latency(99),
        peakMb: (await runner.server.usage()).peakMb,
      });
    }
    return { sections: [table(rows, rate)], targets: rows.length === CONTENDERS.length ? targets(rows) : [] };
  });

function table(rows: Row[], rate: number): string {
  const paced = `at ${figure(rate)}/s, ms`;
  return section(
    "Beside other frameworks",
    ["Server", "`tools/call`, CPU µs", "Calls/s", `p50 ${paced}`, `p99 ${paced}`, "`tools/list`, CPU µs", "Peak MB"],
    rows.map(({ name, callUs, perSecond, p50, p99, listUs, peakMb }) => [
      name,
      figure(callUs),
      figure(perSecond),
      figure(p50, 2),
      figure(p99, 2),
      figure(listUs),
      figure(peakMb),
    ]),
  );
}

function targets(rows: Row[]): Target[] {
  type Cost = "callUs" | "listUs" | "p99";
  const best = (kind: Kind, era: Era, cost: Cost): Row =>
    rows.filter((row) => row.kind === kind && row.era === era).sort((a, b) => a[cost] - b[cost])[0] as Row;

  function lessThan(peer: Row, measure: string, cost: Cost, times: number): Target {
    const ratio = peer[cost] / best("ours", peer.era, cost)[cost];
    const measured = `${figure(ratio, 1)}× less`;
    return { measure: `${measure} against ${peer.name}`, target: `${times}× less`, measured, holds: ratio >= times };
  }

  const bestSdk = best("sdk", "handshake", "callUs");
  const overFloor = best("ours", "handshake", "callUs").callUs / best("floor", "handshake", "callUs").callUs;
  const overHandshake = best("ours", "stateless", "callUs").callUs / best("ours", "handshake", "callUs").callUs;
  const peakMb = Math.max(...rows.filter(({ kind }) => kind === "ours").map((row) => row.peakMb));
  return [
    lessThan(bestSdk, "`tools/call` CPU", "callUs", 4),
    lessThan(best("sdk", "stateless", "callUs"), "`tools/call` CPU", "callUs", 3),
    lessThan(best("lite", "handshake", "callUs"), "`tools/call` CPU", "callUs", 2),
    {
      measure: "`tools/call` CPU against the floor",
      target: "at most 2×",
      measured: `${figure(overFloor, 1)}×`,
      holds: overFloor <= 2,
    },
    {
      measure: "`tools/call` CPU on 2026-07-28 against our handshake path",
      target: "at most 1.3×",
      measured: `${figure(overHandshake, 1)}×`,
      holds: overHandshake <= 1.3,
    },
    lessThan(best("sdk", "handshake", "listUs"), "`tools/list` CPU", "listUs", 25),
    lessThan(best("sdk", "stateless", "listUs"), "`tools/list` CPU", "listUs", 25),
    lessThan(bestSdk, "p99", "p99", 2),
    { measure: "Peak resident memory", target: "under 160 MB", measured: `${figure(peakMb)} MB`, holds: peakMb < 160 },
  ];
}
