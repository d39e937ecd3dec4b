// One agent SDK lists a server's tools and calls one, with no model. Plain JavaScript, because the SDKs are installed
// only for `npm run conformance`. Prints `{ listed, result }`.
const [sdk, url, token, toolName] = process.argv.slice(2);
const headers = { Authorization: `Bearer ${token}` };
const named = (tools) => tools.find(({ name }) => name === toolName);

const SDKS = {
  async openai() {
    const { getAllMcpTools, MCPServerStreamableHttp, RunContext } = await import("@openai/agents-core");
    const server = new MCPServerStreamableHttp({ url, requestInit: { headers } });
    await server.connect();
    const tools = await getAllMcpTools({ mcpServers: [server], convertSchemasToStrict: true });
    const result = await named(tools).invoke(new RunContext(), "{}");
    await server.close();
    return { listed: tools.length, result };
  },

  async vercel() {
    const { createMCPClient } = await import("@ai-sdk/mcp");
    const client = await createMCPClient({ transport: { type: "http", url, headers } });
    const tools = await client.tools();
    const result = await tools[toolName].execute({}, { toolCallId: "call", messages: [] });
    await client.close();
    return { listed: Object.keys(tools).length, result };
  },

  async langchain() {
    const { MCPAdapter } = await import("@langchain/mcp-adapters");
    const adapter = new MCPAdapter({ servers: { server: { url, headers } } });
    const tools = await adapter.listTools();
    const result = await tools.find(({ name }) => name.endsWith(toolName)).invoke({});
    await adapter.close();
    return { listed: tools.length, result };
  },

  async genai() {
    const { mcpToTool } = await import("@google/genai");
    const { Client } = await import("@modelcontextprotocol/sdk/client/index.js");
    const { StreamableHTTPClientTransport } = await import("@modelcontextprotocol/sdk/client/streamableHttp.js");
    const client = new Client({ name: "genai", version: "1.0.0" });
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }));
    const callable = mcpToTool(client);
    const { functionDeclarations } = await callable.tool();
    const result = await callable.callTool([{ name: toolName, args: {} }]);
    await client.close();
    return { listed: functionDeclarations.length, result };
  },
};

console.log(JSON.stringify(await SDKS[sdk]()));
