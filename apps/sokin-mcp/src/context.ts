import type { Call, Runtime } from "@fintech-mcp/mcp-core";
import type { SokinSettings } from "./config.ts";
import { type Connection, createAccountFacts } from "./provider/connection.ts";
import { createPayeeChanges, type PayeeChanges } from "./tools/beneficiaries/payee-changes.ts";

/** What a process makes once and every call shares. */
interface Services extends Pick<Runtime<SokinSettings>, "settings" | "publicUrl"> {
  accountFacts: Connection["accountFacts"];
  payeeChanges: PayeeChanges;
}

/** The second argument of every tool's `run`, and the first of every provider function. */
export interface SokinContext extends Call, Services {}

export function startContext(runtime: Runtime<SokinSettings>): (call: Call) => SokinContext {
  const services: Services = {
    settings: runtime.settings,
    publicUrl: runtime.publicUrl,
    accountFacts: createAccountFacts(),
    payeeChanges: createPayeeChanges(runtime.records),
  };
  return (call) => ({ ...call, ...services });
}
