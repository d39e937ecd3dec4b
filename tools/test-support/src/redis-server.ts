import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "./ports.ts";

export interface RedisServer {
  url: string;
  port: number;
  /** Ends the process with SIGKILL and keeps its data directory. */
  kill(): Promise<void>;
  /** Starts it again after `kill`, on the same port and data. */
  restart(): Promise<void>;
  /** Stops the process with SIGSTOP: it still accepts connections, and answers nothing. */
  freeze(): void;
  thaw(): void;
  /** Ends the process and deletes its data. */
  stop(): Promise<void>;
}

/** `TEST_REDIS_SERVER` names another program to run the tests on, such as `valkey-server`. */
const PROGRAM = process.env.TEST_REDIS_SERVER ?? "redis-server";

export const DURABLE = ["--appendonly", "yes", "--appendfsync", "always", "--maxmemory-policy", "noeviction"];

/**
 * Starts a throwaway `redis-server` on loopback. `args` are further command-line settings, such as `DURABLE`, and
 * `config` is the text of its configuration file.
 */
export async function startRedis(args: string[] = [], config = ""): Promise<RedisServer> {
  const port = await freePort();
  const dir = await mkdtemp(join(tmpdir(), "redis-"));
  const file = join(dir, "redis.conf");
  await writeFile(file, config);
  const settings = [file, "--port", String(port), "--bind", "127.0.0.1", "--dir", dir, "--save", "", ...args];
  let running = await launch(settings);
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    kill: () => running.kill(),
    async restart() {
      running = await launch(settings);
    },
    freeze: () => running.child.kill("SIGSTOP"),
    thaw: () => running.child.kill("SIGCONT"),
    async stop() {
      await running.kill();
      await rm(dir, { recursive: true, force: true });
    },
  };
}

async function launch(settings: string[]): Promise<{ child: ChildProcess; kill(): Promise<void> }> {
  const child = spawn(PROGRAM, settings, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  let output = "";
  await new Promise<void>((resolve, reject) => {
    child.stdout.on("data", (chunk: Buffer) => {
      output = (output + chunk).slice(-4096);
      if (/Ready to accept connections|\+monitor master/.test(output)) resolve();
    });
    exited.then(() => reject(new Error(`${PROGRAM} did not start:\n${output}`)), reject);
  });
  return {
    child,
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}
