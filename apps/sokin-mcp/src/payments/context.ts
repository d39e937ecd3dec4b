import type { Call, Runtime } from "@fintech-mcp/mcp-core";
import type { GateContext } from "@fintech-mcp/mcp-core/attempts";
import type { Histories } from "../history/histories.ts";
import type { PayeeChanges } from "../payees/payee-changes.ts";
import type { PayeeWatch } from "../payees/payee-watch.ts";
import type { Remembered } from "../provider/connection.ts";
import type { LookBack } from "./look-back.ts";

/** What payments, conversions and batches need of a tool's context. */
export interface PaymentContext extends Call, GateContext, Remembered, Pick<Runtime, "secrets"> {
  settings: {
    MAX_PENDING_DRAFTS: number;
    REPEAT_MIN_AGE_DAYS: number;
    FX_CURRENCIES?: string[];
  };
  payeeChanges: PayeeChanges;
  payeeWatch: PayeeWatch;
  histories: Histories;
  /** One search of an account that the rows of a batch share. */
  lookBack?: LookBack;
}
