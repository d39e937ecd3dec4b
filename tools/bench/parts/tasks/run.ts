import { deepStrictEqual } from "node:assert";
import { join } from "node:path";
import type { App } from "@fintech-mcp/mcp-core";
import { connect, serveSandbox, simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { cliOf } from "../../../confined/server.ts";
import { scoped } from "../../harness/scope.ts";
import { tokensIn } from "../catalogue.ts";
import { satchelTasks } from "./satchel.ts";
import { sokinTasks } from "./sokin.ts";
import { sorenPayTasks } from "./sorenpay.ts";
import type { Call, Periods, Provider, Task } from "./task.ts";

export const TASK_LIMITS = { calls: 2, tokens: 2000, timesFewerTokens: 10 };

export type ServerTask = Task & { server: string };

export const TASKS = Object.entries({ Sokin: sokinTasks, SorenPay: sorenPayTasks, Satchel: satchelTasks }).flatMap(
  ([server, tasks]) => tasks.map((task): ServerTask => ({ ...task, server })),
);

export interface Cost {
  calls: number;
  /** Of each result's text or its structured data, whichever is longer, since a host may show a model either. */
  tokens: number;
  textTokens: number;
  requests: number;
  ms: number;
}

/** Does a task on a new server and simulator, so that nothing is remembered. It throws at a wrong answer. */
export function costOf(
  task: ServerTask,
  toolset: "plus" | "core",
  periods: Periods,
  latencyMs = 0,
): Promise<Cost | string> {
  return scoped(async (keep) => {
    const { app }: { app: App } = await import(join(cliOf(`${task.server.toLowerCase()}-mcp`), "../../src/app.ts"));
    const server = keep(await serveSandbox(app, { TOOLSETS: toolset === "core" ? "core" : "core,plus" }));
    const provider = providerAt(server.providerUrl, app.sandbox?.users.owner.credential as string);
    const request = await task.request(provider, periods);
    const script = request[toolset];
    if (typeof script === "string") return script;

    const client = keep(await connect(server.url));
    const results: Record<"text" | "data", string>[] = [];
    const call: Call = async (name, args) => {
      const { content, data, isError, text } = await client.call(name, args);
      if (isError) throw new Error(`${name} failed in “${task.asks}”: ${text}`);
      const blocks = content.map((block) => (block.type === "text" ? block.text : JSON.stringify(block)));
      results.push({ text: blocks.join("\n"), data: JSON.stringify(data) });
      return data;
    };
    await provider.clearRequests();
    if (latencyMs > 0) await provider.fault({ delayMs: latencyMs, times: null });
    const startedAt = performance.now();
    const answer = await script(call);
    const ms = performance.now() - startedAt;
    await provider.clearFaults();
    const requests = await provider.requests();

    const truth = await request.truth();
    const wrong = `With ${toolset}, “${task.asks}” gave ${JSON.stringify(answer)}, and the ledger ${JSON.stringify(truth)}`;
    deepStrictEqual(answer, truth, wrong);
    const sizes = results.map(({ text, data }) => ({ text: tokensIn(text), data: tokensIn(data) }));
    return {
      calls: results.length,
      tokens: sizes.reduce((total, { text, data }) => total + Math.max(text, data), 0),
      textTokens: sizes.reduce((total, { text }) => total + text, 0),
      requests: requests.length,
      ms,
    };
  });
}

/** Over the tasks that both toolsets can do. */
export function timesFewer(costs: { plus: Cost; core: Cost | string }[], measure: "tokens" | "textTokens"): number {
  const shared = costs.flatMap(({ plus, core }) => (typeof core === "string" ? [] : { plus, core }));
  const totalOf = (toolset: "plus" | "core"): number =>
    shared.reduce((total, each) => total + each[toolset][measure], 0);
  return totalOf("core") / totalOf("plus");
}

function providerAt(url: string, credential: string): Provider {
  return {
    ...simulatorControls(url),
    async read(path) {
      const headers = { authorization: `Bearer ${credential}`, "x-api-version": "2026-09-01" };
      const response = await fetch(new URL(path, url), { headers });
      if (!response.ok) throw new Error(`GET ${path}: ${response.status} ${await response.text()}`);
      return response.json();
    },
  };
}
