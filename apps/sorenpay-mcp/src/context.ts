import type { Call, Runtime } from "@fintech-mcp/mcp-core";
import {
  type Continuations,
  openContinuations,
  periodSummarizer,
  type StatementStore,
  type SummarizePeriod,
} from "@fintech-mcp/mcp-core/period";
import { statementFiles } from "./statement-files.ts";

/** What a tool is given for one call. */
export interface SorenPayContext extends Pick<Call, "request" | "hasTool"> {
  call: Call;
  /** Epoch milliseconds. */
  now(): number;
  caller: Call["caller"];
  summarizePeriod: SummarizePeriod;
  continuations: Continuations;
  statements: StatementStore;
}

export function startContext(runtime: Runtime): (call: Call) => SorenPayContext {
  const summarizerFor = periodSummarizer(runtime);
  const continuations = openContinuations(runtime);
  const statements = statementFiles.open(runtime);
  return (call) => ({
    call,
    request: call.request,
    hasTool: call.hasTool,
    now: Date.now,
    caller: call.caller,
    summarizePeriod: summarizerFor(call),
    continuations,
    statements,
  });
}
