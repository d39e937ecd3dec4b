import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { unhurried } from "../process/log-output.ts";
import { issuesText, parseArguments } from "./arguments.ts";
import type { Call } from "./call.ts";
import type { Tool, ToolResult } from "./define-tool.ts";
import type { Dialect, Failure } from "./dialect.ts";
import { failureOf, failureOfMissed } from "./failures.ts";
import { noticeOf } from "./for-people.ts";
import { RpcError } from "./tool-error.ts";
import type { ToolRuntime } from "./tool-runtime.ts";
import type { ToolTable } from "./tool-table.ts";
import { inTurn } from "./turn.ts";
import { inline, labelQuotes } from "./untrusted-text.ts";

const SAMPLE_NOTICE = "Sandbox mode: this is sample data, not real money.";
const NOT_DURABLE: Failure = {
  kind: "tool-off",
  text: "Error: this server cannot keep records safely at the moment, so this call did nothing. Tell its operator.",
};

export interface WireResult {
  content: object[];
  structuredContent?: Record<string, unknown>;
  isError: boolean;
  _meta?: Record<string, unknown>;
}

type Pipeline = (name: string, args: Record<string, unknown> | undefined, call: Call) => Promise<WireResult>;

/** The one path of every tool call, on every transport: scope, normalise, validate, wait for a turn, run, render. */
export function createPipeline(options: {
  table: ToolTable;
  dialect: Dialect;
  runtime: ToolRuntime;
  providerName: string;
  /** Runs a tool in the context that its app makes of the call. */
  runTool(tool: Tool, args: unknown, call: Call): Promise<ToolResult>;
}): Pipeline {
  const { table, dialect, runtime } = options;

  async function run(tool: Tool, given: Record<string, unknown>, call: Call): Promise<WireResult | Failure> {
    const refusal = table.refusal(tool, call.caller);
    if (refusal) return refusal;
    try {
      const parsed = parseArguments(tool, given, !dialect.strictTypes);
      if (!parsed.ok) {
        const text = `Error: invalid arguments for ${tool.name}: ${issuesText(parsed.issues)}.`;
        return { kind: "invalid-arguments", issues: parsed.issues, text };
      }
      const result = await inTurn(call, tool.name, given, async () =>
        tool.writes && runtime.durability?.holds() === false ? undefined : options.runTool(tool, parsed.args, call),
      );
      if (typeof result === "string") return failureOfMissed(result, tool);
      return result ? render(tool, result) : NOT_DURABLE;
    } catch (error) {
      const failure = failureOf(error, tool, dialect, options.providerName);
      if (failure.kind === "internal") call.log.error({ err: error, tool: tool.name }, "tool failed");
      if (failure.kind === "provider") call.log.warn({ problem: failure.error.message }, "provider call failed");
      return failure;
    }
  }

  function render(tool: Tool, result: ToolResult): WireResult {
    // A tool that never asks the provider shows nothing of a third party's, and no sample data.
    const fromProvider = tool.annotations.openWorldHint;
    const isSample = fromProvider && runtime.mode === "sandbox";
    const text = fromProvider ? labelQuotes(result.text) : result.text;
    const content: object[] = [{ type: "text", text: isSample ? `${text}\n\n${SAMPLE_NOTICE}` : text }];
    if (dialect.extraContent) content.push(...dialect.extraContent(result));
    for (const link of result.links ?? []) content.push({ type: "resource_link", ...link });
    if (!result.data || dialect.unstructured) return { content, isError: false };
    const structuredContent = isSample ? { ...result.data, sampleData: true } : result.data;
    return { content, structuredContent, isError: false };
  }

  return async (name, args, call) => {
    const startedAt = performance.now();
    const tool = table.find(name);
    const outcome: WireResult | Failure = tool
      ? await run(tool, args ?? {}, call)
      : { kind: "unknown-tool", text: `Unknown tool: ${inline(name.slice(0, 100))}` };
    const failed = "kind" in outcome;
    const kind = failed ? outcome.kind : "ok";
    const ms = performance.now() - startedAt;
    runtime.metrics.toolCall(tool?.name ?? "", kind, ms);
    const line = { tool: tool?.name, outcome: kind, user: call.caller.userId, ms: Math.round(ms) };
    unhurried(() => call.log.info(line, "call"));
    if (!failed) return outcome;
    if (tool?.writes) {
      // Any other text may repeat an argument, such as an account number or a code.
      const shown = kind === "tool-off" || kind === "missing-scope" ? outcome.text : undefined;
      call.audit({ action: "tool.error", outcome: kind, subject: tool.name, shown });
    }

    const rpcError = dialect.rpcError?.(outcome);
    if (rpcError) throw rpcError;
    if (outcome.kind === "unknown-tool") throw new RpcError(ErrorCode.InvalidParams, outcome.text);
    // Clients check `structuredContent` against the output schema even on an error, so a card reads `_meta`.
    const _meta = { "fintech-mcp/error": noticeOf(outcome, options.providerName) };
    return { content: [{ type: "text", text: labelQuotes(outcome.text) }], isError: true, _meta };
  };
}
