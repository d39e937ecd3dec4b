import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { Hono } from "hono";
import type { App } from "../app/define-app.ts";
import { openRuntime, type Runtime, type RuntimeOptions } from "../app/runtime.ts";
import { createAccess } from "../oauth/access.ts";
import { type Listener, listen } from "../process/listen.ts";
import { httpRefusal } from "../protocol/http-post.ts";
import { createService, type Service } from "../protocol/service.ts";
import { UpstreamError } from "../provider/upstream-error.ts";
import { createCancellations } from "../session/cancellations.ts";
import { createSessionStore } from "../session/session-store.ts";
import { keyStore } from "../store/records.ts";
import { lastingStoreProblem } from "../store/store-problem.ts";
import { type AddressChecks, createAddressChecks } from "./address-checks.ts";
import { createFrontDoor } from "./front-door.ts";
import { mcpEndpoint } from "./mcp-endpoint.ts";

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
    listener = await listen(HOST, PORT ?? app.defaultPort);
    return serveOn(listener, app, { ...opened, publicUrl: PUBLIC_URL ?? listener.url });
  } catch (error) {
    await listener?.close();
    await opened.close();
    throw error;
  }
}

function serveOn(listener: Listener, app: App, runtime: Runtime & { publicUrl: string }): RunningServer {
  const checks = createAddressChecks(runtime.publicUrl, runtime.settings);
  const { hono, services } = createHttpApp(app, runtime, checks);
  const door = createFrontDoor(getRequestListener(hono.fetch), checks, runtime);
  listener.server.on("request", door.handle);
  return {
    url: listener.url,
    providerUrl: runtime.providerUrl,
    async close() {
      await door.drain();
      await listener.close();
      await Promise.all(services.map((service) => service.idle()));
      await runtime.close();
    },
  };
}

function createHttpApp(
  app: App,
  runtime: Runtime & { publicUrl: string },
  checks: AddressChecks,
): { hono: Hono<{ Bindings: HttpBindings }>; services: Service[] } {
  const { log, rateLimiter } = runtime;
  const access = createAccess(app, runtime);
  const state = {
    sessions: createSessionStore(keyStore(runtime)),
    cancellations: createCancellations(runtime.records),
  };
  const hono = new Hono<{ Bindings: HttpBindings }>({ strict: false });

  const contextOf = app.start(runtime);
  const services = Object.entries({ "/mcp": app.dialect, ...app.endpoints }).map(([path, dialect]) => {
    const service = createService(app, runtime, contextOf, dialect);
    hono.all(path, mcpEndpoint({ service, state, access, checks, rateLimiter }));
    return service;
  });
  hono.route("/", access.routes);
  if (app.routes) hono.route("/", app.routes(runtime));

  hono.notFound((c) => c.text(`Not found. The MCP endpoint is ${runtime.publicUrl}/mcp\n`, 404));
  // Tools' errors never get here: what does is a store or a provider that failed before any tool ran.
  hono.onError((error, c) => {
    log.error({ requestId: c.env.incoming.headers["x-request-id"], err: error }, "request failed");
    const cause =
      error instanceof UpstreamError
        ? `${app.provider.name} could not confirm the key.`
        : (lastingStoreProblem(error) ?? "The server is not available.");
    return httpRefusal(503, ErrorCode.InternalError, `${cause} This request did nothing. Try again shortly.`, {
      "retry-after": "2",
    });
  });
  return { hono, services };
}
