import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));

/** A package that we publish: its folder, and what its package.json says. */
export interface Package {
  folder: string;
  name: string;
  version: string;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
}

export function packagesIn(group: "apps" | "packages", root: string = ROOT): Package[] {
  return readdirSync(join(root, group))
    .map((name) => join(root, group, name))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => ({ ...JSON.parse(readFileSync(join(folder, "package.json"), "utf8")), folder }));
}

/** Those of `libraries` that are named in `dependencies`, and all of ours that they need in turn. */
export function librariesUnder(dependencies: Package["dependencies"], libraries: Package[]): Package[] {
  const direct = libraries.filter(({ name }) => dependencies?.[name]);
  return [...new Set(direct.flatMap((library) => [library, ...librariesUnder(library.dependencies, libraries)]))];
}
