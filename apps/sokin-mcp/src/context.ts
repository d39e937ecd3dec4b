import type { Call, Records, Runtime } from "@fintech-mcp/mcp-core";
import { codedWrites, gateStore } from "@fintech-mcp/mcp-core/attempts";
import type { FileStore } from "@fintech-mcp/mcp-core/downloads";
import { type BooksContext, defineBookkeeping } from "@fintech-mcp/mcp-core/period";
import type { SokinSettings } from "./config.ts";
import { createHistories } from "./history/histories.ts";
import { createPayeeChanges } from "./payees/payee-changes.ts";
import { createPayeeWatch } from "./payees/payee-watch.ts";
import type { PaymentContext } from "./payments/context.ts";
import { createRemembered } from "./provider/connection.ts";
import { adviceFiles } from "./reports/advice-files.ts";
import type { KeptNames, NamesContext } from "./reports/named-payees.ts";

export const bookkeeping = defineBookkeeping({ name: "sokin-mcp", title: "Sokin (unofficial)" });

/** The second argument of every tool's `run`, and the first of every provider function. */
export interface SokinContext
  extends PaymentContext,
    BooksContext,
    Pick<NamesContext, "keptNames">,
    Pick<Runtime, "publicUrl"> {
  cardResults: Records<Record<string, unknown>>;
  advices: FileStore;
}

export function startContext(runtime: Runtime<SokinSettings>): (call: Call) => SokinContext {
  const services = {
    settings: runtime.settings,
    publicUrl: runtime.publicUrl,
    cardResults: runtime.records<Record<string, unknown>>("card-result", 1),
    advices: adviceFiles.open(runtime),
    ...createRemembered(runtime),
    payeeWatch: createPayeeWatch(runtime),
    payeeChanges: createPayeeChanges(runtime.records),
    payeeWrites: codedWrites(runtime, "payee"),
    secrets: runtime.secrets,
    store: gateStore(runtime),
    keptNames: runtime.records<KeptNames>("payee-names", 1),
    histories: createHistories(runtime),
  };
  const booksFor = bookkeeping.start(runtime);
  // Each call is a new object, and adding to it is several times quicker than spreading it.
  return (call) => Object.assign(call, services, booksFor(call), { call });
}
