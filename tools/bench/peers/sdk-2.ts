import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { catalogue, getWithFetch, INFO } from "./catalogue.ts";
import { listen } from "./listen.ts";

const tools = await catalogue(getWithFetch);

const handler = createMcpHandler(() => {
  const server = new McpServer(INFO);
  for (const { name, input, output, call, ...facts } of tools) {
    server.registerTool(name, { ...facts, inputSchema: input, outputSchema: output }, call);
  }
  return server;
});

listen(async (c) => handler.fetch(c.req.raw, { parsedBody: await c.req.json() }));
