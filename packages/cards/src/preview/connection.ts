import { type CallToolResult, Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { getToolUiResourceUri, RESOURCE_MIME_TYPE } from "@modelcontextprotocol/ext-apps/app-bridge";
import { version } from "../../package.json";

export const HOST_INFO = { name: "card-preview", version };

export interface ToolCall {
  name: string;
  arguments: Record<string, unknown>;
}

export interface Server {
  call(call: ToolCall): Promise<CallToolResult>;
  /** The HTML of the card that draws a tool's result, if it has one. */
  cardOf(tool: string): Promise<string | undefined>;
}

/** Connects to the server that served this page. */
export async function connectServer(token: string): Promise<Server> {
  const client = new Client(HOST_INFO, {
    capabilities: { extensions: { "io.modelcontextprotocol/ui": { mimeTypes: [RESOURCE_MIME_TYPE] } } },
  });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", location.href), { requestInit }));
  const { tools } = await client.listTools();
  return {
    call: ({ name, arguments: args }) => client.request({ method: "tools/call", params: { name, arguments: args } }),
    async cardOf(name): Promise<string | undefined> {
      const uri = getToolUiResourceUri(tools.find((tool) => tool.name === name) ?? {});
      const [page] = uri ? (await client.readResource({ uri })).contents : [];
      return page && "text" in page ? page.text : undefined;
    },
  };
}
