import { execFile } from "node:child_process";
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../../release/workspace.ts";

/** Installs and builds take minutes on a busy machine with a cold cache. This only catches hangs. */
export const SLOW_MS = 20 * 60_000;

// As in a user's shell: nothing that the script running these tests has added for its own children.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry$)|NODE_PATH$|NODE_ENV$)/.test(name)),
  ),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

/** Resolves with standard output. A failure's message has both streams. */
export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

export const readJson = async (...path) => JSON.parse(await readFile(join(...path), "utf8"));

/** Makes an empty project, and runs `npm install` there. */
export async function install(project, ...args) {
  await mkdir(project);
  await writeFile(join(project, "package.json"), '{ "private": true, "type": "module" }');
  await run(project, "npm", "install", "--engine-strict", ...args);
  return project;
}

/** A new git repository that holds the checkout as it is now, committed or not. */
export async function copyRepository(to) {
  const local = ["node_modules", "dist", "coverage", "tarballs", ".turbo", ".git"];
  await cp(ROOT, to, { recursive: true, filter: (path) => path === ROOT || !local.includes(basename(path)) });
  await run(to, "git", "init", "--initial-branch=main");
  await run(to, "git", "add", ".");
  const author = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  await run(to, "git", ...author, "commit", "--quiet", "--no-verify", "--message=Copy");
  return to;
}
