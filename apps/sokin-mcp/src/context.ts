import type { Call, Records, Runtime } from "@fintech-mcp/mcp-core";
import { codedWrites, gateStore } from "@fintech-mcp/mcp-core/attempts";
import type { FileStore } from "@fintech-mcp/mcp-core/downloads";
import {
  type Continuations,
  openContinuations,
  periodSummarizer,
  type StatementStore,
  type SummarizePeriod,
} from "@fintech-mcp/mcp-core/period";
import { openUploads, type Uploads } from "@fintech-mcp/mcp-core/uploads";
import type { SokinSettings } from "./config.ts";
import { createHistories } from "./history/histories.ts";
import type { PayeeContext } from "./payees/context.ts";
import { createPayeeChanges } from "./payees/payee-changes.ts";
import { createPayeeWatch } from "./payees/payee-watch.ts";
import type { PaymentContext } from "./payments/context.ts";
import { createRemembered } from "./provider/connection.ts";
import { adviceFiles } from "./reports/advice-files.ts";
import type { KeptNames, NamesContext } from "./reports/named-payees.ts";
import { statementFiles } from "./reports/statement-files.ts";

/** The second argument of every tool's `run`, and the first of every provider function. */
export interface SokinContext
  extends PaymentContext,
    PayeeContext,
    Pick<NamesContext, "keptNames">,
    Pick<Runtime, "publicUrl"> {
  settings: SokinSettings;
  cardResults: Records<Record<string, unknown>>;
  statements: StatementStore;
  continuations: Continuations;
  advices: FileStore;
  uploads: Uploads;
  summarizePeriod: SummarizePeriod;
}

export function startContext(runtime: Runtime<SokinSettings>): (call: Call) => SokinContext {
  const services = {
    settings: runtime.settings,
    publicUrl: runtime.publicUrl,
    cardResults: runtime.records<Record<string, unknown>>("card-result", 1),
    statements: statementFiles.open(runtime),
    continuations: openContinuations(runtime),
    advices: adviceFiles.open(runtime),
    uploads: openUploads(runtime),
    ...createRemembered(runtime),
    payeeWatch: createPayeeWatch(runtime),
    payeeChanges: createPayeeChanges(runtime.records),
    payeeWrites: codedWrites(runtime, "payee"),
    secrets: runtime.secrets,
    store: gateStore(runtime),
    keptNames: runtime.records<KeptNames>("payee-names", 1),
    histories: createHistories(runtime),
  };
  const summarizerFor = periodSummarizer(runtime);
  // Each call is a new object, and adding to it is several times quicker than spreading it.
  return (call) => Object.assign(call, services, { call, summarizePeriod: summarizerFor(call) });
}
