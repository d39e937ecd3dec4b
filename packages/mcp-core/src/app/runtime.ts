import { randomBytes } from "node:crypto";
import type { Cluster, Redis } from "ioredis";
import { destination, type Logger, pino } from "pino";
import { connectRedis } from "../store/connect-redis.ts";
import { memoryRecords, type RecordsFactory, redisRecords } from "../store/records.ts";
import { createUpstream, type Upstream } from "../upstream/upstream.ts";
import type { AuditEvent } from "./audit.ts";
import type { App } from "./define-app.ts";
import { openSandboxProvider } from "./sandbox-provider.ts";
import { type Environment, type Mode, type Purpose, readSettings, type Settings } from "./settings.ts";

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
  /** Adds to the audit trail. It never throws. */
  audit(event: AuditEvent): void;
  close(): Promise<void>;
}

export interface RuntimeOptions {
  environment: Environment;
  mode: Mode;
}

// Sandbox replicas must agree on a secret with no set-up, and guard nothing but sample data.
const SANDBOX_SECRET = "a public secret that protects only sample data";

export async function openRuntime<Own>(
  app: App<unknown, Own>,
  { environment, mode }: RuntimeOptions,
  purpose: Purpose,
): Promise<Runtime<Own>> {
  const settings = readSettings(app, environment, mode, purpose);
  // Standard output belongs to the protocol on stdio, so logs always go to standard error.
  const log = pino({ level: settings.LOG_LEVEL, base: { app: app.name } }, destination({ fd: 2, sync: false }));
  const keyPrefix = `${app.name}:${mode}:`;
  const secret = settings.MCP_SECRET ?? (mode === "sandbox" ? SANDBOX_SECRET : randomBytes(32).toString("hex"));

  const closers: (() => unknown)[] = [];
  const close = async (): Promise<void> => {
    for (const closer of closers.splice(0).reverse()) await closer();
  };
  try {
    const sandbox = mode === "sandbox" ? await openSandboxProvider(app, settings.PROVIDER_URL) : undefined;
    if (sandbox) closers.push(sandbox.close);
    const providerUrl = (sandbox?.url ?? settings.PROVIDER_URL ?? app.provider.defaultUrl) as string;
    const upstream = createUpstream(app.provider, providerUrl, settings);
    closers.push(upstream.close);
    const redis = settings.REDIS_URL ? await connectRedis(settings.REDIS_URL, log) : undefined;
    closers.push(() => redis?.disconnect());

    return {
      mode,
      settings,
      publicUrl: undefined,
      providerUrl,
      upstream,
      redis,
      keyPrefix,
      records: redis ? redisRecords(redis, keyPrefix) : memoryRecords(),
      secrets: settings.MCP_SECRET_PREVIOUS ? [secret, settings.MCP_SECRET_PREVIOUS] : [secret],
      log,
      audit: (event) => log.info({ action: event.action, outcome: event.outcome, user: event.userId }, "audit"),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
