import { z } from "zod";
import { defaultScopes } from "../auth/scopes.ts";
import { MAX_CALL_MS } from "../limits/deadline.ts";
import { signInSettings, unmetLocalNeeds, unmetSignInNeeds } from "../oauth/settings.ts";
import { isLoopback } from "../process/loopback.ts";
import type { Mode } from "../process/mode.ts";
import { httpUrl, protectedUrl } from "../process/url-settings.ts";
import { UsageError } from "../process/usage-error.ts";
import type { App } from "./define-app.ts";

export type Environment = Record<string, string | undefined>;
/** What the process is for, which decides the settings that it cannot do without. */
export type Purpose = "http" | "stdio" | "command";

const list = z.string().transform((text) => text.split(/[\s,]+/).filter(Boolean));
const secret = z.string().min(32, "must be 32 characters or more");
const flag = z.stringbool({ error: "must be true or false" }).default(false);
const redisUrls = z
  .string()
  // Only a comma before a scheme separates two URLs: a password may hold one too.
  .transform((text) => text.split(/\s*,\s*(?=rediss?:\/\/)/))
  .pipe(
    z.array(
      z
        .url({ protocol: /^rediss?$/, error: "must be a redis:// or rediss:// URL", abort: true })
        .refine((url) => !/%(?![\da-f]{2})/i.test(url), "must spell a % as %25"),
    ),
  );
const proxyUrl = z.url({ protocol: /^https?$/, error: "must be an http or https URL, as in http://proxy:3128" });
const originOf = (url: string): string => new URL(url).origin;

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

export const commonSettings = z.object({
  PORT: wholeNumber(0, 65_535).optional(),
  HOST: z.string().default("127.0.0.1"),
  PUBLIC_URL: protectedUrl
    .refine((url) => new URL(url).pathname === "/", "must have no path: the server adds /mcp itself")
    .transform(originOf)
    .optional(),
  ALLOWED_HOSTS: list.default([]),
  ALLOWED_ORIGINS: list.pipe(z.array(httpUrl.transform(originOf))).default([]),
  PROVIDER_URL: protectedUrl.optional(),
  PROVIDER_TIMEOUT_MS: wholeNumber(50, 30_000).optional(),
  PROVIDER_TOKEN: z.string().optional(),
  PROVIDER_API_VERSION: z
    .string()
    .regex(/^[\w.-]+$/, "must be a version such as 2025-12-01")
    .optional(),
  HTTP_PROXY: proxyUrl.optional(),
  HTTPS_PROXY: proxyUrl.optional(),
  NO_PROXY: z.string().optional(),
  ROUTES_FILE: z.string().optional(),
  SCOPES: list.optional(),
  REDIS_URL: redisUrls.optional(),
  REDIS_CLUSTER: flag,
  REDIS_SENTINEL_NAME: z.string().optional(),
  REDIS_SENTINEL_PASSWORD: z.string().optional(),
  REDIS_ASSUME_DURABLE: flag,
  ...signInSettings,
  MCP_SECRET: secret.optional(),
  MCP_SECRET_PREVIOUS: secret.optional(),
  READ_ONLY: flag,
  TOOLSETS: list.pipe(z.array(z.enum(["core", "plus"])).min(1)).default(["core", "plus"]),
  RATE_LIMIT_PER_MINUTE: wholeNumber(1, 1_000_000_000).default(600),
  MAX_CALLS_PER_USER: wholeNumber(1, 10_000).default(16),
  CALL_TIME_LIMIT_MS: wholeNumber(500, MAX_CALL_MS).default(MAX_CALL_MS),
  SHUTDOWN_DELAY_MS: wholeNumber(0, 60_000).optional(),
  METRICS_PORT: wholeNumber(1, 65_535).optional(),
  METRICS_HOST: z.string().default("127.0.0.1"),
  AUDIT_RETENTION_DAYS: wholeNumber(1, 3660).default(400),
  AUDIT_USER_MB: wholeNumber(1, 65_536).default(8),
  LOG_LEVEL: z.enum(["trace", "debug", "info", "warn", "error", "fatal", "silent"]).default("info"),
});

export type Settings = z.output<typeof commonSettings>;

/** Parses the environment, and reports every bad or missing setting at once. Values are never echoed. */
export function readSettings<Own>(
  app: App<unknown, Own>,
  environment: Environment,
  mode: Mode,
  purpose: Purpose,
): Settings & Own {
  const given = Object.fromEntries(
    Object.entries({ ...environment, ...proxiesIn(environment, mode) }).filter(([, value]) => value),
  );
  if (app.writesNeedPolicy && mode === "live" && !given.POLICY_FILE) given.READ_ONLY = "true";
  const common = commonSettings.safeParse(given);
  const own = app.settings?.safeParse(given);
  const problems = [
    ...[...(common.error?.issues ?? []), ...(own?.error?.issues ?? [])].map(
      (issue) => `${String(issue.path[0])}: ${issue.message}`,
    ),
    ...redisConflicts(given),
    ...unmetNeeds(app, given, mode, purpose),
  ];
  if (problems.length > 0) throw new UsageError(`Fix these settings:\n${problems.map((p) => `  ${p}`).join("\n")}`);
  return { ...common.data, ...own?.data } as Settings & Own;
}

/** As in undici, the lower-case spelling wins. The sandbox talks only to its simulator, so it takes no proxy. */
function proxiesIn(environment: Environment, mode: Mode): Environment {
  return Object.fromEntries(
    ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"].map((name) => [
      name,
      mode === "live" ? (environment[name.toLowerCase()] ?? environment[name]) : undefined,
    ]),
  );
}

/** Whether any caller of this process could use a write tool. Over HTTP, a person may grant any scope. */
export function canWrite(
  app: App,
  settings: Pick<Settings, "READ_ONLY" | "TOOLSETS" | "SCOPES">,
  purpose: Purpose,
): boolean {
  const scopes = purpose === "stdio" ? (settings.SCOPES ?? defaultScopes(app)) : Object.keys(app.scopes ?? {});
  return (
    !settings.READ_ONLY &&
    app.tools.some(
      (tool) => tool.writes && settings.TOOLSETS.includes(tool.toolset) && (!tool.scope || scopes.includes(tool.scope)),
    )
  );
}

function* redisConflicts(given: Environment): Generator<string> {
  const isCluster = flag.safeParse(given.REDIS_CLUSTER).data;
  const urls = redisUrls.safeParse(given.REDIS_URL).data ?? [];
  if (isCluster && given.REDIS_SENTINEL_NAME) yield "REDIS_CLUSTER: cannot be used with REDIS_SENTINEL_NAME";
  if (urls.length > 1 && !isCluster && !given.REDIS_SENTINEL_NAME) {
    yield "REDIS_URL: several URLs need REDIS_CLUSTER=true or REDIS_SENTINEL_NAME";
  }
  if (new Set(urls.map((url) => new URL(url).protocol)).size > 1)
    yield "REDIS_URL: must not mix redis:// and rediss://";
}

function* unmetNeeds(app: App, given: Environment, mode: Mode, purpose: Purpose): Generator<string> {
  const { shape } = commonSettings;
  const scopes = shape.SCOPES.parse(given.SCOPES) ?? defaultScopes(app);
  const known = Object.keys(app.scopes ?? {});
  for (const scope of scopes.filter((name) => !known.includes(name))) {
    yield `SCOPES: ${scope} is not one of this server's scopes (${known.join(", ") || "it has none"})`;
  }
  if (purpose === "http" && !given.PUBLIC_URL && !isLoopback(shape.HOST.parse(given.HOST))) {
    yield "PUBLIC_URL: is required when HOST is not loopback; set it to the address that hosts will use";
  }
  if (mode === "sandbox") return;

  if (!given.PROVIDER_URL && !app.provider.defaultUrl) {
    const otherwise = app.sandbox ? ", or add --sandbox to use sample data" : "";
    yield `PROVIDER_URL: is required; set it to the ${app.provider.name} API${otherwise}`;
  }
  if (purpose === "http") yield* unmetSignInNeeds(app.signIn.kind, given);
  if (purpose === "stdio") yield* unmetLocalNeeds(app.signIn.kind, given);

  const tools = commonSettings.pick({ READ_ONLY: true, TOOLSETS: true, SCOPES: true }).safeParse(given).data;
  if (purpose === "stdio" && !(tools && canWrite(app, tools, purpose))) return;
  const reason = purpose === "stdio" ? "for write tools; set READ_ONLY=true to do without them" : "in live mode";
  for (const name of ["REDIS_URL", "MCP_SECRET"]) if (!given[name]) yield `${name}: is required ${reason}`;
}
