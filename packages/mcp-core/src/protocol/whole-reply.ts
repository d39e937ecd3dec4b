import type { HttpPost } from "./http-post.ts";

/** A JSON-RPC response of either SDK. */
export interface Answer {
  id?: unknown;
  result?: { tools?: unknown };
}

const CONTENT_TYPES = { json: "application/json", sse: "text/event-stream" };
const FRAME = { open: "event: message\ndata: ", close: "\n\n" };
const NO_FRAME = { open: "", close: "" };
const toolListBytes = new WeakMap<object, Buffer>();

export const frame = (message: object): string => FRAME.open + JSON.stringify(message) + FRAME.close;

export function replyHeaders(type: HttpPost["replyType"], further?: Record<string, string>): Record<string, string> {
  return { "content-type": CONTENT_TYPES[type], "cache-control": "no-store", ...further };
}

/** The answers to one POST in a single body, which costs far less than a stream. */
export function wholeReply(post: HttpPost, answers: Answer[], headers?: Record<string, string>): Response {
  return new Response(bodyOf(post, answers), { headers: replyHeaders(post.replyType, headers) });
}

function bodyOf({ body, replyType }: HttpPost, answers: Answer[]): Buffer {
  if (Array.isArray(body))
    return Buffer.from(replyType === "sse" ? answers.map(frame).join("") : JSON.stringify(answers));
  const [answer] = answers as [Answer];
  const { open, close } = replyType === "sse" ? FRAME : NO_FRAME;
  if (!Array.isArray(answer.result?.tools)) return Buffer.from(open + JSON.stringify(answer) + close);

  // A tool list is large and is the same array each time, so it is encoded once.
  const { tools, ...rest } = answer.result;
  const bytes = toolListBytes.get(tools) ?? Buffer.from(JSON.stringify(tools));
  toolListBytes.set(tools, bytes);
  const afterTools = JSON.stringify({ tools: 0, ...rest }).slice('{"tools":0'.length);
  const tail = `${afterTools},"jsonrpc":"2.0","id":${JSON.stringify(answer.id)}}${close}`;
  return Buffer.concat([Buffer.from(`${open}{"result":{"tools":`), bytes, Buffer.from(tail)]);
}
