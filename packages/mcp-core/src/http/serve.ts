import type { ServerResponse } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { type App, DEFAULT_PORT } from "../app/define-app.ts";
import { openRuntime, type RuntimeOptions } from "../app/runtime.ts";
import { type Listener, listen } from "../process/listen.ts";
import { createHttpApp, type HttpApp } from "./http-app.ts";

export interface RunningServer {
  /** The origin that it listens on. MCP is at `/mcp`. */
  url: string;
  /** In the sandbox, the simulator. */
  providerUrl: string;
  /** Fails `/readyz`, lets running requests and tools finish, then closes everything. */
  close(): Promise<void>;
}

/** Serves an app over Streamable HTTP in this process. */
export async function serve(app: App, options: RuntimeOptions): Promise<RunningServer> {
  const opened = await openRuntime(app, options, "http");
  const { HOST, PORT, PUBLIC_URL } = opened.settings;
  let listener: Listener | undefined;
  try {
    listener = await listen(HOST, PORT ?? app.defaultPort ?? DEFAULT_PORT);
    const close = serveOn(listener, createHttpApp(app, { ...opened, publicUrl: PUBLIC_URL ?? listener.url }));
    return { url: listener.url, providerUrl: opened.providerUrl, close };
  } catch (error) {
    await listener?.close();
    await opened.close();
    throw error;
  }
}

function serveOn(listener: Listener, { hono, door, close }: HttpApp): RunningServer["close"] {
  const routes = getRequestListener(hono.fetch);
  listener.server.on("request", (incoming, outgoing) =>
    door.pass({ incoming, outgoing }, (answer) => (answer ? send(answer, outgoing) : routes(incoming, outgoing))),
  );
  return async () => {
    await door.drain();
    await listener.close();
    await close();
  };
}

async function send(response: Response, outgoing: ServerResponse): Promise<void> {
  outgoing.writeHead(response.status, Object.fromEntries(response.headers)).end(await response.text());
}
