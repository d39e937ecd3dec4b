import type { App, SandboxRole } from "../app/define-app.ts";
import type { Caller } from "./caller.ts";

export const SANDBOX_TOKEN_PREFIX = "sandbox-";

export function sandboxCaller(app: App, role: SandboxRole): Caller {
  const user = app.sandbox.users[role];
  return {
    userId: SANDBOX_TOKEN_PREFIX + role,
    clientId: "sandbox",
    scopes: new Set(user.scopes ?? Object.keys(app.scopes ?? {})),
    readOnly: user.readOnly ?? false,
    credential: async () => user.credential,
  };
}
