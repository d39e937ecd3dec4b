import type { Call, Runtime } from "@fintech-mcp/mcp-core";
import { type GateContext, gateStore } from "@fintech-mcp/mcp-core/attempts";
import {
  type Continuations,
  openContinuations,
  periodSummarizer,
  type StatementStore,
  type SummarizePeriod,
} from "@fintech-mcp/mcp-core/period";
import { openUploads, type Uploads } from "@fintech-mcp/mcp-core/uploads";
import { withRefusals } from "./provider/refusals.ts";
import { statementFiles } from "./statement-files.ts";

/** What a tool is given for one call. */
export interface SorenPayContext extends GateContext, Pick<Call, "request" | "hasTool"> {
  /** Epoch milliseconds. */
  now(): number;
  caller: Call["caller"];
  summarizePeriod: SummarizePeriod;
  continuations: Continuations;
  statements: StatementStore;
  uploads: Uploads;
  client: Call["client"];
}

export function startContext(runtime: Runtime): (call: Call) => SorenPayContext {
  const summarizerFor = periodSummarizer(runtime);
  const continuations = openContinuations(runtime);
  const uploads = openUploads(runtime);
  const statements = statementFiles.open(runtime);
  const store = gateStore(runtime);
  return (call) => ({
    call: { ...call, request: withRefusals(call.request) },
    store,
    request: call.request,
    hasTool: call.hasTool,
    now: Date.now,
    caller: call.caller,
    summarizePeriod: summarizerFor(call),
    continuations,
    statements,
    uploads,
    client: call.client,
  });
}
