import { type Drafts, type GateContext, openDrafts } from "@fintech-mcp/mcp-core/attempts";
import type { Satchel, Transfer } from "../provider/satchel.ts";
import { describeDraft } from "./transfer-draft.ts";

export interface TransferContext extends GateContext {
  satchel: Satchel;
}

export const draftsOf = (context: TransferContext): Drafts<Transfer> => openDrafts(context, describeDraft);
