import type { Call } from "@fintech-mcp/mcp-core";
import type { CodedWrites, GateContext } from "@fintech-mcp/mcp-core/attempts";
import type { SokinSettings } from "../config.ts";
import type { Remembered } from "../provider/connection.ts";
import type { PayeeChanges } from "./payee-changes.ts";
import type { PayeeWatch } from "./payee-watch.ts";

export interface PayeeContext extends Call, GateContext, Remembered {
  settings: SokinSettings;
  payeeChanges: PayeeChanges;
  payeeWatch: PayeeWatch;
  payeeWrites: CodedWrites;
}
