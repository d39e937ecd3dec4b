import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of the first of `names` that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

export function findChromium(): string | undefined {
  return process.env.CHROMIUM_PATH ?? findProgram("chromium", "chromium-browser", "google-chrome");
}
