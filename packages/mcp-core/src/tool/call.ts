import type { Logger } from "pino";
import type { AuditEvent } from "../audit/event.ts";
import type { Caller } from "../auth/caller.ts";
import type { Deadline } from "../limits/deadline.ts";
import type { Lane } from "../limits/lanes.ts";
import type { Overseer } from "../policy/overseer.ts";
import type { Policy } from "../policy/policy.ts";
import type { Mode } from "../process/mode.ts";
import type { ProviderRequest } from "../provider/provider.ts";
import { type Declaration, NOTHING_DECLARED } from "../session/declaration.ts";

/** What a transport knows of one request. */
export interface Exchange {
  caller: Caller;
  /** In epoch milliseconds, where time may have passed since, as it does while a key is checked. */
  receivedAt?: number;
  /** An HTTP request header; `undefined` on stdio. */
  header(name: string): string | undefined;
  /** What the client declared. It may cost a store read, so ask only when it matters. */
  client(): Promise<Declaration>;
  /** Aborts when the client cancels or leaves. For long reads only: a write must run to its end. */
  signal(): AbortSignal;
  /** Reports progress, if the client asked for it. `progress` must rise from call to call. */
  progress(update: { progress: number; total?: number; message?: string }): void;
  /** Gives a string whose place `text` takes as the reply goes out. Only over HTTP, while a resource is read. */
  standIn?: ((text: ReadableStream<Uint8Array>) => string) | undefined;
}

/** For work that a caller did not start through MCP. */
export function exchangeWithoutClient(caller: Caller): Exchange {
  const { signal } = new AbortController();
  return { caller, header: () => undefined, client: async () => NOTHING_DECLARED, signal: () => signal, progress() {} };
}

/** One call of a tool. An app builds its tools' context from this. */
export interface Call extends Exchange {
  mode: Mode;
  /** The request's `_meta`. */
  meta: Record<string, unknown> | undefined;
  /** Give a walk or a wait its time from here. */
  deadline: Deadline;
  lane: Lane;
  /** The provider's API, as this caller. It makes no request after the deadline, or once the call has been answered. */
  request: ProviderRequest;
  /** The app's, for the write path. */
  policy?: Policy;
  /** Limits and approval, where the app has plugged them in. */
  overseer?: Overseer<{ call: Call }>;
  /** Whether this caller can use a tool. Ask before a text names one that may be off. */
  hasTool(name: string): boolean;
  /** Adds to the audit trail under this caller's name. */
  audit(event: Omit<AuditEvent, "userId" | "clientId">): void;
  /** Its lines carry the request's id. */
  log: Logger;
}
