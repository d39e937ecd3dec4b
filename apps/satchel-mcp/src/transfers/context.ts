import type { GateContext } from "@fintech-mcp/mcp-core/attempts";
import type { Satchel } from "../provider/satchel.ts";

export interface TransferContext extends GateContext {
  satchel: Satchel;
}
