import {
  CancelledNotificationSchema,
  ErrorCode,
  isInitializeRequest,
  type JSONRPCMessage,
  JSONRPCMessageSchema,
  type JSONRPCRequest,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/sdk/types.js";
import type { Cancellations } from "../session/cancellations.ts";
import { declarationOf, NOTHING_DECLARED } from "../session/declaration.ts";
import type { SessionStore } from "../session/session-store.ts";
import { createHandshakeServer, progressSender } from "./handshake-server.ts";
import { exchangeOver, type HttpPost, httpRefusal, untilClosed } from "./http-post.ts";
import { ReplyTransport } from "./reply-transport.ts";
import type { Service } from "./service.ts";

export const MAX_BATCH_SIZE = 20;

export interface SessionState {
  sessions: SessionStore;
  cancellations: Cancellations;
}

/** Answers one POST of the handshake revisions, on a server made for it alone. No earlier `initialize` is needed. */
export async function serveHandshake(service: Service, state: SessionState, post: HttpPost): Promise<Response> {
  const messages = readMessages(post);
  if (!Array.isArray(messages)) return messages;
  const { caller, header } = post;
  const sessionId = header("mcp-session-id");
  const requests: JSONRPCRequest[] = [];
  const headers: Record<string, string> = {};

  for (const message of messages) {
    if (!("method" in message)) continue;
    if ("id" in message) requests.push(message);
    if (message.method === "initialize" && isInitializeRequest(message)) {
      headers["mcp-session-id"] = await state.sessions.open(caller, declarationOf(message.params.capabilities));
    } else if (message.method === "notifications/cancelled" && sessionId) {
      const requestId = CancelledNotificationSchema.safeParse(message).data?.params.requestId;
      if (requestId !== undefined) await state.cancellations.cancel([caller.userId, sessionId, requestId]);
    }
  }
  if (requests.length === 0) return new Response(null, { status: 202 });

  const transport = new ReplyTransport(post, requests.length, headers);
  const server = createHandshakeServer(service, (extra) =>
    exchangeOver(post, {
      client: async () => (sessionId ? state.sessions.find(caller, sessionId) : NOTHING_DECLARED),
      signal: () => cancelSignal(state, post, sessionId, extra.requestId),
      progress: progressSender(extra),
    }),
  );
  await server.connect(transport);
  for (const request of requests) transport.onmessage?.(request);
  return transport.response;
}

/** Refuses what the SDK's own transport refuses, with its statuses and codes. */
function readMessages({ body, header }: HttpPost): JSONRPCMessage[] | Response {
  const batch: unknown[] = Array.isArray(body) ? body : [body];
  if (batch.length > MAX_BATCH_SIZE) {
    return httpRefusal(400, ErrorCode.InvalidRequest, `A batch may hold at most ${MAX_BATCH_SIZE} messages`);
  }
  const messages = batch.map((message) => JSONRPCMessageSchema.safeParse(message).data);
  if (!messages.every((message) => message !== undefined))
    return httpRefusal(400, ErrorCode.ParseError, "The body is not a JSON-RPC message");

  if (messages.some((message) => "method" in message && message.method === "initialize")) {
    return messages.length > 1 ? httpRefusal(400, ErrorCode.InvalidRequest, "Send initialize by itself") : messages;
  }
  const version = header("mcp-protocol-version");
  if (version !== undefined && !SUPPORTED_PROTOCOL_VERSIONS.includes(version)) {
    return httpRefusal(
      400,
      -32000,
      `Unsupported protocol version (supported: ${SUPPORTED_PROTOCOL_VERSIONS.join(", ")})`,
    );
  }
  return messages;
}

function cancelSignal(
  { cancellations }: SessionState,
  { caller, outgoing }: HttpPost,
  sessionId: string | undefined,
  requestId: string | number,
): AbortSignal {
  const { signal, abort } = untilClosed(outgoing);
  if (sessionId && !signal.aborted)
    outgoing.once("close", cancellations.watch([caller.userId, sessionId, requestId], abort));
  return signal;
}
