import { randomUUID } from "node:crypto";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { listen } from "./listen.ts";
import { createServer } from "./sdk-1-server.ts";

const sessions = new Map<string | undefined, WebStandardStreamableHTTPServerTransport>();

async function openSession(): Promise<WebStandardStreamableHTTPServerTransport> {
  const transport = new WebStandardStreamableHTTPServerTransport({
    enableJsonResponse: true,
    sessionIdGenerator: randomUUID,
    onsessioninitialized: (id) => void sessions.set(id, transport),
  });
  await createServer().connect(transport);
  return transport;
}

listen(async (c) => {
  const transport = sessions.get(c.req.header("mcp-session-id")) ?? (await openSession());
  return transport.handleRequest(c.req.raw, { parsedBody: await c.req.json() });
});
