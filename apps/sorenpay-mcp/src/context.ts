import type { Call, Runtime } from "@fintech-mcp/mcp-core";
import { periodSummarizer, type SummarizePeriod } from "@fintech-mcp/mcp-core/period";

/** What a tool is given for one call. */
export interface SorenPayContext extends Pick<Call, "request" | "hasTool"> {
  call: Call;
  /** Epoch milliseconds. */
  now(): number;
  summarizePeriod: SummarizePeriod;
}

export function startContext(runtime: Runtime): (call: Call) => SorenPayContext {
  const summarizerFor = periodSummarizer(runtime);
  return (call) => ({
    call,
    request: call.request,
    hasTool: call.hasTool,
    now: Date.now,
    summarizePeriod: summarizerFor(call),
  });
}
