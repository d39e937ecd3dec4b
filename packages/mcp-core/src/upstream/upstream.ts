import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Dispatcher } from "undici";
import { Deadline, MAX_CALL_MS } from "../limits/deadline.ts";
import { FairShare } from "../limits/fair-share.ts";
import { type Metrics, NO_METRICS } from "../metrics/metrics.ts";
import { nextTurn } from "../process/next-turn.ts";
import { parseJson } from "../process/parse-json.ts";
import {
  type CredentialSource,
  isRead,
  type Provider,
  type ProviderRequest,
  type RequestOptions,
  type ResponseHeaders,
  type Route,
} from "../provider/provider.ts";
import { UpstreamError } from "../provider/upstream-error.ts";
import { ToolError } from "../tool/tool-error.ts";
import { buildPath, readPathOverrides } from "./paths.ts";
import type { ProxySettings } from "./proxy.ts";
import { roundTrip, type Trip } from "./round-trip.ts";

/** For one request, so that one which hangs does not use up its call. */
const READ_TIMEOUT_MS = 10_000;
const WRITE_TIMEOUT_MS = 30_000;
const MAX_READ_ATTEMPTS = 3;
const FIRST_BACKOFF_MS = 100;
/** A provider that asks for a longer wait than this is not retried: the caller is told how long. */
const MAX_WAIT_MS = 2000;
/** How long a 401 starts no renewal, after one that a new token did not cure. */
const RENEWAL_PAUSE_MS = 60_000;
/** Anything shorter could occur in a reply by chance. */
const MIN_ECHO_LENGTH = 8;
const PASSING_STATUSES = new Set([429, 502, 503, 504]);
/**
 * Each user's reads are bounded before they reach the pool. A limit here would be one queue for everybody, with sends
 * behind reads. `roundTrip` keeps one deadline for the whole exchange, so undici needs no timers of its own.
 */
const POOL_OPTIONS = { connections: null, headersTimeout: 0, bodyTimeout: 0 };
/** About what a read holds while it waits. */
const READ_BYTES = 2048;
/** Reads that belong to no call, such as the check of a new key. */
const OTHER_READS = { each: 128, all: 128 };

const NO_TIME_TO_SEND = "this call had too little time left to wait for the provider's answer, so it did not send";

/** What a call's requests draw on. */
export interface Bounds {
  userId: string;
  deadline: Deadline;
  reads: FairShare;
}

export interface Upstream {
  /** The provider's API as the user whose bearer token `credential` gives. */
  as(credential: CredentialSource, bounds?: Bounds): ProviderRequest;
  /** For the token URL and the identity provider, which take the provider's proxy. Never for a URL that a stranger chose. */
  fetch(url: string, init: object): Promise<Response>;
  close(): Promise<void>;
}

/** A pooled client that retries reads a little, never retries a write, and never follows a redirect. */
export function createUpstream(
  provider: Provider,
  url: string,
  settings: { PROVIDER_TIMEOUT_MS?: number; PROVIDER_API_VERSION?: string; ROUTES_FILE?: string } & ProxySettings,
  metrics: Metrics = NO_METRICS,
): Upstream {
  const { origin, pathname } = new URL(url);
  const basePath = pathname.replace(/\/$/, "");
  const overrides = readPathOverrides(provider, settings.ROUTES_FILE);
  const { version } = provider;
  const fixedHeaders = {
    accept: "application/json",
    ...provider.headers,
    ...(version && { [version.header]: settings.PROVIDER_API_VERSION ?? version.default }),
  };
  const hasProxy = Boolean(settings.HTTP_PROXY || settings.HTTPS_PROXY);
  const otherReads = new FairShare(OTHER_READS);
  const refusedWhenNew = new LRUCache<string, true>({ max: 1000, ttl: RENEWAL_PAUSE_MS });

  // Loaded by the first request, so that a host's handshake does not wait for it.
  let opening: Promise<{ dispatcher: Dispatcher; fetch: typeof fetch }> | undefined;
  function open(): NonNullable<typeof opening> {
    opening ??= hasProxy
      ? import("./proxy.ts").then(({ openProxy }) => openProxy(settings, POOL_OPTIONS))
      : import("undici").then(({ Pool }) => ({ dispatcher: new Pool(origin, POOL_OPTIONS), fetch }));
    return opening;
  }

  /** A read that gets a 401 is sent once more with a new token. A write never is: its 401 may be about something else. */
  async function sendAs<T>(
    credential: CredentialSource,
    route: Route,
    options: RequestOptions<T>,
    { userId, deadline, reads }: Bounds = { userId: "", deadline: new Deadline(MAX_CALL_MS), reads: otherReads },
  ): Promise<T> {
    const token = await credential();
    if (!isRead(route)) return send(token, credential.remedy, route, options, deadline);
    const { signal } = options;
    const leave =
      reads.enter(userId, route.path) ??
      (await reads.wait(userId, route.path, { until: deadline.endsAt, signal, bytes: READ_BYTES }));
    if (!leave) {
      signal?.throwIfAborted();
      throw new UpstreamError("timeout", `${route.method} ${route.path}: the user's other reads left no room for it`);
    }
    try {
      return await send(token, credential.remedy, route, options, deadline);
    } catch (error) {
      if (!isUnauthorized(error) || refusedWhenNew.has(token)) throw error;
      const renewed = await credential(token);
      if (renewed === token) throw error;
      return await send(renewed, credential.remedy, route, options, deadline).catch((again: unknown) => {
        // A route that is closed to this client would otherwise use up a token on every call.
        if (isUnauthorized(again)) refusedWhenNew.set(renewed, true);
        throw again;
      });
    } finally {
      leave();
    }
  }

  async function send<T>(
    token: string,
    remedy: string | undefined,
    route: Route,
    options: RequestOptions<T>,
    deadline: Deadline,
  ): Promise<T> {
    const onlyReads = isRead(route);
    const signal = onlyReads ? options.signal : undefined;
    const timeoutMs = settings.PROVIDER_TIMEOUT_MS ?? (onlyReads ? READ_TIMEOUT_MS : WRITE_TIMEOUT_MS);
    const body = options.body === undefined ? undefined : JSON.stringify(options.body);
    const headers: Record<string, string> = {
      authorization: `Bearer ${token}`,
      ...fixedHeaders,
      ...options.headers,
    };
    if (body) headers["content-type"] = "application/json";
    const path = basePath + buildPath(overrides.get(route) ?? route.path, options);
    const request = { origin, method: route.method, path, headers, body, idempotent: onlyReads };

    const { dispatcher } = await open();

    // Retries share the first attempt's timeout, so a slow provider never costs more than one.
    const timeoutAt = Date.now() + timeoutMs;
    const timeLeftMs = (): number => Math.min(timeoutAt, deadline.endsAt) - Date.now();
    for (let attempt = 1; ; attempt++) {
      signal?.throwIfAborted();
      const leftMs = timeLeftMs();
      if (!onlyReads && Date.now() >= deadline.workUntil) throw noTimeToSend();
      if (leftMs <= 0) throw new UpstreamError("timeout", `${route.method} ${route.path}: the call's time is up`);
      const sentAt = performance.now();
      const trip = await roundTrip(dispatcher, request, leftMs, signal);
      const tookMs = performance.now() - sentAt;
      metrics.providerCall(route, trip.failure ?? trip.status, tookMs);
      if (!onlyReads) deadline.noteSend(tookMs);
      await nextTurn();
      signal?.throwIfAborted();
      const outcome = interpret(provider, route, trip, { schema: options.schema, token, remedy });
      if (!(outcome instanceof UpstreamError)) return outcome;
      const waitMs = outcome.retryAfterMs ?? FIRST_BACKOFF_MS * attempt * (0.5 + Math.random());
      const timeAllows = waitMs <= MAX_WAIT_MS && waitMs + FIRST_BACKOFF_MS < timeLeftMs();
      if (!onlyReads || attempt === MAX_READ_ATTEMPTS || !timeAllows || !mayPass(outcome)) throw outcome;
      await sleep(waitMs, undefined, { signal });
    }
  }

  return {
    as: (credential, bounds) => (route, options) => sendAs(credential, route, options, bounds),
    fetch: async (url, init) => (await open()).fetch(url, init),
    close: async () => (await opening)?.dispatcher.destroy(),
  };
}

const noTimeToSend = (): ToolError =>
  new ToolError(`Error: ${NO_TIME_TO_SEND}. The same call can be made again once the provider answers faster.`, {
    code: "no_time_to_send",
    message: NO_TIME_TO_SEND,
  });

const isUnauthorized = (error: unknown): boolean => error instanceof UpstreamError && error.status === 401;

function interpret<T>(
  provider: Provider,
  route: Route,
  trip: Trip,
  { schema, token, remedy }: Pick<RequestOptions<T>, "schema"> & { token: string; remedy: string | undefined },
): T | UpstreamError {
  const describe = (problem: string): string => `${route.method} ${route.path}: ${problem}`;
  if (trip.failure) return new UpstreamError(trip.failure, describe(trip.reason));

  const { status, headers } = trip;
  if (status < 200 || status > 299) {
    // A refusal can quote the request's headers, and an app may pass its words on.
    const body = parseJson(token.length < MIN_ECHO_LENGTH ? trip.text : trip.text.replaceAll(token, "[withheld]"));
    const retryAfterMs = provider.retryAfterMs?.(headers) ?? retryAfterOf(headers);
    const isBlocked = status === 403 && body === undefined && trip.text.trim() !== "";
    return new UpstreamError("status", describe(`status ${status}`), { status, body, retryAfterMs, remedy, isBlocked });
  }
  const body = parseJson(trip.text);
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const problem =
    body === undefined ? "the reply is not JSON" : `field ${issue?.path.join(".") || "(root)"}: ${issue?.message}`;
  return new UpstreamError("malformed", describe(problem), { status, body });
}

function retryAfterOf(headers: ResponseHeaders): number | undefined {
  const value = String(headers["retry-after"]);
  const ms = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}

function mayPass({ failure, status = 0 }: UpstreamError): boolean {
  return failure === "not-sent" || failure === "broken" || (failure === "status" && PASSING_STATUSES.has(status));
}
