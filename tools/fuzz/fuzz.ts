import { seededRandom } from "@fintech-mcp/mcp-core/simulator";
import { withConfinedServer } from "../confined/server.ts";
import { mcpCases } from "./mcp-cases.ts";
import { fuzzSignIn } from "./oauth-cases.ts";
import { createProber } from "./probe.ts";

const MAX_FINDINGS = 20;

interface FuzzReport {
  requests: number;
  tools: number;
  signIns: number;
  findings: string[];
}

/** Each round is six tool calls, two protocol messages and, one time in three, a sign-in. */
export function fuzz(app: string, { seed, rounds }: { seed: number; rounds: number }): Promise<FuzzReport> {
  return withConfinedServer(app, async (server) => {
    const random = seededRandom(seed);
    const prober = createProber(server.url);
    const { callTool, sendMessage, successes } = await mcpCases(app, prober, random);
    let signIns = 0;
    for (let round = 0; round < rounds && prober.findings.length < MAX_FINDINGS; round++) {
      for (let count = 0; count < 8; count++) await (count < 6 ? callTool() : sendMessage());
      if (round % 3 === 0 && (await fuzzSignIn(prober, random, server.providerUrl))) signIns++;
    }
    if ((await prober.send({ method: "GET", path: "/readyz" })).status !== 200) prober.report("It is not ready");
    await prober.close();
    await server.close();
    // A tool that throws by mistake answers politely, and shows only here. So does anything that is not a log line.
    const errors = server.logs().match(/^(?!\{"level":[1-4]0,).+/gm) ?? [];
    const unreached = [...successes].flatMap(([name, count]) => (count > 0 ? [] : `No call of ${name} succeeded`));
    const findings = [
      ...prober.findings,
      ...unreached,
      ...errors.slice(0, MAX_FINDINGS).map((line) => `Logged: ${line}`),
    ];
    return { requests: prober.sent(), tools: successes.size, signIns, findings };
  });
}
