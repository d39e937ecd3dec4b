import type { Logger } from "pino";
import type { z } from "zod";
import type { AuditEvent } from "../audit/event.ts";
import type { DemoUsers } from "../auth/sandbox-callers.ts";
import type { Scope } from "../auth/scopes.ts";
import type { SignIn } from "../auth/ways-in.ts";
import type { RateLimiter } from "../limits/rate-limiter.ts";
import type { Mode } from "../process/mode.ts";
import type { Storage } from "../store/records.ts";
import type { Upstream } from "../upstream/upstream.ts";
import type { signInSettings } from "./settings.ts";

/** What sign-in knows of an app. */
export interface SignInApp extends DemoUsers {
  name: string;
  title: string;
  provider: { name: string };
  signIn: SignIn;
  scopes?: Record<string, Scope>;
  tools: readonly { writes?: boolean; scope?: string; toolset: string }[];
  endpoints?: object;
}

/** What sign-in takes from a runtime. */
export interface SignInRuntime extends Storage {
  mode: Mode;
  settings: z.output<z.ZodObject<typeof signInSettings>> & {
    READ_ONLY: boolean;
    TOOLSETS: readonly string[];
    PUBLIC_URL?: string;
  };
  publicUrl: string | undefined;
  providerUrl: string;
  upstream: Upstream;
  secrets: readonly [string, ...string[]];
  log: Logger;
  rateLimiter: RateLimiter;
  audit(event: AuditEvent): void;
}
