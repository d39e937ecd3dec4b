import type { Call, Runtime } from "@fintech-mcp/mcp-core";
import { type GateContext, gateStore } from "@fintech-mcp/mcp-core/attempts";
import { type BooksContext, defineBookkeeping } from "@fintech-mcp/mcp-core/period";
import { withRefusals } from "./provider/refusals.ts";

export const bookkeeping = defineBookkeeping({ name: "sorenpay-mcp", title: "SorenPay (unofficial)" });

/** What a tool is given for one call. */
export interface SorenPayContext extends GateContext, BooksContext, Pick<Call, "request"> {}

export function startContext(runtime: Runtime): (call: Call) => SorenPayContext {
  const booksFor = bookkeeping.start(runtime);
  const store = gateStore(runtime);
  return (call) => ({
    call: { ...call, request: withRefusals(call.request) },
    store,
    request: call.request,
    ...booksFor(call),
  });
}
