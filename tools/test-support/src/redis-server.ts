import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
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
  /** Ends the process and deletes its data. */
  stop(): Promise<void>;
}

export const DURABLE = ["--appendonly", "yes", "--appendfsync", "always", "--maxmemory-policy", "noeviction"];

/** Starts a throwaway `redis-server` on loopback. `args` are further command-line settings, such as `DURABLE`. */
export async function startRedis(args: string[] = []): Promise<RedisServer> {
  const port = await freePort();
  const dir = await mkdtemp(join(tmpdir(), "redis-"));
  const settings = ["--port", String(port), "--bind", "127.0.0.1", "--dir", dir, "--save", "", ...args];
  let kill = await launch(settings);
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    kill: () => kill(),
    async restart() {
      kill = await launch(settings);
    },
    async stop() {
      await kill();
      await rm(dir, { recursive: true, force: true });
    },
  };
}

async function launch(settings: string[]): Promise<() => Promise<void>> {
  const child = spawn("redis-server", settings, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  let output = "";
  await new Promise<void>((resolve, reject) => {
    child.stdout.on("data", (chunk: Buffer) => {
      output = (output + chunk).slice(-4096);
      if (output.includes("Ready to accept connections")) resolve();
    });
    exited.then(() => reject(new Error(`redis-server did not start:\n${output}`)), reject);
  });
  return async () => {
    child.kill("SIGKILL");
    await exited;
  };
}
