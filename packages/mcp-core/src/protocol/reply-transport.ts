import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import type { HttpPost } from "./http-post.ts";

const CONTENT_TYPES = { json: "application/json", sse: "text/event-stream" };
const serialisedToolLists = new WeakMap<object, string>();

/**
 * Carries the answers to one POST. They leave as one string, which costs far less than a stream; a stream opens only
 * when there is progress to report first.
 */
export class ReplyTransport implements Transport {
  onmessage?: Transport["onmessage"];
  readonly response: Promise<Response>;
  readonly #post: HttpPost;
  readonly #headers: Record<string, string>;
  readonly #answers: string[] = [];
  #unanswered: number;
  #respond!: (response: Response) => void;
  #stream: ReadableStreamDefaultController<Uint8Array> | "abandoned" | undefined;

  constructor(post: HttpPost, requestCount: number, headers: Record<string, string>) {
    this.#post = post;
    this.#unanswered = requestCount;
    this.#headers = headers;
    this.response = new Promise((resolve) => {
      this.#respond = resolve;
    });
  }

  async start(): Promise<void> {}
  async close(): Promise<void> {}

  async send(message: JSONRPCMessage): Promise<void> {
    if (this.#unanswered === 0) return;
    if ("method" in message) {
      if (this.#post.acceptsStream) this.#write(JSON.stringify(message));
      return;
    }
    this.#answers.push(serialise(message));
    if (--this.#unanswered > 0) return;

    if (this.#stream) {
      for (const answer of this.#answers) this.#write(answer);
      if (this.#stream !== "abandoned") this.#stream.close();
    } else if (this.#post.replyType === "sse") {
      this.#reply(this.#answers.map(frame).join(""), "sse");
    } else {
      this.#reply(Array.isArray(this.#post.body) ? `[${this.#answers.join()}]` : (this.#answers[0] as string), "json");
    }
  }

  #write(json: string): void {
    if (!this.#stream) {
      const stream = new ReadableStream<Uint8Array>({
        start: (controller) => {
          this.#stream = controller;
        },
        cancel: () => {
          this.#stream = "abandoned";
        },
      });
      this.#headers["x-accel-buffering"] = "no";
      this.#reply(stream, "sse");
    }
    if (this.#stream !== "abandoned") this.#stream?.enqueue(Buffer.from(frame(json)));
  }

  #reply(body: string | ReadableStream, type: "json" | "sse"): void {
    const headers = { "content-type": CONTENT_TYPES[type], "cache-control": "no-store", ...this.#headers };
    this.#respond(new Response(body, { headers }));
  }
}

const frame = (json: string): string => `event: message\ndata: ${json}\n\n`;

/** A tool list is large and is the same object each time, so it is serialised once. */
function serialise(message: JSONRPCMessage): string {
  if (!("result" in message && "tools" in message.result)) return JSON.stringify(message);
  const result = serialisedToolLists.get(message.result) ?? JSON.stringify(message.result);
  serialisedToolLists.set(message.result, result);
  return `{"result":${result},"jsonrpc":"2.0","id":${JSON.stringify(message.id)}}`;
}
