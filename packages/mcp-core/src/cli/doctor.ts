import type { App } from "../app/define-app.ts";
import { openRuntime, type Runtime, type RuntimeOptions } from "../app/runtime.ts";
import type { Caller } from "../auth/caller.ts";
import { machineLimitsOf, waysIn } from "../auth/ways-in.ts";
import { localCaller } from "../oauth/local-caller.ts";
import { namesClient, unmetLocalNeeds } from "../oauth/settings.ts";
import { UsageError } from "../process/usage-error.ts";
import { createService } from "../protocol/service.ts";
import { UpstreamError } from "../provider/upstream-error.ts";
import { exchangeWithoutClient } from "../tool/call.ts";
import { watchRoutes } from "./route-report.ts";

type Print = (line: string) => void;

/** Prints one line a check, with what to fix, and returns whether all passed. It only ever reads. */
export async function doctor(app: App, options: RuntimeOptions, print: Print): Promise<boolean> {
  // A credential with no Redis, or with no sign of the sign-in that HTTP would need, is a stdio set-up, which needs less.
  const { PROVIDER_TOKEN, REDIS_URL, PUBLIC_URL, OIDC_ISSUER } = options.environment;
  const { kind } = app.signIn;
  const isStdio =
    (Boolean(PROVIDER_TOKEN) || namesClient(kind, options.environment)) &&
    (!REDIS_URL || (kind !== "api-key" && !PUBLIC_URL && !OIDC_ISSUER));
  let runtime: Runtime;
  try {
    // The server that is being checked may hold the metrics port.
    const environment = { ...options.environment, METRICS_PORT: undefined };
    runtime = await openRuntime(app, { ...options, environment }, isStdio ? "stdio" : "http");
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    print(`FAIL  ${error.message}`);
    return false;
  }
  print(`ok    settings (${runtime.mode} mode)`);
  print(runtime.redis ? "ok    Redis" : "ok    Redis is not set, and this set-up can do without it");
  if (runtime.durability) {
    const proviso = runtime.settings.REDIS_ASSUME_DURABLE ? ", taking REDIS_ASSUME_DURABLE on trust" : "";
    print(`ok    Redis is durable on every primary${proviso}`);
  }
  try {
    const canSignIn = isStdio || !waysIn(app, runtime).identityProvider || (await probeIssuer(app, runtime, print));
    const lacks = runtime.mode === "live" ? unmetLocalNeeds(kind, options.environment) : [];
    if (lacks.length > 0) {
      print(
        `FAIL  ${app.provider.name} was not checked, because doctor takes its credential as stdio does: ${lacks.join("; ")}`,
      );
      return false;
    }
    return (await probeProvider(app, runtime, print)) && canSignIn;
  } finally {
    await runtime.close();
  }
}

/** Takes a sign-in's first step, which reads the issuer's discovery document and visits nothing else. */
async function probeIssuer(app: App, runtime: Runtime, print: Print): Promise<boolean> {
  const { createIdentityProvider } = await import("../oauth/identity-provider.ts");
  try {
    await createIdentityProvider(app, runtime).signInUrl({ state: "doctor", verifier: "doctor" });
    print("ok    the identity provider answers; only a sign-in can check the client's id, secret and audience");
    return true;
  } catch (error) {
    print(`FAIL  the identity provider: ${(error as Error).message}. Check OIDC_ISSUER and the network.`);
    return false;
  }
}

async function probeTokenUrl(app: App, caller: Caller, print: Print): Promise<boolean> {
  try {
    await caller.credential();
  } catch (error) {
    if (!(error instanceof UpstreamError)) throw error;
    const advice =
      error.status === 401 ? error.remedy : "Check the PROVIDER_TOKEN_ settings, the network and any proxy.";
    print(`FAIL  ${error.message}. ${advice}`);
    return false;
  }
  print(`ok    ${app.provider.name} issues a token for the client id and secret`);
  const limits = machineLimitsOf(app);
  if (limits) print(`note  ${limits}`);
  return true;
}

async function probeProvider(app: App, opened: Runtime, print: Print): Promise<boolean> {
  const routes = watchRoutes(app, opened.upstream);
  const runtime = { ...opened, upstream: routes.upstream };
  const caller = localCaller(app, runtime);
  if (caller.isMachine && !(await probeTokenUrl(app, caller, print))) return false;
  const service = createService(app, runtime);
  let passed = true;
  for (const [name, probe] of Object.entries(app.probes ?? {})) {
    try {
      await probe(service.contextFor(exchangeWithoutClient(caller)));
      print(`ok    ${app.provider.name}: ${name}`);
    } catch (error) {
      passed = false;
      print(`FAIL  ${app.provider.name}: ${name}: ${(error as Error).message}${adviceFor(error)}`);
    }
  }
  for (const line of routes.report()) print(line);
  return passed;
}

function adviceFor(error: unknown): string {
  if (!(error instanceof UpstreamError)) return "";
  if (error.failure === "malformed") return ". The reply is not in the shape that this server assumes.";
  if (error.failure !== "status") return ". Check PROVIDER_URL, the network and any proxy.";
  if (error.status === 401) return `. ${error.remedy}`;
  if (error.isBlocked) return ". The reply was not JSON, so a firewall may be blocking this server.";
  if (error.isForbidden) return ". This credential may not use that route: ask the provider for the permission.";
  return error.status === 404 ? ". Check PROVIDER_URL, or give this route's real path in ROUTES_FILE." : "";
}
