import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  createMcpHandler,
  type ListResourcesResult,
  type ListResourceTemplatesResult,
  type ListToolsResult,
  type McpHttpHandler,
  type ReadResourceResult,
  ResourceNotFoundError,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { declarationOf } from "../session/declaration.ts";
import type { Exchange } from "../tool/call.ts";
import type { HttpPost } from "./http-post.ts";
import { noValidator } from "./no-validator.ts";
import type { Service } from "./service.ts";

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
  const handlerFor = (responseMode: "auto" | "sse"): McpHttpHandler =>
    createMcpHandler(({ authInfo }) => createServer(service, authInfo?.extra?.post as HttpPost), {
      legacy: "reject",
      responseMode,
    });
  const handlers = { json: handlerFor("auto"), sse: handlerFor("sse") };
  return (post) =>
    handlers[post.replyType].fetch(post.request, {
      parsedBody: post.body,
      // The only way through the SDK to the factory. The caller is already authenticated.
      authInfo: { token: "", clientId: post.caller.clientId, scopes: [], extra: { post } },
    });
}

function createServer(service: Service, post: HttpPost): Server {
  const server = new Server(service.info, {
    capabilities: service.capabilities,
    instructions: service.instructions,
    jsonSchemaValidator: noValidator,
    cacheHints: CACHE_HINTS,
  });
  // A server lives for one request, so it needs only that request's handler.
  switch ((post.body as { method: string }).method) {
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
