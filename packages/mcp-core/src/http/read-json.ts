import { IncomingMessage } from "node:http";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import type { Context } from "hono";
import { exceededLimit, MAX_MESSAGE_BYTES, TOO_LARGE } from "../limits/message-limits.ts";
import { httpRefusal } from "../protocol/http-post.ts";
import type { Connection } from "./front-door.ts";

/** The JSON body of a POST, or the refusal to send. */
export async function readJson(
  c: Context<{ Bindings: Connection }>,
): Promise<{ body: unknown } | { refusal: Response }> {
  const { incoming } = c.env;
  if (!/^application\/json\s*(;|$)/i.test(incoming.headers["content-type"] ?? "")) {
    return { refusal: httpRefusal(415, -32000, "Content-Type must be application/json") };
  }
  try {
    const text = await readText(c.req.raw, incoming);
    if (text === undefined) return { refusal: httpRefusal(413, -32000, TOO_LARGE) };
    const body: unknown = JSON.parse(text);
    const exceeded = exceededLimit(body);
    return exceeded ? { refusal: httpRefusal(400, ErrorCode.InvalidRequest, exceeded) } : { body };
  } catch {
    return { refusal: httpRefusal(400, ErrorCode.ParseError, "The body is not valid JSON") };
  }
}

/** Gives `undefined` for a body that is too large. */
function readText(request: Request, incoming: Connection["incoming"]): Promise<string | undefined> | undefined {
  const length = incoming.headers["content-length"];
  if (Number(length) > MAX_MESSAGE_BYTES) return undefined;
  if (!(incoming instanceof IncomingMessage)) return readChunks(request.body?.values({ preventCancel: true }) ?? []);
  // `text()` reads straight from the socket, but only a stated length that Node enforces bounds it.
  return length === undefined ? readChunks(incoming.iterator({ destroyOnReturn: false })) : request.text();
}

async function readChunks(body: AsyncIterable<Uint8Array> | never[]): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_MESSAGE_BYTES) return undefined;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
