import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { UriTemplate } from "@modelcontextprotocol/sdk/shared/uriTemplate.js";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import type { App } from "../app/define-app.ts";
import type { Runtime } from "../app/runtime.ts";
import { Deadline } from "../limits/deadline.ts";
import type { Lane } from "../limits/lanes.ts";
import { oncePer } from "../process/once.ts";
import { CARD_MIME_TYPE, UI_EXTENSION } from "../session/declaration.ts";
import type { Call, Exchange } from "../tool/call.ts";
import type { Tool, ToolResult } from "../tool/define-tool.ts";
import type { Dialect } from "../tool/dialect.ts";
import { createPipeline, type WireResult } from "../tool/pipeline.ts";
import { type Prompts, servePrompts } from "../tool/prompt.ts";
import { type Resource, wireText } from "../tool/resource.ts";
import { RpcError } from "../tool/tool-error.ts";
import { createToolTable, type ToolList, type ToolTable } from "../tool/tool-table.ts";
import { BUSY, inTurn, laneOf } from "../tool/turn.ts";

const IDLE_POLL_MS = 10;
const SERVER_BUSY = -32000;

interface CallParams {
  name: string;
  arguments?: Record<string, unknown>;
  _meta?: Record<string, unknown>;
}

/** Everything that a server answers, in no SDK's terms. The two protocol adapters only put it on the wire. */
export interface Service {
  info: { name: string; title: string; version: string };
  instructions: string;
  capabilities: Record<string, object>;
  dialect: Dialect;
  table: ToolTable;
  /** `sameForAll` is for 2026-07-28, which forbids a list that depends on what a client declared. */
  listTools(exchange: Exchange, sameForAll: boolean): Promise<ToolList>;
  callTool(params: CallParams, exchange: Exchange): Promise<WireResult>;
  resourceList: { resources: object[] };
  templateList: { resourceTemplates: object[] };
  readResource(uri: string, exchange: Exchange): Promise<{ contents: object[] } | undefined>;
  /** Absent for an app that has none. */
  prompts: Prompts | undefined;
  /** The context that a tool would get. Its deadline runs from now. */
  contextFor(exchange: Exchange): unknown;
  /** Resolves once no tool is running, including those whose client has left. */
  idle(): Promise<void>;
}

/** An app starts once for each runtime, however many endpoints and background jobs serve from it. */
const start = oncePer((runtime: Runtime, app: App) => app.start(runtime));

export function createService(app: App, runtime: Runtime, dialect: Dialect = app.dialect ?? {}): Service {
  const contextOf = start(runtime, app);
  const table = createToolTable(app, runtime, dialect);
  const { lanes } = runtime;
  const pipeline = createPipeline({ table, dialect, runtime, providerName: app.provider.name, runTool });
  const resources = (app.resources ?? []).map((resource) => ({ resource, template: new UriTemplate(resource.uri) }));
  const fixed = app.resources?.filter(({ uri }) => !UriTemplate.isTemplate(uri)) ?? [];
  const templated = app.resources?.filter(({ uri }) => UriTemplate.isTemplate(uri)) ?? [];
  const hasCards = fixed.some(({ mimeType }) => mimeType === CARD_MIME_TYPE);
  // A count, because a long-lived Set that keeps changing holds its past members until a full garbage collection.
  let running = 0;

  async function counting<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    running++;
    try {
      return await work();
    } finally {
      running--;
    }
  }

  /** It counts by itself, since a tool that is late runs on after its call has been answered. */
  function runTool(tool: Tool, args: unknown, call: Call): Promise<ToolResult> {
    return counting(() => tool.run(args, contextOf(call)));
  }

  const callOf = (exchange: Exchange, lane: Lane, meta?: Record<string, unknown>): Call => {
    const { caller } = exchange;
    const deadline = new Deadline(runtime.settings.CALL_TIME_LIMIT_MS, exchange.receivedAt);
    const requestId = exchange.header("x-request-id") ?? randomUUID();
    return {
      caller,
      header: exchange.header,
      client: exchange.client,
      signal: exchange.signal,
      progress: exchange.progress,
      meta,
      mode: runtime.mode,
      policy: app.policy,
      log: runtime.log.child({ requestId }),
      deadline,
      lane,
      request: runtime.upstream.as(caller.credential, { userId: caller.userId, deadline, reads: lane.reads }),
      hasTool: (name) => table.canUse(name, caller),
      audit: (event) => runtime.audit({ ...event, userId: caller.userId, clientId: caller.clientId, requestId }),
    };
  };

  async function read(uri: string, call: Call, exchange: Exchange): ReturnType<Service["readResource"]> {
    for (const { resource, template } of resources) {
      const variables = template.match(uri) as Record<string, string> | null;
      const found = variables ? await resource.read(variables, contextOf(call)) : undefined;
      if (found !== undefined) {
        const text = await wireText(found, exchange);
        return { contents: [{ uri, mimeType: resource.mimeType, text, _meta: resource.meta }] };
      }
    }
    return undefined;
  }

  /** The SDKs would put a thrown error's own message on the wire. */
  function internalError(error: unknown): never {
    if (error instanceof RpcError) throw error;
    runtime.log.error({ err: error }, "request failed");
    throw new RpcError(ErrorCode.InternalError, "The server could not complete the request. Try again shortly.");
  }

  return {
    info: { name: app.name, title: app.title, version: app.version },
    instructions: app.instructions,
    capabilities: {
      tools: { listChanged: false },
      resources: { listChanged: false },
      ...(app.prompts && { prompts: { listChanged: false } }),
      ...(hasCards && { extensions: { [UI_EXTENSION]: { mimeTypes: [CARD_MIME_TYPE] } } }),
    },
    dialect,
    table,
    async listTools(exchange, sameForAll) {
      const showAll = sameForAll || !table.hasCardOnlyTools || (await exchange.client().catch(internalError)).ui;
      return table.list(exchange.caller, showAll);
    },
    callTool: ({ name, arguments: args, _meta }, exchange) =>
      counting(() => pipeline(name, args, callOf(exchange, laneOf(lanes, table.find(name), args), _meta))),
    resourceList: { resources: fixed.map((resource) => ({ uri: resource.uri, ...describe(resource) })) },
    templateList: {
      resourceTemplates: templated.map((resource) => ({ uriTemplate: resource.uri, ...describe(resource) })),
    },
    async readResource(uri, exchange) {
      // A fixed resource is a card. Any other is a user's file.
      const call = callOf(exchange, fixed.some((resource) => resource.uri === uri) ? lanes.other : lanes.large);
      const result = await inTurn(call, "resources/read", uri, () => read(uri, call, exchange)).catch(internalError);
      if (result === "busy") throw new RpcError(SERVER_BUSY, `Error: ${BUSY}`);
      return result === "late" ? internalError(new Error("A resource was not read in time")) : result;
    },
    prompts: app.prompts && servePrompts(app.prompts, table),
    contextFor: (exchange) => contextOf(callOf(exchange, lanes.send)),
    async idle() {
      while (running > 0) await sleep(IDLE_POLL_MS);
    },
  };
}

function describe({ name, title, description, mimeType, meta }: Resource): object {
  return { name, title, description, mimeType, _meta: meta };
}
