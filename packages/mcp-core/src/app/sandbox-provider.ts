import { z } from "zod";
import { type Listener, listen } from "../process/listen.ts";
import { UsageError } from "../process/usage-error.ts";
import type { Route } from "../provider/provider.ts";
import { createUpstream } from "../upstream/upstream.ts";
import type { App } from "./define-app.ts";
import type { Environment } from "./settings.ts";

const IDENTITY: Route = { method: "GET", path: "/_sim/identity", source: "documented" };

type RunningSimulator = Pick<Listener, "url" | "close">;

/** Serves the app's simulator on loopback. */
export async function serveSimulator(app: App, port = 0, environment: Environment = {}): Promise<RunningSimulator> {
  if (!app.sandbox) throw new UsageError(`${app.name} has no sandbox: it runs in live mode only.`);
  const [simulator, { getRequestListener }] = await Promise.all([
    app.sandbox.simulator(environment),
    import("@hono/node-server"),
  ]);
  const listener = await listen("127.0.0.1", port);
  listener.server.on("request", getRequestListener(simulator.fetch));
  return listener;
}

/** The provider of sandbox mode: the simulator at `url`, or else one in this process. */
export async function openSandboxProvider(
  app: App,
  url: string | undefined,
  environment: Environment,
): Promise<RunningSimulator> {
  if (!url || !app.sandbox) return serveSimulator(app, 0, environment);
  // Anyone may use the sandbox's tokens, so they must never lead to a real provider.
  const upstream = createUpstream(app.provider, new URL(url).origin, { PROVIDER_TIMEOUT_MS: 5000 });
  const identity = await upstream
    .as(async () => "none")(IDENTITY, { schema: z.object({ simulator: z.string() }) })
    .catch(() => undefined)
    .finally(upstream.close);
  if (identity?.simulator !== app.name) {
    throw new UsageError(
      `PROVIDER_URL: sandbox mode talks only to the ${app.name} simulator, and none answers there. Unset it, or start one with "${app.name} simulator".`,
    );
  }
  return { url, close: async () => {} };
}
