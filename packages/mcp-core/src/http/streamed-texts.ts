import { randomUUID } from "node:crypto";
import { StringDecoder } from "node:string_decoder";
import { pacedStream } from "../process/paced-stream.ts";

const STAND_IN = /(streamed-text-[\da-f-]{36})/;
const spliced = new WeakSet<object>();

/**
 * The SDKs take a resource's text as one string, which for a long statement is copied into some 60 MB and held until
 * the client has read it. So they are given a stand-in, and the text takes its place as the reply goes out.
 */
export interface StreamedTexts {
  standIn(text: ReadableStream<Uint8Array>): string;
  splice(response: Response): Response;
}

/** Whether this is the body of a spliced reply, which ends by itself if its client does not read it. */
export const isSpliced = (body: object): boolean => spliced.has(body);

/** For the reply to one POST, if it reads a resource. */
export function streamedTexts(body: unknown, outgoing: unknown): StreamedTexts | undefined {
  const isRead = (message: unknown): boolean => (message as { method?: unknown } | null)?.method === "resources/read";
  if (!(Array.isArray(body) ? body.some(isRead) : isRead(body))) return undefined;
  const texts = new Map<string, ReadableStream<Uint8Array>>();

  /** Each SDK writes a message whole, so no stand-in is split between two chunks. */
  async function* pieces(reply: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of decoded(reply)) {
      for (const piece of chunk.split(STAND_IN)) {
        const text = texts.get(piece);
        if (!text) yield Buffer.from(piece);
        else for await (const part of decoded(text)) yield Buffer.from(JSON.stringify(part).slice(1, -1));
      }
    }
  }

  function onEnd(): void {
    for (const text of texts.values()) text.cancel().catch(() => {});
  }

  return {
    standIn(text) {
      const name = `streamed-text-${randomUUID()}`;
      texts.set(name, text);
      return name;
    },
    splice(response) {
      // A batch's reply may begin with another call's progress, before its resource has been read.
      if ((texts.size === 0 && !Array.isArray(body)) || !response.body) return response;
      const stream = pacedStream(pieces(response.body), { outgoing, onEnd });
      spliced.add(stream);
      const headers = new Headers(response.headers);
      headers.delete("content-length");
      return new Response(stream, { status: response.status, headers });
    },
  };
}

/** A character may be split between two chunks. `TextDecoder` would drop a CSV's byte order mark. */
async function* decoded(stream: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  for await (const chunk of stream) yield decoder.write(chunk);
  yield decoder.end();
}
