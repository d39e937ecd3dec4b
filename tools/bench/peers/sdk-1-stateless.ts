import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { listen } from "./listen.ts";
import { createServer } from "./sdk-1-server.ts";

listen(async (c) => {
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await createServer().connect(transport);
  return transport.handleRequest(c.req.raw, { parsedBody: await c.req.json() });
});
