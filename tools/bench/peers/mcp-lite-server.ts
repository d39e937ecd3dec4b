import { McpServer, StreamableHttpTransport } from "mcp-lite";
import { z } from "zod";
import { catalogue, type GetJson, INFO } from "./catalogue.ts";
import { listen } from "./listen.ts";

export async function serveMcpLite(getJson: GetJson): Promise<void> {
  const server = new McpServer({
    ...INFO,
    schemaAdapter: (schema) => z.toJSONSchema(schema as z.ZodType, { io: "input" }),
  });
  for (const { name, title, description, input, output, call } of await catalogue(getJson)) {
    server.tool(name, { title, description, inputSchema: input, outputSchema: output, handler: call });
  }
  const handle = new StreamableHttpTransport().bind(server);
  listen((c) => handle(c.req.raw));
}
