import { execFile } from "node:child_process";
import { promisify } from "node:util";

export const CLI = `${import.meta.dirname}/../../dist/cli.js`;

/** The built program, as the operator runs it. */
export function operator(env) {
  return async (...args) => (await promisify(execFile)(process.execPath, [CLI, ...args, "--sandbox"], { env })).stdout;
}
