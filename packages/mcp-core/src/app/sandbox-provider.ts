import { getRequestListener } from "@hono/node-server";
import { type Listener, listen } from "../http/listen.ts";
import type { App } from "./define-app.ts";
import { UsageError } from "./usage-error.ts";

export type RunningSimulator = Pick<Listener, "url" | "close">;

/** Serves the app's simulator on loopback. */
export async function serveSimulator(app: App, port = 0): Promise<RunningSimulator> {
  const simulator = await app.sandbox.simulator();
  const listener = await listen("127.0.0.1", port);
  listener.server.on("request", getRequestListener(simulator.fetch));
  return listener;
}

/** The provider of sandbox mode: the simulator at `url`, or else one in this process. */
export async function openSandboxProvider(app: App, url: string | undefined): Promise<RunningSimulator> {
  if (!url) return serveSimulator(app);
  // Anyone may use the sandbox's tokens, so they must never lead to a real provider.
  const identity = await fetch(new URL("/_sim/identity", url), { signal: AbortSignal.timeout(5000) })
    .then((response) => response.json() as Promise<{ simulator?: string } | null>)
    .catch(() => null);
  if (identity?.simulator !== app.name) {
    throw new UsageError(
      `PROVIDER_URL: sandbox mode talks only to the ${app.name} simulator, and none answers there. Unset it, or start one with "${app.name} simulator".`,
    );
  }
  return { url, close: async () => {} };
}
