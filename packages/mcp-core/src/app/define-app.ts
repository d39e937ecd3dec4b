import type { Hono } from "hono";
import type { z } from "zod";
import type { SandboxRole, SandboxUser } from "../auth/sandbox-callers.ts";
import type { Scope } from "../auth/scopes.ts";
import type { SignIn } from "../auth/ways-in.ts";
import type { Policy } from "../policy/policy.ts";
import type { Provider } from "../provider/provider.ts";
import type { Call } from "../tool/call.ts";
import type { Tool } from "../tool/define-tool.ts";
import type { Dialect } from "../tool/dialect.ts";
import type { Prompt } from "../tool/prompt.ts";
import type { Resource } from "../tool/resource.ts";
import type { Runtime } from "./runtime.ts";
import type { Environment } from "./settings.ts";

export const DEFAULT_PORT = 8400;

/** A further command of the built program. It takes `--sandbox`, like the others. */
export interface AppCommand<Own = unknown> {
  name: string;
  description: string;
  /** Positional arguments, as in `[key]` or `<key>`. */
  arguments?: string;
  /** Help text by flag, as in `{ "--reason <text>": "why" }`. */
  options?: Record<string, string>;
  /** Throw a `UsageError` to print its message and exit with 1. */
  run(
    input: { args: string[]; options: Record<string, string | boolean | undefined> },
    runtime: Runtime<Own>,
  ): Promise<void>;
}

// Typed as a method, like a tool's `run`, so that an app with any context is still an `App`.
type Probe<Context> = { read(context: Context): Promise<unknown> }["read"];

export interface App<Context = unknown, Own = unknown> {
  /** The program's name. It also prefixes Redis keys. */
  name: string;
  title: string;
  version: string;
  /** Told to the model when a host connects. */
  instructions: string;
  /** The port of `serve` unless `PORT` names another. Default: 8400. */
  defaultPort?: number;
  /** Settings of this app alone, read from the environment into `runtime.settings`. */
  settings?: z.ZodType<Own>;
  provider: Provider;
  signIn: SignIn;
  scopes?: Record<string, Scope>;
  /** Without it, the app runs in live mode only. */
  sandbox?: {
    /** Import the simulator here, so that live mode never loads it. */
    simulator(environment: Environment): Promise<Hono>;
    users: Record<SandboxRole, SandboxUser>;
  };
  tools: readonly Tool<Context>[];
  /** Can deny any write that takes the write path. */
  policy?: Policy;
  /** In live mode with no `POLICY_FILE`, the server is read-only, and needs nothing that writes would. */
  writesNeedPolicy?: boolean;
  resources?: readonly Resource<Context>[];
  prompts?: readonly Prompt[];
  /** How results and failures are worded at `/mcp` and on stdio. */
  dialect?: Dialect;
  /** The same tools at further paths, each in its own dialect. */
  endpoints?: Record<string, Dialect>;
  /** Runs once. The function that it returns makes each call's context, so keep that cheap. */
  start(runtime: Runtime<Own>): (call: Call) => Context;
  /** Further HTTP routes. They pass the Host check and no authentication. */
  routes?(runtime: Runtime<Own>): Hono;
  /** Reads that `doctor` tries against the provider, by name. */
  probes?: Record<string, Probe<Context>>;
  /** By route name, the tools that fail without that route. `doctor` names them when it cannot reach one. */
  neededBy?: Record<string, readonly string[]>;
  commands?: readonly AppCommand<Own>[];
}

/** Describes a server. `launch` turns the description into a program. */
export function defineApp<Context, Own = unknown>(app: App<Context, Own>): App<Context, Own> {
  return app;
}
