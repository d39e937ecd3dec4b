import { createDraftGate, type DraftGate } from "@fintech-mcp/draft-gate";
import type { Call, Mode, Runtime } from "@fintech-mcp/mcp-core";
import { auditGate, gateStore } from "@fintech-mcp/mcp-core/attempts";
import { periodSummarizer, type SummarizePeriod } from "@fintech-mcp/mcp-core/period";
import { type Satchel, satchelFor, type Transfer } from "./provider/satchel.ts";
import { describeDraft } from "./transfers/transfer-draft.ts";

/** It leaves out the call's raw `request`, so that no tool can reach the provider around the redaction. */
export interface SatchelContext extends Pick<Call, "hasTool" | "log"> {
  satchel: Satchel;
  mode: Mode;
  userId: string;
  summarizePeriod: SummarizePeriod;
  gate(): DraftGate<Transfer>;
}

export function startContext(runtime: Runtime): (call: Call) => SatchelContext {
  const summarizerFor = periodSummarizer(runtime);
  const store = gateStore(runtime);
  return (call) => ({
    satchel: satchelFor(call),
    mode: call.mode,
    userId: call.caller.userId,
    hasTool: call.hasTool,
    log: call.log,
    summarizePeriod: summarizerFor(call),
    gate: () => createDraftGate({ store, providerDedupes: false, onEvent: auditGate(call, describeDraft) }),
  });
}
