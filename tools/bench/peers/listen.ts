import { serve } from "@hono/node-server";
import { type Handler, Hono } from "hono";

export const ADDRESS = { host: "127.0.0.1", port: Number(process.env.PORT) };

export function announce(): void {
  console.log(`The peer is listening at http://${ADDRESS.host}:${ADDRESS.port}/mcp`);
}

export function listen(handler: Handler): void {
  serve({ fetch: new Hono().all("/mcp", handler).fetch, hostname: ADDRESS.host, port: ADDRESS.port }, announce);
}
