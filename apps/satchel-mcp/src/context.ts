import type { Call, Mode, Runtime } from "@fintech-mcp/mcp-core";
import { periodSummarizer, type SummarizePeriod } from "@fintech-mcp/mcp-core/period";
import { type Satchel, satchelFor } from "./provider/satchel.ts";

/** It leaves out the call's raw `request`, so that no tool can reach the provider around the redaction. */
export interface Context {
  satchel: Satchel;
  mode: Mode;
  hasTool: Call["hasTool"];
  summarizePeriod: SummarizePeriod;
}

export function startContext(runtime: Runtime): (call: Call) => Context {
  const summarizerFor = periodSummarizer(runtime);
  return (call) => ({
    satchel: satchelFor(call),
    mode: call.mode,
    hasTool: call.hasTool,
    summarizePeriod: summarizerFor(call),
  });
}
