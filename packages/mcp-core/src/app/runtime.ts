import { randomBytes } from "node:crypto";
import type { Cluster, Redis } from "ioredis";
import type { Logger } from "pino";
import type { AuditEvent } from "../audit/event.ts";
import { auditStream } from "../audit/stream.ts";
import { createAuditTrail } from "../audit/trail.ts";
import { createLanes, type Lanes } from "../limits/lanes.ts";
import { createRateLimiter, type RateLimiter } from "../limits/rate-limiter.ts";
import { type Metrics, NO_METRICS } from "../metrics/metrics.ts";
import type { ServedMetrics } from "../metrics/prometheus.ts";
import type { Mode } from "../process/mode.ts";
import { connectRedis } from "../store/connect-redis.ts";
import { type Durability, requireDurability } from "../store/durability.ts";
import { createRecords, type RecordsFactory } from "../store/records.ts";
import { createUpstream, type Upstream } from "../upstream/upstream.ts";
import type { App } from "./define-app.ts";
import { createLogger } from "./logger.ts";
import { openSandboxProvider } from "./sandbox-provider.ts";
import { canWrite, type Environment, type Purpose, readSettings, type Settings } from "./settings.ts";

/** What one process shares among all of its calls. */
export interface Runtime<Own = unknown> {
  mode: Mode;
  settings: Settings & Own;
  /** This server's origin as hosts see it. Absent on stdio and in commands. */
  publicUrl: string | undefined;
  providerUrl: string;
  upstream: Upstream;
  /** Absent only where memory is safe: in the sandbox, and on stdio with no write tool. */
  redis: Redis | Cluster | undefined;
  /** Begins every Redis key, as in `name:live:`, so that servers can share a Redis. */
  keyPrefix: string;
  /** Versioned records with an expiry, on Redis where there is one. */
  records: RecordsFactory;
  /** The current secret, then any previous one. Write with the first and accept all. */
  secrets: readonly [string, ...string[]];
  log: Logger;
  metrics: Metrics;
  rateLimiter: RateLimiter;
  lanes: Lanes;
  /** Present where Redis must be durable: in live mode, with write tools. */
  durability: Durability | undefined;
  /** Adds to the audit trail. It never throws. */
  audit(event: AuditEvent): void;
  close(): Promise<void>;
}

export type ServedRuntime = Runtime & { publicUrl: string };

export interface RuntimeOptions {
  environment: Environment;
  mode: Mode;
}

// Sandbox replicas must agree on a secret with no set-up, and guard nothing but sample data.
const SANDBOX_SECRET = "a public secret that protects only sample data";

async function openMetrics(app: string, { METRICS_HOST, METRICS_PORT }: Settings): Promise<ServedMetrics | undefined> {
  if (METRICS_PORT === undefined) return undefined;
  return (await import("../metrics/prometheus.ts")).serveMetrics(app, METRICS_HOST, METRICS_PORT);
}

export async function openRuntime<Own>(
  app: App<unknown, Own>,
  { environment, mode }: RuntimeOptions,
  purpose: Purpose,
): Promise<Runtime<Own>> {
  const settings = readSettings(app, environment, mode, purpose);
  const log = createLogger(app.name, settings.LOG_LEVEL);
  const keyPrefix = `${app.name}:${mode}:`;
  const secret = settings.MCP_SECRET ?? (mode === "sandbox" ? SANDBOX_SECRET : randomBytes(32).toString("hex"));

  const closers: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  try {
    const sandbox = mode === "sandbox" ? await openSandboxProvider(app, settings.PROVIDER_URL, environment) : undefined;
    if (sandbox) closers.push(sandbox.close);
    const providerUrl = (sandbox?.url ?? settings.PROVIDER_URL ?? app.provider.defaultUrl) as string;
    const prometheus = purpose === "http" ? await openMetrics(app.name, settings) : undefined;
    if (prometheus) closers.push(prometheus.close);
    const metrics = prometheus ?? NO_METRICS;
    const upstream = createUpstream(app.provider, providerUrl, settings, metrics);
    closers.push(upstream.close);
    const redis = settings.REDIS_URL ? await connectRedis(settings.REDIS_URL, settings, log) : undefined;
    closers.push(() => redis?.disconnect());
    const mustBeDurable = redis && mode === "live" && purpose !== "command" && canWrite(app, settings, purpose);
    const durability = mustBeDurable
      ? await requireDurability(redis, keyPrefix, settings.REDIS_ASSUME_DURABLE, log)
      : undefined;
    const rateLimiter = createRateLimiter(settings.RATE_LIMIT_PER_MINUTE, redis, keyPrefix);
    const trail = createAuditTrail(redis && auditStream(redis, keyPrefix, settings), log, metrics);
    closers.push(() => durability?.close(), rateLimiter.close, trail.close);

    return {
      mode,
      settings,
      publicUrl: undefined,
      providerUrl,
      upstream,
      redis,
      keyPrefix,
      records: createRecords({ redis, keyPrefix }),
      secrets: settings.MCP_SECRET_PREVIOUS ? [secret, settings.MCP_SECRET_PREVIOUS] : [secret],
      log,
      metrics,
      rateLimiter,
      lanes: createLanes(settings.MAX_CALLS_PER_USER),
      durability,
      audit: trail.add,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
