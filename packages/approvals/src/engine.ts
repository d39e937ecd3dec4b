import { createDraftGate, type DraftGate } from "@fintech-mcp/draft-gate";
import type { App, Caller, Runtime } from "@fintech-mcp/mcp-core";
import { createSealer, DEFAULT_PORT, type GateContext, gateStore, type Sealer } from "@fintech-mcp/mcp-core/attempts";
import type { ApprovalOptions, ApprovalSettings } from "./options.ts";
import type { PolicyFile } from "./policy/policy-file.ts";

/** What one process's approvals share. Its records are in the gate's store, so that one step can cover both. */
export interface Engine {
  app: App<GateContext>;
  runtime: Runtime<ApprovalSettings>;
  options: ApprovalOptions;
  file: PolicyFile | undefined;
  gate: DraftGate<unknown>;
  sealer: Sealer;
  /** Of the approver's pages. */
  origin: string;
}

export function openEngine(
  app: App<GateContext>,
  runtime: Runtime<ApprovalSettings>,
  options: ApprovalOptions,
): Engine {
  const { POLICY_FILE: file, PUBLIC_URL, PORT = app.defaultPort ?? DEFAULT_PORT } = runtime.settings;
  // On stdio and in a command, the pages are those of an HTTP server with the same settings.
  const url = new URL(runtime.publicUrl ?? PUBLIC_URL ?? `http://localhost:${PORT}`);
  // A passkey needs a host name.
  if (url.hostname === "127.0.0.1" || url.hostname === "[::1]") url.hostname = "localhost";
  const gate = createDraftGate({ store: gateStore(runtime) });
  return { app, runtime, options, file, gate, sealer: createSealer(runtime), origin: url.origin };
}

/** By the overseer that each call carries, which is how a tool finds its runtime's engine. */
export const engines = new WeakMap<object, Engine>();
export const engineIn = ({ call }: GateContext): Engine => engines.get(call.overseer as object) as Engine;

export const linkTo = ({ origin }: Engine, id: string): string => `${origin}/approvals/${id}`;

/** With no policy file, a live caller with no person behind its credential cannot write. */
export function lacksPolicy({ file, runtime }: Engine, caller: Caller): boolean {
  return !file && runtime.mode === "live" && Boolean(caller.isMachine);
}
