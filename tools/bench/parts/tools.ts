import type { SimulatorControls } from "@fintech-mcp/mcp-core/testing";
import { loadExamples } from "../../confined/examples.ts";
import { APPS, cliOf, NO_LIMITS } from "../../confined/server.ts";
import { type Backdrop, openBackdrop } from "../harness/backdrop.ts";
import { type Client, httpClient, resultOf, stdioClient } from "../harness/clients.ts";
import { figure, median, percentile, section } from "../harness/figures.ts";
import { type Sample, saturate } from "../harness/load.ts";
import type { Effort, Part } from "../harness/part.ts";
import { type Program, startProgram } from "../harness/programs.ts";
import { type Keep, scoped } from "../harness/scope.ts";
import { startHttp } from "../harness/servers.ts";
import { type Case, casesOf, largeCases } from "./tool-cases.ts";

const IN_FLIGHT = 8;
const READ_MS = 100;
/** A payment's review counts as a read, and leaves a draft. A user may have only so many. */
const MAX_READS = 500;
const WARM_UP_PASSES = 3;
const PROVIDER_LATENCY_MS = 50;

interface Way {
  program: Program;
  client: Client;
}

/** Every tool that each server lists, over HTTP in both eras and over stdio, then against a slow provider. */
export const tools: Part = async (effort) => {
  const sections: string[] = [];
  for (const name of APPS) sections.push(...(await scoped((keep) => measureApp(keep, name, effort))));
  return { sections, targets: [] };
};

async function measureApp(keep: Keep, name: string, { rounds, scale, only }: Effort): Promise<string[]> {
  const { examples, largeExamples } = await loadExamples(name);
  const backdrop = await openBackdrop(keep, name);
  const { simulator, reset } = backdrop;
  const ways = await startWays(keep, name, backdrop);
  const [handshake] = ways;

  const listed = resultOf(await handshake.client.prepare("tools/list")()).tools;
  const cases = [...casesOf(listed, examples), ...largeCases(largeExamples)].filter(({ label }) => only.test(label));
  if (cases.length === 0) return [];
  const rows = cases.map((each) => ({ each, samples: ways.map((): Sample[] => []) }));

  // An example that writes succeeds only once, so each pass starts from fresh data and calls it once.
  for (let pass = -Math.floor(WARM_UP_PASSES * Math.min(scale, 1)); pass < rounds; pass++) {
    for (const [at, { program, client }] of ways.entries()) {
      await reset();
      for (const { each, samples } of rows) {
        if (each.httpOnly && program !== handshake.program) continue;
        const task = await each.prepare(client);
        const sample = await (each.repeatable
          ? saturate(program, task, IN_FLIGHT, { ms: READ_MS * scale, count: MAX_READS })
          : saturate(program, task, 1, { count: 1 }));
        if (pass >= 0) samples[at]?.push(sample);
      }
    }
  }

  await reset();
  const lines: string[][] = [];
  for (const { each, samples } of rows) {
    const latenciesMs = (samples[0] as Sample[]).flatMap((sample) => sample.latenciesMs);
    lines.push([
      each.repeatable ? each.label : `${each.label} †`,
      ...samples.map((taken) => (taken.length > 0 ? figure(median(taken.map(({ cpuUs }) => cpuUs))) : "–")),
      ...[50, 99].map((rank) => figure(percentile(latenciesMs, rank), 1)),
      ...(await againstSlowProvider(each, handshake.client, simulator)),
    ]);
  }
  const headers = ["Tool", "Handshake, CPU µs", "2026-07-28, CPU µs", "stdio, CPU µs", "p50, ms", "p99, ms"];
  const slowHeaders = ["Provider requests", "In sequence", `At ${PROVIDER_LATENCY_MS} ms each, ms`];
  return [section(`Every tool of ${name}`, [...headers, ...slowHeaders], lines)];
}

async function againstSlowProvider(each: Case, client: Client, simulator: SimulatorControls): Promise<string[]> {
  const task = await each.prepare(client);
  await simulator.clearRequests();
  await simulator.fault({ delayMs: PROVIDER_LATENCY_MS, times: null });
  const startedAt = performance.now();
  await task();
  const elapsedMs = performance.now() - startedAt;
  await simulator.clearFaults();
  const requests = await simulator.requests();
  return [requests.length, Math.max(0, ...requests.map(({ round }) => round)), elapsedMs].map((value) => figure(value));
}

async function startWays(keep: Keep, name: string, backdrop: Backdrop): Promise<[Way, Way, Way]> {
  // A live SorenPay server has no write tools without a policy.
  const settings = { ...backdrop.settings, ...NO_LIMITS };
  const server = await startHttp(keep, [cliOf(name), "serve"], settings);
  const accessToken = await backdrop.signIn(server.url);
  const stdio = keep(startProgram([cliOf(name), "stdio"], settings));
  return [
    { program: server, client: keep(await httpClient(server.url, "handshake", accessToken)) },
    { program: server, client: keep(await httpClient(server.url, "stateless", accessToken)) },
    { program: stdio, client: keep(await stdioClient(stdio)) },
  ];
}
