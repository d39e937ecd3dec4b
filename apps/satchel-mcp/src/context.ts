import type { Call, Runtime } from "@fintech-mcp/mcp-core";
import { type GateContext, gateStore } from "@fintech-mcp/mcp-core/attempts";
import { type BooksContext, defineBookkeeping } from "@fintech-mcp/mcp-core/period";
import { type Satchel, satchelFor } from "./provider/satchel.ts";

export const bookkeeping = defineBookkeeping({ name: "satchel-mcp", title: "Satchel (unofficial)" });

/** A tool reads through `satchel`, which redacts. The linter keeps the routes from it, so it cannot go round that. */
export interface SatchelContext extends GateContext, BooksContext, Pick<Call, "mode"> {
  satchel: Satchel;
}

export function startContext(runtime: Runtime): (call: Call) => SatchelContext {
  const booksFor = bookkeeping.start(runtime);
  const store = gateStore(runtime);
  return (call) => ({ satchel: satchelFor(call), mode: call.mode, call, store, ...booksFor(call) });
}
