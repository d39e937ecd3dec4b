import type { Caller } from "./caller.ts";

export const SANDBOX_TOKEN_PREFIX = "sandbox-";

export const SANDBOX_ROLES = ["owner", "colleague", "limited", "stranger"] as const;
export type SandboxRole = (typeof SANDBOX_ROLES)[number];

/** The user behind the bearer token `sandbox-<role>`. */
export interface SandboxUser {
  /** The bearer token that the simulator knows this user by. */
  credential: string;
  /** Default: every scope. */
  scopes?: readonly string[];
  readOnly?: boolean;
}

export interface DemoUsers {
  sandbox?: { users: Record<SandboxRole, SandboxUser> };
  scopes?: object;
}

/** Only for sandbox mode, which does not open for an app with no demo users. */
export function sandboxCaller(app: DemoUsers, role: SandboxRole): Caller {
  const user = app.sandbox?.users[role] as SandboxUser;
  return {
    userId: SANDBOX_TOKEN_PREFIX + role,
    clientId: "sandbox",
    scopes: new Set(user.scopes ?? Object.keys(app.scopes ?? {})),
    readOnly: user.readOnly ?? false,
    credential: async () => user.credential,
  };
}
