import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  createMcpHandler,
  type ListResourcesResult,
  type ListResourceTemplatesResult,
  type ListToolsResult,
  type ReadResourceResult,
  ResourceNotFoundError,
  Server,
  type ServerContext,
  type Transport,
} from "@modelcontextprotocol/server";
import { declarationOf } from "../session/declaration.ts";
import type { Exchange } from "../tool/call.ts";
import type { HttpPost } from "./http-post.ts";
import { noValidator } from "./no-validator.ts";
import type { Service } from "./service.ts";
import { type Answer, wholeReply } from "./whole-reply.ts";

// Lists depend on the caller's scopes, so no shared cache may keep them.
const LIST_HINT = { ttlMs: 5 * 60_000, cacheScope: "private" } as const;
const CACHE_HINTS = {
  "server/discover": LIST_HINT,
  "tools/list": LIST_HINT,
  "resources/list": LIST_HINT,
  "resources/templates/list": LIST_HINT,
};

/** Serves 2026-07-28, where each request carries its own version and capabilities. */
export function createStatelessHandler(service: Service): (post: HttpPost) => Promise<Response> {
  const handler = createMcpHandler(({ authInfo }) => authInfo?.extra?.server as Server, { legacy: "reject" });
  return async (post) => {
    const server = createServer(service, post);
    const response = await handler.fetch(post.request, {
      parsedBody: post.body,
      // The only way through the SDK to the factory. The caller is already authenticated.
      authInfo: { token: "", clientId: post.caller.clientId, scopes: [], extra: { server } },
    });
    return (response.status === 200 && server.reply) || response;
  };
}

/**
 * Keeps an answer that needs no stream as a `wholeReply`. The SDK's transport still decides the status and ends
 * the exchange, but it would open a stream for every SSE reply and serialise the tool list each time.
 */
class AnswerKeepingServer extends Server {
  reply: Response | undefined;
  readonly #post: HttpPost;

  constructor({ info, capabilities, instructions }: Service, post: HttpPost) {
    super(info, { capabilities, instructions, jsonSchemaValidator: noValidator, cacheHints: CACHE_HINTS });
    this.#post = post;
  }

  override connect(transport: Transport): Promise<void> {
    const send = transport.send.bind(transport);
    let streaming = false;
    transport.send = (message, options) => {
      streaming ||= "method" in message;
      if (streaming) return send(message, options);
      this.reply = wholeReply(this.#post, [message as Answer]);
      return send("result" in message ? { jsonrpc: "2.0", id: message.id, result: {} } : message, options);
    };
    return super.connect(transport);
  }
}

function createServer(service: Service, post: HttpPost): AnswerKeepingServer {
  const server = new AnswerKeepingServer(service, post);
  // A server lives for one request, so it needs only that request's handler.
  switch ((post.body as { method?: unknown } | null)?.method) {
    case "tools/call":
      server.setRequestHandler(
        "tools/call",
        ({ params }, context) => service.callTool(params, exchangeOf(post, context)) as Promise<CallToolResult>,
      );
      break;
    case "tools/list":
      server.setRequestHandler(
        "tools/list",
        (_request, context) => service.listTools(exchangeOf(post, context), true) as Promise<ListToolsResult>,
      );
      break;
    case "resources/list":
      server.setRequestHandler("resources/list", () => service.resourceList as ListResourcesResult);
      break;
    case "resources/templates/list":
      server.setRequestHandler("resources/templates/list", () => service.templateList as ListResourceTemplatesResult);
      break;
    case "resources/read":
      server.setRequestHandler("resources/read", async ({ params }, context) => {
        const result = await service.readResource(params.uri, exchangeOf(post, context));
        if (!result) throw new ResourceNotFoundError(params.uri);
        return result as ReadResourceResult;
      });
  }
  return server;
}

function exchangeOf({ caller, header, acceptsStream }: HttpPost, { mcpReq }: ServerContext): Exchange {
  return {
    caller,
    header,
    client: async () => declarationOf((mcpReq.envelope as Record<string, unknown>)[CLIENT_CAPABILITIES_META_KEY]),
    signal: () => mcpReq.signal,
    progress(update) {
      const progressToken = mcpReq._meta?.progressToken;
      if (progressToken === undefined || !acceptsStream) return;
      mcpReq.notify({ method: "notifications/progress", params: { ...update, progressToken } }).catch(() => {});
    },
  };
}
