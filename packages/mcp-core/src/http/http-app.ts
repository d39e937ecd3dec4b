import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import { Hono } from "hono";
import type { App } from "../app/define-app.ts";
import type { ServedRuntime } from "../app/runtime.ts";
import { TooManyChecks } from "../auth/check-limit.ts";
import { createAccess } from "../oauth/access.ts";
import { httpRefusal } from "../protocol/http-post.ts";
import { createService } from "../protocol/service.ts";
import { UpstreamError } from "../provider/upstream-error.ts";
import { createCancellations } from "../session/cancellations.ts";
import { createSessionStore } from "../session/session-store.ts";
import { keyStore } from "../store/records.ts";
import { lastingStoreProblem } from "../store/store-problem.ts";
import { type Connection, createFrontDoor, type FrontDoor } from "./front-door.ts";
import { mcpEndpoint } from "./mcp-endpoint.ts";

export interface HttpApp {
  /** Every request passes `door` before it reaches these routes. */
  hono: Hono<{ Bindings: Connection }>;
  door: FrontDoor;
  /** Lets running tools finish, and closes the runtime. Drain the door first. */
  close(): Promise<void>;
}

/** All that a server answers over HTTP, whoever owns the port. */
export function createHttpApp(app: App, runtime: ServedRuntime): HttpApp {
  const access = createAccess(app, runtime);
  const state = {
    sessions: createSessionStore(keyStore(runtime)),
    cancellations: createCancellations(runtime.records),
  };
  const hono = new Hono<{ Bindings: Connection }>({ strict: false });

  const services = Object.entries({ "/mcp": app.dialect, ...app.endpoints }).map(([path, dialect]) => {
    const service = createService(app, runtime, dialect);
    hono.all(path, mcpEndpoint(service, runtime, access, state));
    return service;
  });
  hono.route("/", access.routes);
  if (app.routes) hono.route("/", app.routes(runtime));

  hono.notFound((c) => c.text(`Not found. The MCP endpoint is ${runtime.publicUrl}/mcp\n`, 404));
  // Tools' errors never get here: what does is a store or a provider that failed before any tool ran.
  hono.onError((error, c) => {
    if (error instanceof TooManyChecks) {
      return httpRefusal(429, -32000, `${error.message}.`, { "retry-after": String(error.retryAfterSeconds) });
    }
    runtime.log.error({ requestId: c.env.incoming.headers["x-request-id"], err: error }, "request failed");
    const cause =
      error instanceof UpstreamError
        ? `${app.provider.name} could not confirm the key.`
        : (lastingStoreProblem(error) ?? "The server is not available.");
    return httpRefusal(503, ErrorCode.InternalError, `${cause} This request did nothing. Try again shortly.`, {
      "retry-after": "2",
    });
  });
  return {
    hono,
    door: createFrontDoor(runtime),
    async close() {
      await Promise.all(services.map((service) => service.idle()));
      await runtime.close();
    },
  };
}
