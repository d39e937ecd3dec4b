import type { IncomingHttpHeaders } from "node:http";
import type { Context } from "hono";
import type { ServedRuntime } from "../app/runtime.ts";
import type { RateRefusal } from "../limits/rate-limiter.ts";
import type { Access } from "../oauth/access.ts";
import { nextTurn } from "../process/next-turn.ts";
import { once } from "../process/once.ts";
import { claimsStatelessEra } from "../protocol/era.ts";
import { MAX_BATCH_SIZE, type SessionState, serveHandshake } from "../protocol/handshake-http.ts";
import { httpRefusal, negotiate } from "../protocol/http-post.ts";
import type { Service } from "../protocol/service.ts";
import { originCheck } from "./address-checks.ts";
import type { Connection } from "./front-door.ts";
import { readJson } from "./read-json.ts";
import { scopeShortfall } from "./scope-check.ts";
import { streamedTexts } from "./streamed-texts.ts";

const ALLOW = "POST, DELETE, OPTIONS";
const BEARER = /^Bearer +([\x21-\x7e]{1,4096})$/i;
const UNAUTHORISED = -32001;

type Handler = (c: Context<{ Bindings: Connection }>) => Promise<Response>;

/** One Streamable HTTP endpoint for both protocol eras. It is one handler, because each layer of middleware costs. */
export function mcpEndpoint(service: Service, runtime: ServedRuntime, access: Access, state: SessionState): Handler {
  const { rateLimiter } = runtime;
  const allowsOrigin = originCheck(runtime);
  const stateless = once(async () => (await import("../protocol/stateless-http.ts")).createStatelessHandler(service));

  return async (c) => {
    const { incoming, outgoing } = c.env;
    const { method, headers } = incoming;
    if (headers.origin !== undefined) {
      if (!allowsOrigin(headers.origin)) return httpRefusal(403, -32000, "This origin is not in ALLOWED_ORIGINS");
      outgoing.setHeader("access-control-allow-origin", headers.origin);
      outgoing.setHeader(
        "access-control-expose-headers",
        "mcp-session-id, www-authenticate, retry-after, x-request-id",
      );
      outgoing.setHeader("vary", "origin");
    }
    if (method === "OPTIONS") return preflight(headers["access-control-request-headers"]);
    if (method !== "POST" && method !== "DELETE") {
      return httpRefusal(405, -32000, "Send MCP requests with POST", { allow: ALLOW });
    }

    const receivedAt = Date.now();
    await nextTurn();
    const token = BEARER.exec(headers.authorization ?? "")?.[1];
    const caller = token && (await access.authenticate(token, incoming));
    if (!caller) return unauthorised(access, c.req.path, headers);
    const tooFast = rateLimiter.take(caller.userId, 1);
    if (tooFast) return tooManyRequests(tooFast);

    const header = (name: string): string | undefined => headers[name.toLowerCase()] as string | undefined;
    if (method === "DELETE") {
      await state.sessions.end(caller, header("mcp-session-id") ?? "");
      return new Response(null, { status: 200 });
    }

    const read = await readJson(c);
    if ("refusal" in read) return read.refusal;
    // Each message of a batch counts. One that is too long is refused further on, and costs no more than one.
    const further = Array.isArray(read.body) && read.body.length <= MAX_BATCH_SIZE ? read.body.length - 1 : 0;
    const batchTooFast = further > 0 && rateLimiter.take(caller.userId, further);
    if (batchTooFast) return tooManyRequests(batchTooFast);
    const isStateless = claimsStatelessEra({ body: read.body, header });
    // A provider's taste for SSE dates from before that era, whose clients all take JSON.
    const { replyType, acceptsStream } = negotiate(headers.accept, isStateless ? "json" : service.dialect.prefer);
    const texts = streamedTexts(read.body, outgoing);
    const post = {
      caller,
      body: read.body,
      receivedAt,
      header,
      replyType,
      acceptsStream,
      request: c.req.raw,
      outgoing,
      standIn: texts?.standIn,
    };
    const shortfall = scopeShortfall(service, post);
    if (shortfall) {
      const { scope, message } = await shortfall;
      const challenge = access.challenge(headers.host, c.req.path, { error: "insufficient_scope", scope });
      return httpRefusal(403, UNAUTHORISED, message, { "www-authenticate": challenge });
    }
    const reply = isStateless ? stateless().then((serve) => serve(post)) : serveHandshake(service, state, post);
    return texts ? texts.splice(await reply) : reply;
  };
}

function preflight(requestedHeaders = ""): Response {
  const headers = {
    allow: ALLOW,
    "access-control-allow-methods": ALLOW,
    "access-control-allow-headers": requestedHeaders,
    "access-control-max-age": "600",
  };
  return new Response(null, { status: 204, headers });
}

function tooManyRequests({ message, retryAfterSeconds }: RateRefusal): Response {
  return httpRefusal(429, -32000, message, { "retry-after": String(retryAfterSeconds) });
}

function unauthorised(access: Access, path: string, { host, authorization }: IncomingHttpHeaders): Response {
  const hadToken = authorization !== undefined;
  const message = hadToken
    ? "The bearer token is not valid for this server"
    : "Send a bearer token in the Authorization header";
  return httpRefusal(401, UNAUTHORISED, message, {
    "www-authenticate": access.challenge(host, path, hadToken ? { error: "invalid_token" } : {}),
  });
}
