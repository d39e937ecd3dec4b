import type { Exchange } from "../tool/call.ts";

/** What the server needs of a reply that is under way. Node's `ServerResponse` is one. */
export interface Outgoing {
  readonly statusCode: number;
  readonly closed: boolean;
  setHeader(name: string, value: string): unknown;
  /** The reply has ended, or its client has left. */
  once(event: "close", listener: () => void): unknown;
}

/** One authenticated POST to an MCP endpoint, with its JSON parsed. */
export interface HttpPost extends Pick<Exchange, "caller" | "receivedAt" | "header" | "standIn"> {
  body: unknown;
  /** The type of a reply that needs no stream. */
  replyType: "json" | "sse";
  acceptsStream: boolean;
  request: Request;
  outgoing: Outgoing;
}

/** One request of a POST, from what its era's SDK knows. The signal is made only if it is asked for, and then once. */
export function exchangeOver(
  { caller, receivedAt, header, standIn }: HttpPost,
  { client, progress, signal: makeSignal }: Pick<Exchange, "client" | "progress" | "signal">,
): Exchange {
  let signal: AbortSignal | undefined;
  return { caller, receivedAt, header, standIn, client, progress, signal: () => (signal ??= makeSignal()) };
}

/** Made once: every signal aborts when its reply ends, and a new reason would capture a stack each time. */
const REQUEST_OVER = new DOMException("The request is over", "AbortError");

/** A signal that aborts when the reply ends or its client leaves, and a way to abort it sooner. */
export function untilClosed(outgoing: Outgoing): { signal: AbortSignal; abort(): void } {
  const controller = new AbortController();
  const abort = (): void => controller.abort(REQUEST_OVER);
  if (outgoing.closed) abort();
  else outgoing.once("close", abort);
  return { signal: controller.signal, abort };
}

/** Picks a type that the client takes. One that names neither gets JSON, which is more use to it than a 406. */
export function negotiate(accept = "", prefer: "json" | "sse" = "json"): Pick<HttpPost, "replyType" | "acceptsStream"> {
  const acceptsStream = accept.includes("text/event-stream");
  const asStream = acceptsStream && (prefer === "sse" || !accept.includes("application/json"));
  return { replyType: asStream ? "sse" : "json", acceptsStream };
}

/** A refusal of the whole POST, in the form that the SDKs' own transports use. */
export function httpRefusal(status: number, code: number, message: string, headers?: Record<string, string>): Response {
  return new Response(JSON.stringify({ jsonrpc: "2.0", error: { code, message }, id: null }), {
    status,
    headers: { "content-type": "application/json", ...headers },
  });
}
