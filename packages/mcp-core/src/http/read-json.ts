import type { HttpBindings } from "@hono/node-server";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import type { Context } from "hono";
import { exceededLimit, MAX_MESSAGE_BYTES, TOO_LARGE } from "../limits/message-limits.ts";
import { httpRefusal } from "../protocol/http-post.ts";

/** The JSON body of a POST, or the refusal to send. */
export async function readJson(
  c: Context<{ Bindings: HttpBindings }>,
): Promise<{ body: unknown } | { refusal: Response }> {
  const { incoming } = c.env;
  if (!/^application\/json\s*(;|$)/i.test(incoming.headers["content-type"] ?? "")) {
    return { refusal: httpRefusal(415, -32000, "Content-Type must be application/json") };
  }
  const length = incoming.headers["content-length"];
  try {
    // `text()` reads straight from the socket, but only a stated length bounds it.
    const text =
      length === undefined
        ? await readChunks(incoming)
        : Number(length) > MAX_MESSAGE_BYTES
          ? undefined
          : await c.req.text();
    if (text === undefined) return { refusal: httpRefusal(413, -32000, TOO_LARGE) };
    const body: unknown = JSON.parse(text);
    const exceeded = exceededLimit(body);
    return exceeded ? { refusal: httpRefusal(400, ErrorCode.InvalidRequest, exceeded) } : { body };
  } catch {
    return { refusal: httpRefusal(400, ErrorCode.ParseError, "The body is not valid JSON") };
  }
}

async function readChunks(incoming: HttpBindings["incoming"]): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of incoming.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_MESSAGE_BYTES) return undefined;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
