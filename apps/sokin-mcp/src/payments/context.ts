import type { Runtime } from "@fintech-mcp/mcp-core";
import type { CallBudget } from "@fintech-mcp/mcp-core/attempts";
import type { Histories } from "../history/histories.ts";
import type { PayeeContext } from "../payees/context.ts";
import type { LookBack } from "./look-back.ts";

/** What payments, conversions and batches need of a tool's context. */
export interface PaymentContext extends PayeeContext, Pick<Runtime, "secrets"> {
  histories: Histories;
  /** One search of an account that the rows of a batch share. */
  lookBack?: LookBack;
}

/** How one call works through the rows of a batch. */
export type Budget = CallBudget<PaymentContext>;
