import { deepStrictEqual } from "node:assert";
import { signIn } from "@fintech-mcp/mcp-core/testing";
import type { Era } from "../../confined/wire.ts";
import { httpClient, type Reply, resultOf } from "../harness/clients.ts";
import { figure, median, percentile, section } from "../harness/figures.ts";
import { pace, type Sample, saturate, type Task } from "../harness/load.ts";
import type { Effort, Part, Target } from "../harness/part.ts";
import { type Keep, scoped } from "../harness/scope.ts";
import { buildPeer, comparisonSettings, type HttpServer, SOKIN, startHttp } from "../harness/servers.ts";

const CALL = { name: "list_accounts", arguments: { corporate_reference: "CORP-8842" } };
const LARGE_CALL = { name: "list_instructions", arguments: { corporate_reference: "CORP-8842", limit: 100 } };
const LOADS = ["call", "large", "list"] as const;
const IN_FLIGHT = 16;
/** In requests, because that is what V8 goes by when it optimises. */
const WARM_UP = { call: 6000, large: 1000, list: 3000 };
const WARM_UP_TURNS = 4;
const MAX_WARM_UP_MS = 10_000;
const ROUND_MS = { call: 1500, large: 800, list: 600, paced: 2500 };

type Load = (typeof LOADS)[number];
type Kind = "ours" | "sdk" | "lite" | "lite-pool" | "floor";

const CONTENDERS: { name: string; kind: Kind; era: Era; peer?: string }[] = [
  { name: "**sokin-mcp**", kind: "ours", era: "handshake" },
  { name: "SDK 1.x, stateless", kind: "sdk", era: "handshake", peer: "sdk-1-stateless" },
  { name: "SDK 1.x, sessions", kind: "sdk", era: "handshake", peer: "sdk-1-sessions" },
  { name: "SDK 2.x", kind: "sdk", era: "handshake", peer: "sdk-2" },
  { name: "fastmcp", kind: "sdk", era: "handshake", peer: "fastmcp" },
  { name: "mcp-lite", kind: "lite", era: "handshake", peer: "mcp-lite-fetch" },
  { name: "mcp-lite on undici's pool, zod compiled", kind: "lite-pool", era: "handshake", peer: "mcp-lite-pool" },
  { name: "Floor: Hono, zod, undici", kind: "floor", era: "handshake", peer: "floor" },
  { name: "**sokin-mcp**, 2026-07-28", kind: "ours", era: "stateless" },
  { name: "SDK 2.x, 2026-07-28", kind: "sdk", era: "stateless", peer: "sdk-2" },
];

type Contender = (typeof CONTENDERS)[number];

interface Runner extends Contender {
  server: HttpServer;
  tasks: Record<Load, Task>;
  samples: Record<Load | "paced", Sample[]>;
}

interface Row extends Contender {
  callUs: number;
  largeUs: number;
  listUs: number;
  perSecond: number;
  p50: number;
  p99: number;
  peakMb: number;
}

/** Our Sokin server beside other frameworks that serve its tools, in rounds that give each a turn. */
export const peers: Part = (effort) =>
  scoped(async (keep) => {
    const runners = await startRunners(keep, effort);
    const turn = ({ server, tasks }: Runner, load: Load, ms: number): Promise<Sample> =>
      saturate(server, tasks[load], IN_FLIGHT, { ms: ms * effort.scale });

    for (const load of LOADS) {
      // In turns too: V8 drops optimised code from a process that has long been idle.
      const warmUp = { count: (WARM_UP[load] * effort.scale) / WARM_UP_TURNS, ms: MAX_WARM_UP_MS / WARM_UP_TURNS };
      for (let round = 0; round < WARM_UP_TURNS; round++) {
        for (const { server, tasks } of runners) await saturate(server, tasks[load], IN_FLIGHT, warmUp);
      }
      for (let round = 0; round < effort.rounds; round++) {
        for (const runner of runners) runner.samples[load].push(await turn(runner, load, ROUND_MS[load]));
      }
    }
    const saturation = (runner: Runner): number => median(runner.samples.call.map(({ perSecond }) => perSecond));
    const sdkRates = runners.filter(({ kind }) => kind === "sdk").map(saturation);
    const rate = Math.max(...sdkRates, 1) / 2;
    for (let round = 0; round < effort.rounds; round++) {
      for (const { server, tasks, samples } of runners) {
        samples.paced.push(await pace(server, tasks.call, rate, ROUND_MS.paced * effort.scale));
      }
    }

    const rows: Row[] = [];
    for (const runner of runners) {
      const { call, large, list, paced } = runner.samples;
      const latency = (rank: number): number => median(paced.map(({ latenciesMs }) => percentile(latenciesMs, rank)));
      rows.push({
        ...runner,
        callUs: median(call.map(({ cpuUs }) => cpuUs)),
        largeUs: median(large.map(({ cpuUs }) => cpuUs)),
        listUs: median(list.map(({ cpuUs }) => cpuUs)),
        perSecond: saturation(runner),
        p50: latency(50),
        p99: latency(99),
        peakMb: (await runner.server.usage()).peakMb,
      });
    }
    return { sections: [table(rows, rate)], targets: rows.length === CONTENDERS.length ? targets(rows) : [] };
  });

async function startRunners(keep: Keep, { only }: Effort): Promise<Runner[]> {
  const settings = await comparisonSettings(keep);
  const runners: Runner[] = [];
  const expected = new Map<string, unknown>();

  /** The first reply must agree with our server's, and each later one must be the same bytes under its own id. */
  async function checked<Result>(
    what: string,
    send: () => Promise<Reply>,
    gist: (result: Result) => unknown,
  ): Promise<Task> {
    const first = await send();
    if (!expected.has(what)) expected.set(what, gist(resultOf(first)));
    deepStrictEqual(gist(resultOf(first)), expected.get(what));
    const [before, after] = first.bytes.split(String(first.id)) as [string, string];
    return async () => {
      const { id, bytes } = await send();
      if (bytes !== before + id + after) throw new Error(`A reply to ${what} changed: ${bytes.slice(0, 600)}`);
    };
  }

  for (const contender of CONTENDERS.filter(({ kind, name }) => kind === "ours" || only.test(name))) {
    const { peer, era } = contender;
    const server = await startHttp(keep, peer ? await buildPeer(peer) : SOKIN.HTTP, settings);
    const client = keep(await httpClient(server.url, era, peer ? "unchecked" : (await signIn(server.url)).accessToken));
    const calling = (call: typeof CALL): Promise<Task> =>
      checked(
        call.name,
        client.prepare("tools/call", call),
        (result: { structuredContent: { data: unknown } }) => result.structuredContent.data,
      );
    const tasks = {
      call: await calling(CALL),
      large: await calling(LARGE_CALL),
      list: await checked("tools/list", client.prepare("tools/list"), ({ tools }: { tools: { name: string }[] }) =>
        tools.map(({ name }) => name),
      ),
    };
    runners.push({ ...contender, server, tasks, samples: { call: [], large: [], list: [], paced: [] } });
  }
  return runners;
}

function table(rows: Row[], rate: number): string {
  const paced = `at ${figure(rate)}/s, ms`;
  return section(
    "Beside other frameworks",
    [
      "Server",
      "`tools/call`, CPU µs",
      "Calls/s",
      `p50 ${paced}`,
      `p99 ${paced}`,
      "100 rows, CPU µs",
      "`tools/list`, CPU µs",
      "Peak MB",
    ],
    rows.map(({ name, callUs, perSecond, p50, p99, largeUs, listUs, peakMb }) => [
      name,
      figure(callUs),
      figure(perSecond),
      figure(p50, 2),
      figure(p99, 2),
      figure(largeUs),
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
    lessThan(best("sdk", "handshake", "listUs"), "`tools/list` CPU", "listUs", 25),
    lessThan(best("sdk", "stateless", "listUs"), "`tools/list` CPU", "listUs", 25),
    lessThan(bestSdk, "p99", "p99", 2),
    { measure: "Peak resident memory", target: "under 160 MB", measured: `${figure(peakMb)} MB`, holds: peakMb < 160 },
  ];
}
