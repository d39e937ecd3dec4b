// Not an MCP server: the least that Hono, zod and undici must do to give the same replies.
import "zod/compile";
import { z } from "zod";
import { catalogue, INFO, type PeerTool } from "./catalogue.ts";
import { listen } from "./listen.ts";
import { getWithPool } from "./pool.ts";

const tools = await catalogue(getWithPool);
const byName = new Map(tools.map((tool) => [tool.name, tool]));
const list = {
  tools: tools.map(({ input, output, call: _call, ...facts }) => ({
    ...facts,
    inputSchema: z.toJSONSchema(input, { io: "input" }),
    outputSchema: output && z.toJSONSchema(output),
  })),
};

listen(async (c) => {
  const { id, method, params } = await c.req.json();
  const reply = (result: object): Response => c.json({ jsonrpc: "2.0", id, result });
  if (id === undefined) return c.body(null, 202);
  if (method === "initialize") return reply({ protocolVersion: params.protocolVersion, serverInfo: INFO });
  if (method === "tools/list") return reply(list);
  const { input, call } = byName.get(params.name) as PeerTool;
  return reply(await call(input.parse(params.arguments)));
});
