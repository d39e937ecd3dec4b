import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  createMcpHandler,
  inputRequired,
  type ListResourcesResult,
  type ListResourceTemplatesResult,
  type ReadResourceResult,
  ResourceNotFoundError,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { declarationOf } from "../session/declaration.ts";
import type { Exchange } from "../tool/call.ts";
import { linkToOffer } from "./elicitation.ts";
import { exchangeOver, type HttpPost, untilClosed } from "./http-post.ts";
import { noValidator } from "./no-validator.ts";
import type { Service } from "./service.ts";
import { type Answer, frameJson, replyHeaders, wholeReply } from "./whole-reply.ts";

// Lists depend on the caller's scopes, so no shared cache may keep them.
const LIST_HINT = { ttlMs: 5 * 60_000, cacheScope: "private" } as const;
const CACHE_HINTS = {
  "server/discover": LIST_HINT,
  "tools/list": LIST_HINT,
  "prompts/list": LIST_HINT,
  "resources/list": LIST_HINT,
  "resources/templates/list": LIST_HINT,
};

const methodOf = ({ body }: HttpPost): unknown => (body as { method?: unknown } | null)?.method;

/** All that the SDK reads of a tool call's request. A whole `Request`, with its signal, is dear to make. */
const headersOnly = ({ header }: HttpPost): Request =>
  ({ method: "POST", headers: { get: (name: string) => header(name) ?? null } }) as Request;

/** Serves 2026-07-28, where each request carries its own version and capabilities. */
export function createStatelessHandler(service: Service): (post: HttpPost) => Promise<Response> {
  const handler = createMcpHandler(({ authInfo }) => authInfo?.extra?.server as Server, { legacy: "reject" });
  return async (post) => {
    let tools: object[] | undefined;
    const server = createServer(service, post, (listed) => (tools = listed));
    const response = await handler.fetch(methodOf(post) === "tools/call" ? headersOnly(post) : post.request, {
      parsedBody: post.body,
      // The only way through the SDK to the factory. The caller is already authenticated.
      authInfo: { token: "", clientId: post.caller.clientId, scopes: [], extra: { server } },
    });
    if (response.status !== 200 || response.headers.get("content-type") !== "application/json") return response;
    if (tools) {
      const answer = (await response.json()) as Answer;
      if (answer.result) answer.result.tools = tools;
      return wholeReply(post, [answer]);
    }
    // Asked for SSE, the SDK would open a stream for every reply.
    if (post.replyType === "sse")
      return new Response(frameJson(await response.text()), { headers: replyHeaders("sse") });
    response.headers.set("cache-control", "no-store");
    return response;
  };
}

/** The SDK would serialise the tool list each time, so it answers with an empty one and `onTools` gets the real one. */
function createServer(service: Service, post: HttpPost, onTools: (tools: object[]) => unknown): Server {
  const { info, capabilities, instructions, prompts } = service;
  const options = { capabilities, instructions, jsonSchemaValidator: noValidator, cacheHints: CACHE_HINTS };
  const server = new Server(info, options);
  // A server lives for one request, so it needs only that request's handler.
  switch (methodOf(post)) {
    case "tools/call":
      server.setRequestHandler("tools/call", async ({ params }, context) => {
        const exchange = exchangeOf(post, context);
        const result = await service.callTool(params, exchange);
        // The host calls again as soon as its user has answered, and the link is offered only once.
        const link = result.isError && !context.mcpReq.inputResponses && (await linkToOffer(result, exchange));
        if (!link) return result as CallToolResult;
        return inputRequired({
          inputRequests: { approval: inputRequired.elicitUrl({ url: link.url, message: link.message }) },
        });
      });
      break;
    case "tools/list":
      server.setRequestHandler("tools/list", async (_request, context) => {
        onTools((await service.listTools(exchangeOf(post, context), true)).tools);
        return { tools: [] };
      });
      break;
    case "prompts/list":
      if (prompts) server.setRequestHandler("prompts/list", () => prompts.list(post.caller));
      break;
    case "prompts/get":
      if (prompts) server.setRequestHandler("prompts/get", ({ params }) => prompts.get(params, post.caller));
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

function exchangeOf(post: HttpPost, { mcpReq }: ServerContext): Exchange {
  return exchangeOver(post, {
    client: async () => declarationOf((mcpReq.envelope as Record<string, unknown>)[CLIENT_CAPABILITIES_META_KEY]),
    signal: () => untilClosed(post.outgoing).signal,
    progress(update) {
      const progressToken = mcpReq._meta?.progressToken;
      if (progressToken === undefined || !post.acceptsStream) return;
      mcpReq.notify({ method: "notifications/progress", params: { ...update, progressToken } }).catch(() => {});
    },
  });
}
