import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { catalogue, getWithFetch, INFO } from "./catalogue.ts";

const tools = await catalogue(getWithFetch);
const jsonSchemaValidator = new AjvJsonSchemaValidator();

export function createServer(): McpServer {
  const server = new McpServer(INFO, { jsonSchemaValidator });
  for (const { name, input, output, call, ...facts } of tools) {
    server.registerTool(name, { ...facts, inputSchema: input, outputSchema: output }, call);
  }
  return server;
}
