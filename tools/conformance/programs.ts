import { type ChildProcess, execFile } from "node:child_process";
import { join } from "node:path";

const MODULES = join(import.meta.dirname, "node_modules");
const TIMEOUT_MS = 5 * 60_000;

interface Run {
  child: ChildProcess;
  finished: Promise<{ ok: boolean; stdout: string; stderr: string }>;
}

export const binOf = (program: string): string => join(MODULES, ".bin", program);

/** Runs an official program, with `home` as the only place where it keeps anything. */
export function run(program: "conformance" | "mcp-inspector", args: string[], home: string): Run {
  return runNode([binOf(program), ...args], home, { HOME: home });
}

/** Runs the Node 24 that is installed here. It inherits no variable. */
export function runNode(args: string[], cwd: string, env: NodeJS.ProcessEnv): Run {
  const options = { cwd, env, timeout: TIMEOUT_MS, maxBuffer: 2 ** 26 };
  let child!: ChildProcess;
  const finished: Run["finished"] = new Promise((resolve) => {
    child = execFile(join(MODULES, "node/bin/node"), args, options, (error, stdout, stderr) =>
      resolve({ ok: !error, stdout, stderr }),
    );
  });
  return { child, finished };
}
