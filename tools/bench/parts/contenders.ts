import { deepStrictEqual } from "node:assert";
import { cliOf } from "../../confined/server.ts";
import type { Era } from "../../confined/wire.ts";
import { httpClient, type Params, type Reply, resultOf } from "../harness/clients.ts";
import { type Sample, saturate, type Task } from "../harness/load.ts";
import type { Effort } from "../harness/part.ts";
import type { Keep } from "../harness/scope.ts";
import { buildPeer, type HttpServer, openComparison, startHttp } from "../harness/servers.ts";

export const IN_FLIGHT = 16;
const WARM_UP_TURNS = 4;

export type Kind = "ours" | "sdk" | "lite" | "lite-pool" | "floor";

export interface Contender {
  name: string;
  kind: Kind;
  era: Era;
  /** Its file in `peers/`. */
  peer?: string;
}

export const CONTENDERS: Contender[] = [
  { name: "**Ours**", kind: "ours", era: "handshake" },
  { name: "SDK 1.x, stateless", kind: "sdk", era: "handshake", peer: "sdk-1-stateless" },
  { name: "SDK 1.x, sessions", kind: "sdk", era: "handshake", peer: "sdk-1-sessions" },
  { name: "SDK 2.x", kind: "sdk", era: "handshake", peer: "sdk-2" },
  { name: "fastmcp", kind: "sdk", era: "handshake", peer: "fastmcp" },
  { name: "mcp-lite", kind: "lite", era: "handshake", peer: "mcp-lite-fetch" },
  { name: "mcp-lite on undici's pool, zod compiled", kind: "lite-pool", era: "handshake", peer: "mcp-lite-pool" },
  { name: "Floor: Hono, zod, undici", kind: "floor", era: "handshake", peer: "floor" },
  { name: "**Ours**, 2026-07-28", kind: "ours", era: "stateless" },
  { name: "SDK 2.x, 2026-07-28", kind: "sdk", era: "stateless", peer: "sdk-2" },
];

/** One request, sent again and again. */
export interface Load {
  /** Without one, the request is `tools/list`. */
  call?: Params;
  /** It ends at whichever comes first. V8 goes by the count when it optimises. */
  warmUp: { count: number; ms: number };
  roundMs: number;
}

export interface Runner extends Contender {
  server: HttpServer;
  taskOf(load: Load): Promise<Task>;
}

/** Starts each contender with one app's tools, on one simulator. */
export async function startRunners(keep: Keep, app: string, contenders: Contender[]): Promise<Runner[]> {
  const { settings, signIn } = await openComparison(keep, app);
  const expected = new Map<Load, unknown>();

  /** The first reply must agree with our server's, and each later one must be the same bytes under its own id. */
  async function checked(load: Load, send: () => Promise<Reply>): Promise<Task> {
    const first = await send();
    const { structuredContent, tools } = resultOf(first);
    const gist = load.call ? structuredContent : tools.map(({ name }: { name: string }) => name);
    if (!expected.has(load)) expected.set(load, gist);
    deepStrictEqual(gist, expected.get(load));
    const [before, after] = first.bytes.split(String(first.id)) as [string, string];
    return async () => {
      const { id, bytes } = await send();
      if (bytes !== before + id + after) throw new Error(`A reply changed: ${bytes.slice(0, 600)}`);
    };
  }

  const runners: Runner[] = [];
  for (const contender of contenders) {
    const { peer, era } = contender;
    const server = await startHttp(keep, peer ? await buildPeer(peer) : [cliOf(app), "serve"], settings);
    const client = keep(await httpClient(server.url, era, peer ? "unchecked" : await signIn(server.url)));
    const taskOf = (load: Load): Promise<Task> =>
      checked(load, client.prepare(load.call ? "tools/call" : "tools/list", load.call));
    runners.push({ ...contender, server, taskOf });
  }
  return runners;
}

/** Saturates each runner in turn, round after round, and gives each one's samples. */
export async function takeTurns(runners: Runner[], load: Load, { rounds, scale }: Effort): Promise<Sample[][]> {
  const turns: { server: HttpServer; task: Task; samples: Sample[] }[] = [];
  for (const { server, taskOf } of runners) turns.push({ server, task: await taskOf(load), samples: [] });
  // In turns too: V8 drops optimised code from a process that has long been idle.
  const warmUp = { count: (load.warmUp.count * scale) / WARM_UP_TURNS, ms: load.warmUp.ms / WARM_UP_TURNS };
  for (let round = -WARM_UP_TURNS; round < rounds; round++) {
    for (const { server, task, samples } of turns) {
      const sample = await saturate(server, task, IN_FLIGHT, round < 0 ? warmUp : { ms: load.roundMs * scale });
      if (round >= 0) samples.push(sample);
    }
  }
  return turns.map(({ samples }) => samples);
}
