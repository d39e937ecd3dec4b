import type { Store } from "@fintech-mcp/draft-gate/store";
import type { Call, Runtime } from "@fintech-mcp/mcp-core";
import { gateStore } from "@fintech-mcp/mcp-core/attempts";
import type { FileStore } from "@fintech-mcp/mcp-core/downloads";
import { periodSummarizer, type SummarizePeriod } from "@fintech-mcp/mcp-core/period";
import type { SokinSettings } from "./config.ts";
import { type OtpGateFor, startOtpGate } from "./payees/otp-gate.ts";
import { createPayeeChanges, type PayeeChanges } from "./payees/payee-changes.ts";
import { createPastInstructions, type PastInstructions } from "./payments/look-back.ts";
import { createRemembered, type Remembered } from "./provider/connection.ts";
import { statementFiles } from "./reports/statement-files.ts";

/** What a process makes once and every call shares. */
interface Services extends Remembered, Pick<Runtime<SokinSettings>, "settings" | "publicUrl" | "secrets"> {
  statements: FileStore;
  payeeChanges: PayeeChanges;
  otpGate: OtpGateFor;
  gateStore: Store;
  pastInstructions: PastInstructions;
}

/** The second argument of every tool's `run`, and the first of every provider function. */
export interface SokinContext extends Call, Services {
  summarizePeriod: SummarizePeriod;
}

export function startContext(runtime: Runtime<SokinSettings>): (call: Call) => SokinContext {
  const store = gateStore(runtime);
  const services: Services = {
    settings: runtime.settings,
    publicUrl: runtime.publicUrl,
    statements: statementFiles.open(runtime),
    ...createRemembered(),
    payeeChanges: createPayeeChanges(runtime.records),
    otpGate: startOtpGate(runtime, store),
    secrets: runtime.secrets,
    gateStore: store,
    pastInstructions: createPastInstructions(),
  };
  const summarizerFor = periodSummarizer(runtime);
  // Each call is a new object, and adding to it is several times quicker than spreading it.
  return (call) => Object.assign(call, services, { summarizePeriod: summarizerFor(call) });
}
