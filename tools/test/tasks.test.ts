import { expect, it } from "vitest";
import { costOf, TASK_LIMITS, TASKS, timesFewer } from "../bench/parts/tasks/run.ts";
import { periodsBefore } from "../bench/parts/tasks/task.ts";

const periods = periodsBefore(new Date());

it("answers each question in 2 calls and 2,000 tokens, and the set in a tenth of core's tokens", async () => {
  const costs = [];
  for (const task of TASKS) {
    const plus = await costOf(task, "plus", periods);
    costs.push({ plus, core: await costOf(task, "core", periods) });
    if (task.movesMoney) continue;
    expect.soft(plus.calls, task.asks).toBeLessThanOrEqual(TASK_LIMITS.calls);
    expect.soft(plus.tokens, task.asks).toBeLessThanOrEqual(TASK_LIMITS.tokens);
  }
  expect(costs).toHaveLength(20);
  for (const measure of ["tokens", "textTokens"]) {
    expect(timesFewer(costs, measure)).toBeGreaterThanOrEqual(TASK_LIMITS.timesFewerTokens);
  }
}, 300_000);

it("stops at an answer that the ledger does not bear out", async () => {
  const task = TASKS.find(({ asks }) => asks.includes("waiting for approval"));
  const wrong = { ...task, request: (...given) => ({ ...task.request(...given), plus: async () => ({ GBP: 1 }) }) };
  await expect(costOf(wrong, "plus", periods)).rejects.toThrow('gave {"GBP":1}, and the ledger {"GBP":104480}');
});
