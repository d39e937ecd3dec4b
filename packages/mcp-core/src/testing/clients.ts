import {
  Client as StatelessClient,
  StreamableHTTPClientTransport as StatelessTransport,
} from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { CallToolResult, Progress, Tool } from "@modelcontextprotocol/sdk/types.js";
import type { JsonSchemaType, JsonSchemaValidator } from "@modelcontextprotocol/sdk/validation";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { CARD_MIME_TYPE, UI_EXTENSION } from "../session/declaration.ts";

export interface ClientOptions {
  /** Default: `sandbox-owner`. */
  token?: string;
  /** `handshake` is the official 1.x client and the default; `stateless` is the 2.x client on 2026-07-28. */
  era?: "handshake" | "stateless";
  /** Declares support for cards. */
  ui?: boolean;
  /** Further capabilities to declare. */
  capabilities?: object;
  headers?: Record<string, string>;
  /** Takes the requests in place of the network, as a mounted server's `fetch` can. */
  fetch?(request: Request): Promise<Response>;
}

export interface TestResult extends CallToolResult {
  /** The first content block. */
  text: string;
  // biome-ignore lint/suspicious/noExplicitAny: a test reaches into whichever result it expects
  data: any;
}

interface CallOptions {
  meta?: Record<string, unknown>;
  signal?: AbortSignal;
  onprogress?(progress: Progress): void;
}

export interface TestClient {
  /** As listed on connecting, which makes the client check every result against its output schema. */
  tools: Tool[];
  call(name: string, args?: Record<string, unknown>, options?: CallOptions): Promise<TestResult>;
  /** The official client. The two versions agree on the methods that tests use. */
  sdk: Client;
  close(): Promise<void>;
}

const INFO = { name: "test-client", version: "1.0.0" };
const capabilitiesOf = (ui = false): object =>
  ui ? { extensions: { [UI_EXTENSION]: { mimeTypes: [CARD_MIME_TYPE] } } } : {};

const ajv = new AjvJsonSchemaValidator();
const compiled = new Map<string, JsonSchemaValidator<unknown>>();

/** The SDK's own validator, shared. Each client would compile every output schema again, which costs more than most tests. */
const jsonSchemaValidator = {
  getValidator<T>(schema: JsonSchemaType): JsonSchemaValidator<T> {
    const text = JSON.stringify(schema);
    if (!compiled.has(text)) compiled.set(text, ajv.getValidator(schema));
    return compiled.get(text) as JsonSchemaValidator<T>;
  },
};

/** Connects an official client to the server at the origin `url`. */
export async function connect(url: string, options: ClientOptions = {}): Promise<TestClient> {
  const endpoint = new URL("/mcp", url);
  const requestInit = { headers: { authorization: `Bearer ${options.token ?? "sandbox-owner"}`, ...options.headers } };
  const handler = options.fetch;
  const fetch = handler && ((to: string | URL, init?: RequestInit) => handler(new Request(to, init)));
  const capabilities = { ...capabilitiesOf(options.ui), ...options.capabilities };
  if (options.era === "stateless") {
    const client = new StatelessClient(INFO, { capabilities, versionNegotiation: { mode: { pin: "2026-07-28" } } });
    await client.connect(new StatelessTransport(endpoint, { requestInit, fetch }));
    return wrap(client as unknown as Client, (params, rest) => client.callTool(params, rest));
  }
  const client = new Client(INFO, { capabilities, jsonSchemaValidator });
  await client.connect(new StreamableHTTPClientTransport(endpoint, { requestInit, fetch }));
  return wrap(client);
}

/** Starts a built program as `stdio --sandbox` under the official client. */
export async function connectStdio(
  cli: string,
  options: { env?: Record<string, string>; ui?: boolean } = {},
): Promise<TestClient> {
  const client = new Client(INFO, { capabilities: capabilitiesOf(options.ui), jsonSchemaValidator });
  const env = { LOG_LEVEL: "silent", RATE_LIMIT_PER_MINUTE: "1000000", ...options.env };
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [cli, "stdio", "--sandbox"], env }));
  return wrap(client);
}

type CallTool = (params: Parameters<Client["callTool"]>[0], options: Omit<CallOptions, "meta">) => Promise<unknown>;

async function wrap(
  sdk: Client,
  callTool: CallTool = (params, rest) => sdk.callTool(params, undefined, rest),
): Promise<TestClient> {
  return {
    tools: (await sdk.listTools()).tools,
    async call(name, args = {}, { meta, ...rest } = {}) {
      const result = (await callTool({ name, arguments: args, ...(meta && { _meta: meta }) }, rest)) as CallToolResult;
      return { ...result, text: (result.content[0] as { text: string }).text, data: result.structuredContent };
    },
    sdk,
    close: () => sdk.close(),
  };
}
