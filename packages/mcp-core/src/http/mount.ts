import { Hono } from "hono";
import { inspectRoutes } from "hono/dev";
import type { App } from "../app/define-app.ts";
import { openRuntime } from "../app/runtime.ts";
import type { Environment } from "../app/settings.ts";
import type { Mode } from "../process/mode.ts";
import { UsageError } from "../process/usage-error.ts";
import { FetchReply } from "./fetch-reply.ts";
import { createHttpApp, type HttpApp } from "./http-app.ts";

export interface MountOptions {
  /** The settings, by the names of their environment variables. `PUBLIC_URL` is required. */
  environment: Environment;
  /** Default: `live`. */
  mode?: Mode;
}

export interface MountedServer {
  /** Answers any request, with 404 for a path that is not the server's. */
  fetch(request: Request): Promise<Response>;
  /** The server's own paths alone, to add at the root of another Hono app. */
  hono: Hono;
  /** Fails `/readyz`, lets running requests and tools finish, then closes Redis and the provider's connections. */
  close(): Promise<void>;
}

/**
 * Opens a server for a program that has a port of its own.
 *
 * @example
 * const server = await mount(app, { environment: process.env });
 * site.route("/", server.hono);
 */
export async function mount(app: App, { environment, mode = "live" }: MountOptions): Promise<MountedServer> {
  if (!environment.PUBLIC_URL)
    throw new UsageError("PUBLIC_URL: is required; set it to the address that hosts will use");
  const options = { mode, environment: { ...environment, HOST: undefined, PORT: undefined } };
  const opened = await openRuntime(app, options, "http");
  try {
    return asHandler(createHttpApp(app, { ...opened, publicUrl: opened.settings.PUBLIC_URL as string }));
  } catch (error) {
    await opened.close();
    throw error;
  }
}

function asHandler({ hono: routes, door, close }: HttpApp): MountedServer {
  // Node stops passing an abort on to a request's signal once the request has been garbage collected.
  const unanswered = new Set<Request>();

  async function fetch(request: Request): Promise<Response> {
    const { host, pathname } = new URL(request.url);
    const incoming = {
      method: request.method,
      url: pathname,
      headers: { host, ...Object.fromEntries(request.headers) },
    };
    const outgoing = new FetchReply(request.signal);
    unanswered.add(request);
    outgoing.once("close", () => unanswered.delete(request));
    const connection = { incoming, outgoing };
    try {
      return await door.pass(connection, async (answer) =>
        outgoing.send(answer ?? (await routes.fetch(request, connection))),
      );
    } catch (error) {
      outgoing.close();
      throw error;
    }
  }

  const hono = new Hono().on("GET", ["/healthz", "/readyz"], (c) => fetch(c.req.raw));
  for (const { method, path, isMiddleware } of inspectRoutes(routes)) {
    if (!isMiddleware) hono.on(method, path, (c) => fetch(c.req.raw));
  }
  return { fetch, hono, close: () => door.drain().then(close) };
}
