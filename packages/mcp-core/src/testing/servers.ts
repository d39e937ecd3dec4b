import { spawn } from "node:child_process";
import { once } from "node:events";
import type { App } from "../app/define-app.ts";
import type { Environment } from "../app/settings.ts";
import { type RunningServer, serve } from "../http/serve.ts";

// A test makes more calls in a minute than any person does.
const TEST_SETTINGS = { PORT: "0", RATE_LIMIT_PER_MINUTE: "1000000" };

/** Serves an app from source in this process, in sandbox mode on a free port. */
export function serveSandbox(app: App, environment: Environment = {}): Promise<RunningServer> {
  return serve(app, { mode: "sandbox", environment: { ...TEST_SETTINGS, LOG_LEVEL: "silent", ...environment } });
}

export interface ServerProcess extends RunningServer {
  pid: number;
  /** All that it has written to standard error. */
  logs(): string;
  /** SIGKILL, where `close` sends SIGTERM. */
  kill(): Promise<void>;
}

/** Runs a built program as `serve --sandbox` on a free port. */
export function startServer(cli: string, environment: Environment = {}): Promise<ServerProcess> {
  return startProcess([cli, "serve", "--sandbox"], environment);
}

/** Runs a built program's simulator alone, for replicas to share through `PROVIDER_URL`. */
export function startSimulator(cli: string): Promise<ServerProcess> {
  return startProcess([cli, "simulator"]);
}

/** Runs Node with `args`, and waits until the program says where it listens. It inherits no setting. */
export async function startProcess(args: string[], environment: Environment = {}): Promise<ServerProcess> {
  const child = spawn(process.execPath, args, { env: { ...TEST_SETTINGS, ...environment } });
  const closed = once(child, "close");
  let logs = "";
  let output = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    logs += text;
  });
  const [url, providerUrl = ""] = await new Promise<[string, string?]>((resolve, reject) => {
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      const line = /listening at .*\n/.exec(output)?.[0];
      if (line) resolve(line.match(/http:\/\/[^/\s]+/g) as [string, string?]);
    });
    closed.then(() => reject(new Error(`${args.join(" ")} did not start:\n${logs}`)), reject);
  });
  const end = (signal: NodeJS.Signals) => async (): Promise<void> => {
    child.kill(signal);
    await closed;
  };
  return { url, providerUrl, pid: child.pid as number, logs: () => logs, close: end("SIGTERM"), kill: end("SIGKILL") };
}
