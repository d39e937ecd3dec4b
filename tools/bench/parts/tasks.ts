import { figure, median, section } from "../harness/figures.ts";
import type { Part, Target } from "../harness/part.ts";
import { type Cost, costOf, type ServerTask, TASK_LIMITS, TASKS, timesFewer } from "./tasks/run.ts";
import { periodsBefore } from "./tasks/task.ts";

const PROVIDER_LATENCY_MS = 50;
const COLUMNS = ["calls", "tokens", "requests", "ms"];

type Measured = { task: ServerTask; plus: Cost; core: Cost | string };

/** What finance users ask, with every tool and with the providers' own catalogues alone. */
export const tasks: Part = async ({ rounds, only }) => {
  const periods = periodsBefore(new Date());
  async function measure(task: ServerTask, toolset: "plus" | "core"): Promise<Cost | string> {
    const costs: Cost[] = [];
    while (costs.length < rounds) {
      const cost = await costOf(task, toolset, periods, PROVIDER_LATENCY_MS);
      if (typeof cost === "string") return cost;
      costs.push(cost);
    }
    const medianMs = median(costs.map(({ ms }) => ms));
    return costs.find(({ ms }) => ms === medianMs) as Cost;
  }

  const measured: Measured[] = [];
  for (const task of TASKS.filter(({ server, asks }) => only.test(`${server}: ${asks}`))) {
    measured.push({ task, plus: (await measure(task, "plus")) as Cost, core: await measure(task, "core") });
  }
  if (measured.length === 0) return { sections: [], targets: [] };
  const rows = measured.map(({ task, plus, core }) => [
    `${task.server}: ${task.asks}${task.movesMoney ? " †" : ""}`,
    ...cellsOf(plus),
    ...cellsOf(core),
  ]);
  const headers = ["Task", "Calls", "Tokens", "Requests", "ms", ...COLUMNS.map((name) => `\`core\` ${name}`)];
  return { sections: [section("Whole tasks", headers, rows)], targets: targetsOf(measured) };
};

function cellsOf(cost: Cost | string): string[] {
  if (typeof cost === "string") return [`cannot: ${cost}`, "–", "–", "–"];
  return [cost.calls, cost.tokens, cost.requests, cost.ms].map((value) => figure(value));
}

function targetsOf(measured: Measured[]): Target[] {
  const questions = measured.filter(({ task }) => !task.movesMoney);
  const most = (["calls", "tokens"] as const).map((name) => {
    const worst = Math.max(0, ...questions.map(({ plus }) => plus[name]));
    const target = `at most ${figure(TASK_LIMITS[name])}`;
    return {
      measure: `The most ${name} for a question`,
      target,
      measured: figure(worst),
      holds: worst <= TASK_LIMITS[name],
    };
  });
  if (measured.length < TASKS.length) return most;
  const ratios = [timesFewer(measured, "tokens"), timesFewer(measured, "textTokens")] as const;
  const fewer = {
    measure: "Tokens for all tasks against `core`",
    target: `${TASK_LIMITS.timesFewerTokens}× fewer`,
    measured: `${figure(ratios[0], 1)}× fewer (text alone: ${figure(ratios[1], 1)}×)`,
    holds: Math.min(...ratios) >= TASK_LIMITS.timesFewerTokens,
  };
  return [...most, fewer];
}
