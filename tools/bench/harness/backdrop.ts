import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type SimulatorControls, simulatorControls } from "@fintech-mcp/mcp-core/testing";
import { serve } from "@hono/node-server";
import { Redis } from "ioredis";
import { liftProviderLimit } from "../../confined/server.ts";
import type { Keep } from "./scope.ts";
import { type Environment, loadApp } from "./servers.ts";

/** What one measured server stands on: a simulator in this process, and a durable Redis. */
export interface Backdrop {
  /** For live mode, over HTTP or stdio, with every scope. */
  settings: Environment;
  simulator: SimulatorControls;
  /** Signs the first demo user in with every scope, and gives the access token. */
  signIn(serverUrl: string): Promise<string>;
  /** Puts a new simulator behind the same address, and deletes all that Redis has gained since the first reset. */
  reset(): Promise<void>;
}

export async function openBackdrop(keep: Keep, name: string): Promise<Backdrop> {
  const { sandbox, settingsFor, signIn } = await loadApp(name);
  let provider = await sandbox.simulator({});
  const listener = serve({ fetch: (request, env) => provider.fetch(request, env), hostname: "127.0.0.1", port: 0 });
  keep(listener);
  await once(listener, "listening");
  const providerUrl = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
  const settings = await settingsFor(keep, providerUrl);

  const redis = new Redis(settings.REDIS_URL as string);
  keep({ close: () => redis.disconnect() });
  let kept: Set<string> | undefined;
  return {
    settings,
    simulator: simulatorControls(providerUrl),
    signIn,
    async reset() {
      provider = await sandbox.simulator({});
      await liftProviderLimit(name, providerUrl);
      const keys = await redis.keys("*");
      kept ??= new Set(keys);
      const added = keys.filter((key) => !kept?.has(key));
      if (added.length > 0) await redis.del(added);
    },
  };
}
