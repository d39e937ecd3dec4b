import { FastMCP } from "fastmcp";
import { catalogue, getWithFetch, INFO } from "./catalogue.ts";
import { ADDRESS, announce } from "./listen.ts";

const server = new FastMCP(INFO);
for (const { name, title, description, annotations, input, output, call } of await catalogue(getWithFetch)) {
  server.addTool({
    name,
    description,
    annotations: { ...annotations, title },
    parameters: input,
    outputSchema: output,
    execute: call,
  });
}
await server.start({ transportType: "httpStream", httpStream: { ...ADDRESS, enableJsonResponse: true } });
announce();
