import { EventEmitter } from "node:events";
import type { Outgoing } from "../protocol/http-post.ts";
import { isSpliced } from "./streamed-texts.ts";

/** The reply to a `Request`. It closes when its response is whole, its stream has ended or its client has left. */
export class FetchReply extends EventEmitter implements Outgoing {
  statusCode = 200;
  closed = false;
  readonly #headers = new Map<string, string>();
  readonly #signal: AbortSignal;

  constructor(signal: AbortSignal) {
    super();
    // Each message of a batch may listen.
    this.setMaxListeners(0);
    this.#signal = signal;
    signal.addEventListener("abort", this.close);
    if (signal.aborted) queueMicrotask(this.close);
  }

  readonly close = (): void => {
    this.#signal.removeEventListener("abort", this.close);
    this.closed = true;
    this.emit("close");
  };

  setHeader(name: string, value: string): void {
    // The connection belongs to whoever owns the port.
    if (name !== "connection") this.#headers.set(name, value);
  }

  /** Gives the response to send, with the headers that were set on the way. */
  send({ status, headers, body }: Response): Response {
    this.statusCode = status;
    const init = { status, headers: new Headers(headers) };
    for (const [name, value] of this.#headers) if (!headers.has(name)) init.headers.set(name, value);
    if (!body || isSpliced(body) || headers.get("content-type") !== "text/event-stream") {
      this.close();
      return new Response(body, init);
    }
    // With no back-pressure, a client that never reads cannot hold up a shutdown.
    const { readable, writable } = new TransformStream({}, {}, { highWaterMark: Infinity });
    body.pipeTo(writable).then(this.close, this.close);
    return new Response(readable, init);
  }
}
