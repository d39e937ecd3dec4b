import { figure, median, section } from "../harness/figures.ts";
import type { Part, Target } from "../harness/part.ts";
import { scoped } from "../harness/scope.ts";
import { CONTENDERS, startRunners, takeTurns } from "./contenders.ts";

/** The other SDK-based peers build a server for each request, and `peers` shows what that costs. */
const RIVALS = ["sdk-1-sessions", "fastmcp", "mcp-lite-fetch"];
const ROUND_MS = 600;
const WARM_UP = { count: 6000, ms: 4000 };

/** Each server's longest list, at a small page, a middling one and the largest that it takes. */
const LISTS = [
  { app: "sokin-mcp", name: "list_instructions", given: { corporate_reference: "CORP-8842" }, limits: [5, 25, 100] },
  { app: "sorenpay-mcp", name: "get_recent_activity", given: {}, limits: [5, 40, 200] },
  { app: "satchel-mcp", name: "satchel_list_transactions", given: {}, limits: [5, 40, 200] },
];

/** A read from each of our servers beside the nearest peers, which serve the same tool. */
export const pages: Part = async (effort) => {
  const contenders = CONTENDERS.filter(({ peer }) => !peer || RIVALS.includes(peer));
  const lines: { label: string; cpuUs: number[] }[] = [];
  for (const { app, name, given, limits } of LISTS.filter(({ app }) => effort.only.test(app))) {
    await scoped(async (keep) => {
      const runners = await startRunners(keep, app, contenders);
      for (const limit of limits) {
        const load = { call: { name, arguments: { ...given, limit } }, warmUp: WARM_UP, roundMs: ROUND_MS };
        const samples = await takeTurns(runners, load, effort);
        const cpuUs = samples.map((taken) => median(taken.map((sample) => sample.cpuUs)));
        lines.push({ label: `\`${name}\`, limit ${limit}`, cpuUs });
      }
    });
  }

  const least = (cpuUs: number[], kind: string, era = "handshake"): number =>
    Math.min(...cpuUs.filter((_, at) => contenders[at]?.kind === kind && contenders[at]?.era === era));
  const gains = lines.map(({ cpuUs }) => least(cpuUs, "sdk") / least(cpuUs, "ours"));
  const eras = lines.map(({ cpuUs }) => least(cpuUs, "ours", "stateless") / least(cpuUs, "ours"));
  const range = (ratios: number[]): string => `${figure(Math.min(...ratios), 1)} to ${figure(Math.max(...ratios), 1)}×`;
  const targets: Target[] = [
    {
      measure: "A page's CPU against the best SDK-based peer",
      target: "4× less",
      measured: `${range(gains)} less`,
      holds: Math.min(...gains) >= 4,
    },
    {
      measure: "A page's CPU on 2026-07-28 against our handshake path",
      target: "at most 1.3×",
      measured: range(eras),
      holds: Math.max(...eras) <= 1.3,
    },
  ];
  const rows = lines.map(({ label, cpuUs }, at) => [
    label,
    ...cpuUs.map((each) => figure(each)),
    `${figure(gains[at] as number, 1)}×`,
  ]);
  const headers = ["Read", ...contenders.map(({ name }) => name), "Best SDK ÷ ours"];
  return { sections: [section("CPU for a page, in µs", headers, rows)], targets };
};
