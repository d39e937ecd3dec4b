import type { Call, Mode, Runtime } from "@fintech-mcp/mcp-core";
import { gateStore } from "@fintech-mcp/mcp-core/attempts";
import {
  type Continuations,
  openContinuations,
  periodSummarizer,
  type StatementStore,
  type SummarizePeriod,
} from "@fintech-mcp/mcp-core/period";
import { openUploads, type Uploads } from "@fintech-mcp/mcp-core/uploads";
import { satchelFor } from "./provider/satchel.ts";
import { statementFiles } from "./statement-files.ts";
import type { TransferContext } from "./transfers/context.ts";

/** A tool reads through `satchel`, which redacts. The linter keeps the routes from it, so it cannot go round that. */
export interface SatchelContext extends TransferContext, Pick<Call, "hasTool"> {
  mode: Mode;
  caller: Call["caller"];
  summarizePeriod: SummarizePeriod;
  continuations: Continuations;
  statements: StatementStore;
  uploads: Uploads;
  client: Call["client"];
}

export function startContext(runtime: Runtime): (call: Call) => SatchelContext {
  const summarizerFor = periodSummarizer(runtime);
  const continuations = openContinuations(runtime);
  const uploads = openUploads(runtime);
  const statements = statementFiles.open(runtime);
  const store = gateStore(runtime);
  return (call) => ({
    satchel: satchelFor(call),
    mode: call.mode,
    call,
    store,
    hasTool: call.hasTool,
    caller: call.caller,
    summarizePeriod: summarizerFor(call),
    continuations,
    statements,
    uploads,
    client: call.client,
  });
}
