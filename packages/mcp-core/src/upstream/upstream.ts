import { setTimeout as sleep } from "node:timers/promises";
import type { Pool } from "undici";
import { nextTurn } from "../app/next-turn.ts";
import type { Settings } from "../app/settings.ts";
import { type Metrics, NO_METRICS } from "../metrics/metrics.ts";
import { buildPath, readPathOverrides } from "./paths.ts";
import type { Provider, ProviderRequest, RequestOptions, ResponseHeaders, Route } from "./provider.ts";
import { roundTrip, type Trip } from "./round-trip.ts";
import { UpstreamError } from "./upstream-error.ts";

const READ_TIMEOUT_MS = 10_000;
const WRITE_TIMEOUT_MS = 30_000;
const MAX_READ_ATTEMPTS = 3;
const FIRST_BACKOFF_MS = 100;
/** A provider that asks for a longer wait than this is not retried: the caller is told how long. */
const MAX_WAIT_MS = 2000;
const PASSING_STATUSES = new Set([429, 502, 503, 504]);
/** `roundTrip` keeps one deadline for the whole exchange, so undici needs no timers of its own. */
const POOL_OPTIONS = { connections: 128, headersTimeout: 0, bodyTimeout: 0 };

export interface Upstream {
  /** The provider's API as the user whose bearer token `credential` gives. */
  as(credential: () => Promise<string>): ProviderRequest;
  close(): Promise<void>;
}

/** A pooled client that retries reads a little, never retries a write, and never follows a redirect. */
export function createUpstream(
  provider: Provider,
  url: string,
  settings: Pick<Settings, "PROVIDER_TIMEOUT_MS" | "ROUTES_FILE">,
  metrics: Metrics = NO_METRICS,
): Upstream {
  const { origin, pathname } = new URL(url);
  const basePath = pathname.replace(/\/$/, "");
  const overrides = readPathOverrides(provider, settings.ROUTES_FILE);
  // Loaded by the first request, so that a host's handshake does not wait for it.
  let opening: Promise<Pool> | undefined;

  async function send<T>(token: string, route: Route, options: RequestOptions<T>): Promise<T> {
    const isRead = route.read ?? route.method === "GET";
    const signal = isRead ? options.signal : undefined;
    const timeoutMs = settings.PROVIDER_TIMEOUT_MS ?? (isRead ? READ_TIMEOUT_MS : WRITE_TIMEOUT_MS);
    const body = options.body === undefined ? undefined : JSON.stringify(options.body);
    const headers: Record<string, string> = {
      authorization: `Bearer ${token}`,
      accept: "application/json",
      ...provider.headers,
      ...options.headers,
    };
    if (body) headers["content-type"] = "application/json";
    const path = basePath + buildPath(overrides.get(route) ?? route.path, options);
    const request = { method: route.method, path, headers, body, idempotent: isRead };

    opening ??= import("undici").then(({ Pool }) => new Pool(origin, POOL_OPTIONS));
    const pool = await opening;

    // Retries share the first attempt's deadline, so a slow provider never costs more than one timeout.
    const deadline = performance.now() + timeoutMs;
    for (let attempt = 1; ; attempt++) {
      signal?.throwIfAborted();
      const sentAt = performance.now();
      const trip = await roundTrip(pool, request, Math.ceil(deadline - sentAt), signal);
      metrics.providerCall(route, trip.failure ?? trip.status, performance.now() - sentAt);
      await nextTurn();
      signal?.throwIfAborted();
      const outcome = interpret(provider, route, trip, options);
      if (!(outcome instanceof UpstreamError)) return outcome;
      const waitMs = outcome.retryAfterMs ?? FIRST_BACKOFF_MS * attempt * (0.5 + Math.random());
      const timeAllows = waitMs <= MAX_WAIT_MS && performance.now() + waitMs + FIRST_BACKOFF_MS < deadline;
      if (!isRead || attempt === MAX_READ_ATTEMPTS || !timeAllows || !mayPass(outcome)) throw outcome;
      await sleep(waitMs, undefined, { signal });
    }
  }

  return {
    as: (credential) => async (route, options) => send(await credential(), route, options),
    close: async () => (await opening)?.destroy(),
  };
}

function interpret<T>(provider: Provider, route: Route, trip: Trip, { schema }: RequestOptions<T>): T | UpstreamError {
  const describe = (problem: string): string => `${route.method} ${route.path}: ${problem}`;
  if (trip.failure) return new UpstreamError(trip.failure, describe(trip.reason));

  const { status, headers } = trip;
  const body = parseJson(trip.text);
  if (status < 200 || status > 299) {
    const retryAfterMs = provider.retryAfterMs?.(headers) ?? retryAfterOf(headers);
    return new UpstreamError("status", describe(`status ${status}`), { status, body, retryAfterMs });
  }
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const problem =
    body === undefined ? "the reply is not JSON" : `field ${issue?.path.join(".") || "(root)"}: ${issue?.message}`;
  return new UpstreamError("malformed", describe(problem), { status, body });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function retryAfterOf(headers: ResponseHeaders): number | undefined {
  const value = String(headers["retry-after"]);
  const ms = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}

function mayPass({ failure, status = 0 }: UpstreamError): boolean {
  return failure === "not-sent" || failure === "broken" || (failure === "status" && PASSING_STATUSES.has(status));
}
