import { type ChildProcess, execFile } from "node:child_process";
import { join } from "node:path";

const MODULES = join(import.meta.dirname, "node_modules");
const TIMEOUT_MS = 5 * 60_000;

interface Run {
  child: ChildProcess;
  finished: Promise<{ ok: boolean; stdout: string; stderr: string }>;
}

/** Runs an official program on the newer Node that it needs, with `home` as the only place where it keeps anything. */
export function run(program: "conformance" | "mcp-inspector", args: string[], home: string): Run {
  const options = { cwd: home, env: { HOME: home }, timeout: TIMEOUT_MS, maxBuffer: 2 ** 26 };
  let child!: ChildProcess;
  const finished: Run["finished"] = new Promise((resolve) => {
    const command = [join(MODULES, ".bin", program), ...args];
    child = execFile(join(MODULES, "node/bin/node"), command, options, (error, stdout, stderr) =>
      resolve({ ok: !error, stdout, stderr }),
    );
  });
  return { child, finished };
}
