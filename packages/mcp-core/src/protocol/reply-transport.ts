import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import type { HttpPost } from "./http-post.ts";
import { type Answer, frame, replyHeaders, wholeReply } from "./whole-reply.ts";

/** Carries the answers to one POST. A stream opens only when there is progress to report first. */
export class ReplyTransport implements Transport {
  onmessage?: Transport["onmessage"];
  readonly response: Promise<Response>;
  readonly #post: HttpPost;
  readonly #headers: Record<string, string>;
  readonly #answers: Answer[] = [];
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
      if (this.#post.acceptsStream) this.#write(message);
      return;
    }
    this.#answers.push(message as Answer);
    if (--this.#unanswered > 0) return;

    if (!this.#stream) return this.#respond(wholeReply(this.#post, this.#answers, this.#headers));
    for (const answer of this.#answers) this.#write(answer);
    if (this.#stream !== "abandoned") this.#stream.close();
  }

  #write(message: object): void {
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
      this.#respond(new Response(stream, { headers: replyHeaders("sse", this.#headers) }));
    }
    if (this.#stream !== "abandoned") this.#stream?.enqueue(Buffer.from(frame(message)));
  }
}
