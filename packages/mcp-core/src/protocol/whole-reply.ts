import { ServerResponse } from "node:http";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { oncePer } from "../process/once.ts";
import type { HttpPost } from "./http-post.ts";

/** A JSON-RPC response of either SDK. */
export interface Answer {
  id?: unknown;
  result?: { tools?: unknown };
}

const CONTENT_TYPES = { json: "application/json", sse: "text/event-stream" };
const FRAME = { open: "event: message\ndata: ", close: "\n\n" };
const NO_FRAME = { open: "", close: "" };
const toolListBytes = oncePer((tools: object) => Buffer.from(JSON.stringify(tools)));

export const frameJson = (json: string): string => FRAME.open + json + FRAME.close;
export const frame = (message: object): string => frameJson(JSON.stringify(message));

export function replyHeaders(type: HttpPost["replyType"], further?: Record<string, string>): Record<string, string> {
  return { "content-type": CONTENT_TYPES[type], "cache-control": "no-store", ...further };
}

/** The answers to one POST in a single body, which costs far less than a stream. */
export function wholeReply(post: HttpPost, answers: Answer[], further?: Record<string, string>): Response {
  const headers = replyHeaders(post.replyType, further);
  const [answer] = answers as [Answer];
  const isBatch = Array.isArray(post.body);
  if (!isBatch && answer.result?.tools && post.outgoing instanceof ServerResponse) {
    return sendToolList(post.outgoing, post.replyType, answer, headers);
  }
  const body = post.replyType === "sse" ? answers.map(frame).join("") : JSON.stringify(isBatch ? answers : answer);
  return new Response(Buffer.from(body), { headers });
}

/**
 * A tool list is large and is the same array each time, so it is encoded once. It goes straight to the socket, because
 * a copy for each reply would keep the garbage collector busier than all the rest of the request.
 */
function sendToolList(
  outgoing: ServerResponse,
  replyType: HttpPost["replyType"],
  { id, result }: Answer,
  headers: Record<string, string>,
): Response {
  const { tools, ...rest } = result as { tools: object };
  const bytes = toolListBytes(tools);

  const { open, close } = replyType === "sse" ? FRAME : NO_FRAME;
  const opening = '{"result":{"tools":';
  const withoutTools = JSON.stringify({ result: { tools: 0, ...rest }, jsonrpc: "2.0", id });
  const [head, tail] = [open + opening, withoutTools.slice(`${opening}0`.length) + close];
  headers["content-length"] = String(head.length + bytes.length + Buffer.byteLength(tail));
  outgoing.writeHead(200, headers).cork();
  outgoing.write(head);
  outgoing.write(bytes);
  outgoing.end(tail);
  return RESPONSE_ALREADY_SENT;
}
