import type { Call } from "@fintech-mcp/mcp-core";
import type { CodedWrites, GateContext } from "@fintech-mcp/mcp-core/attempts";
import type { CodeAnswers } from "../provider/code-answers.ts";
import type { Remembered } from "../provider/connection.ts";
import type { PayeeChanges } from "./payee-changes.ts";
import type { PayeeWatch } from "./payee-watch.ts";

export interface PayeeContext extends Call, GateContext, Remembered {
  settings: { OTP_HEADER: string; OTP_ANSWERS: CodeAnswers };
  payeeChanges: PayeeChanges;
  payeeWatch: PayeeWatch;
  payeeWrites: CodedWrites;
}
