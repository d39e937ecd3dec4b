import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { App } from "@fintech-mcp/mcp-core";
import { signIn, startSimulator } from "@fintech-mcp/mcp-core/testing";
import { freePort } from "@fintech-mcp/test-support/ports";
import { DURABLE, startRedis } from "@fintech-mcp/test-support/redis-server";
import { build } from "esbuild";
import { cliOf, liftProviderLimit } from "../../confined/server.ts";
import { appBuild } from "../../tsup/app.ts";
import { type Program, startProgram, untilListening } from "./programs.ts";
import type { Keep } from "./scope.ts";

const BENCH = join(import.meta.dirname, "..");
const FRAMEWORKS = ["@modelcontextprotocol/*", "fastmcp", "mcp-lite", "zod", "undici"];

export type Environment = Record<string, string>;

export interface HttpServer extends Program {
  url: string;
}

interface MeasuredApp {
  sandbox: NonNullable<App["sandbox"]>;
  /** For live mode, over HTTP or stdio. */
  settingsFor(keep: Keep, simulatorUrl: string): Promise<Environment>;
  /** Gives the access token. */
  signIn(serverUrl: string): Promise<string>;
}

export const SOKIN = { HTTP: [cliOf("sokin-mcp"), "serve"], stdio: [cliOf("sokin-mcp"), "stdio"] };

/**
 * Live mode, with a simulator as both the provider and the identity provider, and a durable Redis that this starts. The
 * rate limit is on, and too high to refuse anything; logs are at their default level.
 */
export async function operatorSettings(keep: Keep, simulatorUrl: string, credential: string): Promise<Environment> {
  const redis = await startRedis(DURABLE);
  keep({ close: redis.stop });
  return {
    REDIS_URL: redis.url,
    RATE_LIMIT_PER_MINUTE: "1000000000",
    // One user stands for many.
    MAX_CALLS_PER_USER: "256",
    MCP_SECRET: randomUUID(),
    PROVIDER_URL: simulatorUrl,
    PROVIDER_TOKEN: credential,
    OIDC_ISSUER: `${simulatorUrl}/identity`,
    OIDC_CLIENT_ID: "sandbox-server",
    OIDC_AUDIENCE: "urn:sandbox:api",
  };
}

/** One of our apps with its first demo user, who has every scope. */
export async function loadApp(name: string): Promise<MeasuredApp> {
  const { app }: { app: App } = await import(join(cliOf(name), "../../src/app.ts"));
  if (!app.sandbox) throw new Error(`${name} has no simulator to time it against`);
  const { credential } = app.sandbox.users.owner;
  const scopes = Object.keys(app.scopes ?? {});
  return {
    sandbox: app.sandbox,
    async settingsFor(keep, simulatorUrl) {
      await liftProviderLimit(name, simulatorUrl);
      return { ...(await operatorSettings(keep, simulatorUrl, credential)), SCOPES: scopes.join(" "), APP: name };
    },
    signIn: async (serverUrl) => (await signIn(serverUrl, { scopes, key: credential })).accessToken,
  };
}

/** For an app and its peers, with its simulator in a process of its own. */
export async function openComparison(
  keep: Keep,
  name: string,
): Promise<Pick<MeasuredApp, "signIn"> & { settings: Environment }> {
  const { settingsFor, signIn } = await loadApp(name);
  return { settings: await settingsFor(keep, keep(await startSimulator(cliOf(name))).url), signIn };
}

export async function startHttp(keep: Keep, args: string[], environment: Environment): Promise<HttpServer> {
  const PORT = environment.PORT ?? String(await freePort());
  const program = keep(startProgram(args, { ...environment, PORT }));
  await untilListening(program);
  return { ...program, url: `http://127.0.0.1:${PORT}` };
}

/**
 * Compiles `peers/<name>.ts` and gives the arguments that run it. As after a peer's own quick start, its framework stays
 * in node_modules, unless it is to be `bundled` as our servers are.
 */
export async function buildPeer(name: string, bundled = false): Promise<string[]> {
  const outdir = join(BENCH, "dist", bundled ? `${name}-bundled` : name);
  await build({
    entryPoints: [join(BENCH, "peers", `${name}.ts`)],
    outdir,
    bundle: true,
    splitting: true,
    minify: bundled,
    format: "esm",
    platform: "node",
    target: "node20",
    banner: appBuild().banner as { js: string },
    // A peer serves no card and starts no simulator.
    external: ["@fintech-mcp/cards/bundler", "../simulator/index.ts", ...(bundled ? [] : FRAMEWORKS)],
  });
  return [join(outdir, `${name}.js`)];
}
