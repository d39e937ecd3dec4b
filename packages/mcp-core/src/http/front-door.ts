import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { ErrorCode } from "@modelcontextprotocol/sdk/types.js";
import type { ServedRuntime } from "../app/runtime.ts";
import { isLoopback } from "../process/loopback.ts";
import { httpRefusal, type Outgoing } from "../protocol/http-post.ts";
import { whyNotReady } from "../store/connect-redis.ts";
import { hostCheck } from "./address-checks.ts";

/** After this, connections are closed. A tool that is still running goes on, and records its outcome. */
const DRAIN_LIMIT_MS = 75_000;
const DRAIN_POLL_MS = 10;
const REQUEST_ID = /^[\w=.-]{8,64}$/;
const PROBE = /^\/(healthz|readyz)\/?(?:\?|$)/;

/** The routes' bindings. Node's own objects fit as they are, so `serve` pays nothing for `mount`. */
export interface Connection {
  incoming: Pick<IncomingMessage, "method" | "url" | "headers">;
  outgoing: Outgoing;
}

export interface FrontDoor {
  /** `respond` gets the door's own answer, or nothing when the request is for the routes. */
  pass<T>(connection: Connection, respond: (answer?: Response) => Promise<T>): Promise<T>;
  /** Fails `/readyz`, serves on for `SHUTDOWN_DELAY_MS`, then refuses new requests and waits for the rest. */
  drain(): Promise<void>;
}

/** What every request passes before its route: an id, the probes, the Host check and the count that shutdown awaits. */
export function createFrontDoor(runtime: ServedRuntime): FrontDoor {
  const { redis, metrics, log, settings } = runtime;
  const allowsHost = hostCheck(runtime);
  let phase: "serving" | "unready" | "refusing" = "serving";
  let openReplies = 0;
  // A handler outlives its reply when the client leaves, and may yet start a tool.
  let runningHandlers = 0;

  function onClose({ incoming, outgoing: { statusCode: status } }: Connection): void {
    openReplies--;
    if (status < 400) return;
    metrics.httpError(status);
    // No path: a query can hold an authorization code, and a path anything at all.
    log.info({ requestId: incoming.headers["x-request-id"], method: incoming.method, status }, "refused");
  }

  async function readiness(): Promise<Response> {
    if (phase !== "serving") return new Response("shutting down", { status: 503 });
    const problem = redis && (await whyNotReady(redis));
    return problem ? new Response(problem, { status: 503 }) : new Response("ready");
  }

  /** Load balancers probe by address, so the probes come before the Host check. */
  function ownAnswer({ url = "", headers }: Connection["incoming"]): Response | Promise<Response> | undefined {
    const probe = PROBE.exec(url)?.[1];
    if (probe) return probe === "healthz" ? new Response("ok") : readiness();
    if (!allowsHost(headers.host)) {
      return httpRefusal(421, -32000, "This Host is not the server's PUBLIC_URL or one of its ALLOWED_HOSTS");
    }
    if (phase !== "refusing") return undefined;
    const message = "The server is shutting down. This request did nothing. Try again.";
    return httpRefusal(503, ErrorCode.InternalError, message, { "retry-after": "1" });
  }

  return {
    async pass(connection, respond) {
      const { incoming, outgoing } = connection;
      // A proxy's id is kept, to tie its log to ours. Code further in reads the id from this header.
      const given = incoming.headers["x-request-id"];
      const requestId = typeof given === "string" && REQUEST_ID.test(given) ? given : randomUUID();
      incoming.headers["x-request-id"] = requestId;
      outgoing.setHeader("x-request-id", requestId);
      if (phase !== "serving") outgoing.setHeader("connection", "close");
      outgoing.once("close", () => onClose(connection));
      openReplies++;
      runningHandlers++;
      try {
        const answer = ownAnswer(incoming);
        return await respond(answer && (await answer));
      } finally {
        runningHandlers--;
      }
    },
    async drain() {
      phase = "unready";
      log.info({ running: runningHandlers }, "shutting down");
      // A load balancer needs a moment to notice. On loopback there is none.
      await sleep(settings.SHUTDOWN_DELAY_MS ?? (isLoopback(settings.HOST) ? 0 : 5000));
      phase = "refusing";
      const deadline = performance.now() + DRAIN_LIMIT_MS;
      while (openReplies + runningHandlers > 0 && performance.now() < deadline) await sleep(DRAIN_POLL_MS);
    },
  };
}
