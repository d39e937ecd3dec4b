import { Command } from "commander";
import { type App, DEFAULT_PORT } from "../app/define-app.ts";
import { createLogger } from "../app/logger.ts";
import { openRuntime, type Runtime, type RuntimeOptions } from "../app/runtime.ts";
import { serveSimulator } from "../app/sandbox-provider.ts";
import { type Purpose, readSettings } from "../app/settings.ts";
import { UsageError } from "../process/usage-error.ts";
import { auditCommand } from "./audit-command.ts";
import { tuneHeap } from "./tune-heap.ts";

interface Flags {
  sandbox?: boolean;
  port?: string;
  host?: string;
}

/** The only place that reads the environment. Flags win over it. */
function optionsOf({ sandbox, port, host }: Flags): RuntimeOptions {
  const { env } = process;
  return {
    mode: sandbox ? "sandbox" : "live",
    environment: { ...env, PORT: port ?? env.PORT, HOST: host ?? env.HOST },
  };
}

/** How long the reader of standard error gets to take the last lines. */
const LAST_LINES_MS = 2000;

let stopping: Promise<unknown> | undefined;

/** Signals can arrive twice, from a terminal and from a parent, so later ones are ignored too. */
function stopSignal(): Promise<unknown> {
  stopping ??= new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve));
  return stopping;
}

/** Log lines that nobody reads would keep the process alive. Its output is waited for, unless it was told to stop. */
function exitSoon(): void {
  const exit = (): void => void setTimeout(() => process.exit(), LAST_LINES_MS).unref();
  if (process.stdout.writableLength === 0) exit();
  else process.stdout.on("error", exit).write("", exit);
  stopping?.then(exit);
}

/** Logs leave out an error's message, which may quote a request. One that stops a server from starting cannot. */
function cannotRun(app: App, error: Error): never {
  if (error instanceof UsageError) throw error;
  createLogger(app.name, "error").error({ err: error }, "the server cannot run");
  throw new UsageError(`${app.name} cannot run: ${error.message}`);
}

/** Node would print such an error whole, secrets included, and would end payments in flight over a stray rejection. */
function catchStrayErrors(app: App): void {
  const log = createLogger(app.name, "error");
  process.on("unhandledRejection", (error) => log.error({ err: error }, "unhandled rejection"));
  process.on("uncaughtException", (error) => {
    log.fatal({ err: error }, "uncaught exception");
    process.exit(1);
  });
}

/** Each command imports its own code, so that none waits for another's. */
export async function main(app: App): Promise<void> {
  const program = new Command(app.name).description(app.title).version(app.version).showHelpAfterError();
  const command = (name: string, description: string): Command =>
    program.command(name).description(description).option("--sandbox", "use sample data and a simulated provider");

  async function withRuntime(flags: Flags, purpose: Purpose, use: (runtime: Runtime) => Promise<void>): Promise<void> {
    const runtime = await openRuntime(app, optionsOf(flags), purpose);
    await use(runtime).finally(runtime.close);
  }

  command("serve", "serve MCP over HTTP at /mcp")
    .option("--port <number>", `default: PORT, or ${app.defaultPort ?? DEFAULT_PORT}`)
    .option("--host <address>", "default: HOST, or 127.0.0.1")
    .action(async (flags: Flags) => {
      const { serve } = await import("../http/serve.ts");
      const server = await serve(app, optionsOf(flags)).catch((error) => cannotRun(app, error));
      catchStrayErrors(app);
      tuneHeap();
      const stopped = stopSignal();
      const provider = flags.sandbox ? `sandbox; simulator at ${server.providerUrl}/_sim/` : "live";
      console.log(`${app.name} is listening at ${server.url}/mcp (${provider})`);
      await stopped;
      await server.close();
    });

  command("stdio", "serve MCP on standard input and output").action((flags: Flags) =>
    withRuntime(flags, "stdio", async (runtime) => {
      const { serveStdio } = await import("../protocol/stdio.ts");
      catchStrayErrors(app);
      tuneHeap();
      return serveStdio(app, runtime, stopSignal());
    }).catch((error) => cannotRun(app, error)),
  );

  program
    .command("simulator")
    .description(`serve only the simulated ${app.provider.name} API`)
    .option("--port <number>", "default: any free port")
    .action(async ({ port }: Flags) => {
      const { PORT } = readSettings(app, { PORT: port }, "sandbox", "command");
      const simulator = await serveSimulator(app, PORT, process.env);
      const stopped = stopSignal();
      console.log(`${app.name} simulator is listening at ${simulator.url}`);
      await stopped;
      await simulator.close();
    });

  command("doctor", "check the settings, Redis, sign-in and, by reads only, the provider").action(
    async (flags: Flags) => {
      const { doctor } = await import("./doctor.ts");
      if (!(await doctor(app, optionsOf(flags), console.log))) process.exitCode = 1;
    },
  );

  for (const own of [...(app.commands ?? []), auditCommand]) {
    const added = command(own.name, own.description);
    if (own.arguments) added.arguments(own.arguments);
    for (const [flag, help] of Object.entries(own.options ?? {})) added.option(flag, help);
    added.action(() =>
      withRuntime(added.opts(), "command", (runtime) => own.run({ args: added.args, options: added.opts() }, runtime)),
    );
  }

  try {
    await program.parseAsync();
  } catch (error) {
    // As in `audit | head`: the reader has all that it wants.
    if ((error as NodeJS.ErrnoException).code === "EPIPE") return;
    if (error instanceof UsageError) console.error(error.message);
    else createLogger(app.name, "error").error({ err: error }, "the command failed; run doctor to check the set-up");
    process.exitCode = 1;
  } finally {
    exitSoon();
  }
}
