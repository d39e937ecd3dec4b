import type { App } from "../app/define-app.ts";
import { openRuntime, type Runtime, type RuntimeOptions } from "../app/runtime.ts";
import { UsageError } from "../app/usage-error.ts";
import { localCaller } from "../auth/local-caller.ts";
import { createService } from "../protocol/service.ts";
import { NOTHING_DECLARED } from "../session/declaration.ts";
import { UpstreamError } from "../upstream/upstream-error.ts";

type Print = (line: string) => void;

/** Prints one line a check, with what to fix, and returns whether all passed. It only ever reads. */
export async function doctor(app: App, options: RuntimeOptions, print: Print): Promise<boolean> {
  // A token with no Redis, or with no sign of the sign-in that HTTP would need, is a stdio set-up, which needs less.
  const { PROVIDER_TOKEN, REDIS_URL, PUBLIC_URL, OIDC_ISSUER } = options.environment;
  const isStdio =
    Boolean(PROVIDER_TOKEN) && (!REDIS_URL || (app.signIn.kind === "oidc" && !PUBLIC_URL && !OIDC_ISSUER));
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
    const canSignIn = isStdio || app.signIn.kind !== "oidc" || (await probeIssuer(app, runtime, print));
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

async function probeProvider(app: App, runtime: Runtime, print: Print): Promise<boolean> {
  if (runtime.mode === "live" && !runtime.settings.PROVIDER_TOKEN) {
    print(`FAIL  ${app.provider.name} was not checked: set PROVIDER_TOKEN to a credential that may read`);
    return false;
  }
  const context = createService(app, runtime, app.start(runtime)).contextFor({
    caller: localCaller(app, runtime),
    header: () => undefined,
    client: async () => NOTHING_DECLARED,
    signal: () => new AbortController().signal,
    progress: () => {},
  });
  let passed = true;
  for (const [name, probe] of Object.entries(app.probes ?? {})) {
    try {
      await probe(context);
      print(`ok    ${app.provider.name}: ${name}`);
    } catch (error) {
      passed = false;
      print(`FAIL  ${app.provider.name}: ${name}: ${(error as Error).message}${adviceFor(error)}`);
    }
  }
  return passed;
}

function adviceFor(error: unknown): string {
  if (!(error instanceof UpstreamError)) return "";
  if (error.failure === "malformed") return ". The reply is not in the shape that this server assumes.";
  if (error.failure !== "status") return ". Check PROVIDER_URL and the network.";
  if (error.status === 401 || error.status === 403) return ". Check PROVIDER_TOKEN and its permissions.";
  return error.status === 404 ? ". Check PROVIDER_URL, or give this route's real path in ROUTES_FILE." : "";
}
