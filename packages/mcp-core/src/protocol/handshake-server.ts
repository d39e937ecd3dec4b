import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import {
  CallToolRequestParamsSchema,
  ErrorCode,
  GetPromptRequestParamsSchema,
  type JSONRPCRequest,
  ReadResourceRequestParamsSchema,
  type Result,
  type ServerNotification,
  type ServerRequest,
} from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import type { Exchange } from "../tool/call.ts";
import type { WireResult } from "../tool/pipeline.ts";
import { RpcError } from "../tool/tool-error.ts";
import { linkToOffer } from "./elicitation.ts";
import { noValidator } from "./no-validator.ts";
import type { Service } from "./service.ts";

const RESOURCE_NOT_FOUND = -32002;

type RequestExtra = RequestHandlerExtra<ServerRequest, ServerNotification>;

/** A server for the revisions that begin with `initialize`. Each caller needs their own: replies go to its transport. */
export function createHandshakeServer(service: Service, exchangeOf: (extra: RequestExtra) => Exchange): Server {
  const server = new Server(service.info, {
    capabilities: service.capabilities,
    instructions: service.instructions,
    jsonSchemaValidator: noValidator,
  });
  // One handler costs less than five for each request, and lets a dialect send blocks that the SDK does not know.
  server.fallbackRequestHandler = (request, extra) =>
    answer(service, request, exchangeOf(extra as RequestExtra)) as Promise<Result>;
  return server;
}

/** Sends progress under the token that the request carried, if it carried one. */
export function progressSender(extra: RequestExtra): Exchange["progress"] {
  return (update) => {
    const progressToken = extra._meta?.progressToken;
    if (progressToken === undefined) return;
    extra.sendNotification({ method: "notifications/progress", params: { ...update, progressToken } }).catch(() => {});
  };
}

async function answer(service: Service, { method, params }: JSONRPCRequest, exchange: Exchange): Promise<object> {
  switch (method) {
    case "tools/call":
      // Some hosts send null for "no arguments".
      if (params?.arguments === null) params.arguments = undefined;
      return orElicit(await service.callTool(parse(CallToolRequestParamsSchema, params ?? {}), exchange), exchange);
    case "tools/list":
      return service.listTools(exchange, false);
    case "resources/list":
      return service.resourceList;
    case "resources/templates/list":
      return service.templateList;
    case "resources/read": {
      const { uri } = parse(ReadResourceRequestParamsSchema, params);
      const result = await service.readResource(uri, exchange);
      if (!result) throw new RpcError(RESOURCE_NOT_FOUND, "Resource not found", { uri });
      return result;
    }
    case "prompts/list":
      if (service.prompts) return service.prompts.list(exchange.caller);
      break;
    case "prompts/get":
      if (service.prompts) return service.prompts.get(parse(GetPromptRequestParamsSchema, params), exchange.caller);
  }
  throw new RpcError(ErrorCode.MethodNotFound, "Method not found");
}

/** The error keeps the result's text, for a host that shows a model only that. */
async function orElicit(result: WireResult, exchange: Exchange): Promise<WireResult> {
  const link = result.isError && (await linkToOffer(result, exchange));
  if (!link) return result;
  const { id: elicitationId, url, message } = link;
  const [{ text }] = result.content as [{ text: string }];
  const elicitations = [{ mode: "url", elicitationId, url, message }];
  throw new RpcError(ErrorCode.UrlElicitationRequired, text, { elicitations, ...result._meta });
}

function parse<T>(schema: z.ZodType<T>, params: unknown): T {
  const parsed = schema.safeParse(params);
  if (!parsed.success) throw new RpcError(ErrorCode.InvalidParams, `Invalid params: ${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
