import type { App } from "../app/define-app.ts";
import type { Runtime } from "../app/runtime.ts";
import { defaultScopes } from "../app/settings.ts";
import { userIdOfKey } from "./api-keys.ts";
import type { Caller } from "./caller.ts";
import { sandboxCaller } from "./sandbox-callers.ts";

/** The one user of stdio and `doctor`: the demo owner in the sandbox, else whoever `PROVIDER_TOKEN` belongs to. */
export function localCaller(app: App, { mode, settings }: Runtime): Caller {
  const access = { clientId: "stdio", scopes: new Set(settings.SCOPES ?? defaultScopes(app)), readOnly: false };
  if (mode === "sandbox") return { ...sandboxCaller(app, "owner"), ...access };
  const token = settings.PROVIDER_TOKEN as string;
  return { userId: userIdOfKey(token), credential: async () => token, ...access };
}
