import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram } from "@fintech-mcp/test-support/programs";

const PROBE = join(import.meta.dirname, "usage-probe.mjs");
const KEPT_LOG_BYTES = 2000;

export interface Program {
  child: ChildProcess;
  /** Rejects, with the end of its log, once it has exited. */
  exited: Promise<never>;
  /** CPU time of all its threads, user and system, and the most memory that was ever resident. */
  usage(): Promise<{ cpuUs: number; peakMb: number }>;
  close(): Promise<void>;
}

let serverCore: string | undefined;

/** Where `taskset` exists, keeps one core for the measured programs, and this process and its others off it. */
export function reserveCore(): boolean {
  if (!findProgram("taskset")) return false;
  const allowed = /Cpus_allowed_list:\s*(\d+)-(\d+)/.exec(readFileSync("/proc/self/status", "utf8"));
  if (!allowed) return false;
  serverCore = allowed[2];
  execFileSync("taskset", ["-apc", `${allowed[1]}-${Number(serverCore) - 1}`, String(process.pid)]);
  return true;
}

/** Runs Node with `args` and no setting but `environment`. Its log is read and dropped, as a collector would take it. */
export function startProgram(args: string[], environment: Record<string, string>): Program {
  const pinning = serverCore ? [findProgram("taskset") as string, "-c", serverCore] : [];
  const [command, ...rest] = [...pinning, process.execPath, "--import", PROBE, ...args];
  const child = spawn(command as string, rest, { env: environment, stdio: ["pipe", "pipe", "pipe", "ipc"] });
  let lastLog: Buffer = Buffer.alloc(0);
  child.stderr?.on("data", (chunk: Buffer) => {
    lastLog = chunk;
  });
  const closed = once(child, "close");
  const exited = closed.then(() => {
    throw new Error(`${args.join(" ")} exited:\n${lastLog.subarray(-KEPT_LOG_BYTES)}`);
  });
  exited.catch(() => {});
  return {
    child,
    exited,
    async usage() {
      child.send("usage");
      const [usage] = (await Promise.race([once(child, "message"), exited])) as [NodeJS.ResourceUsage];
      return { cpuUs: usage.userCPUTime + usage.systemCPUTime, peakMb: usage.maxRSS / 1024 };
    },
    async close() {
      child.kill("SIGKILL");
      await closed;
    },
  };
}

export function untilListening({ child, exited }: Program): Promise<void> {
  const listening = new Promise<void>((resolve) => {
    child.stdout?.on("data", (chunk: Buffer) => chunk.includes("is listening at") && resolve());
  });
  return Promise.race([listening, exited]);
}
