// `changeset version` for the repository in the working directory, and the two things that it cannot know of.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { librariesUnder, type Package, packagesIn } from "./workspace.ts";

const changesets = createRequire(import.meta.url).resolve("@changesets/cli/bin.js");
const read = (): Package[] => [...packagesIn("apps", "."), ...packagesIn("packages", ".")];

function applyChangesets(): void {
  execFileSync(process.execPath, [changesets, "version"], { stdio: "inherit" });
}

/** Changesets never releases a package for its dev dependencies, but those that are our libraries are bundled into it. */
function addChangesetsForBundlers(hasChanged: (found: Package) => boolean): boolean {
  const libraries = packagesIn("packages", ".");
  let added = false;
  for (const bundler of read().filter((found) => !hasChanged(found))) {
    const changed = librariesUnder(bundler.devDependencies, libraries).filter(hasChanged);
    if (changed.length === 0) continue;
    const summary = `Bundle ${changed.map(({ name, version }) => `${name} ${version}`).join(", ")}.`;
    const file = `.changeset/rebundle-${basename(bundler.folder)}.md`;
    writeFileSync(file, `---\n"${bundler.name}": patch\n---\n\n${summary}\n`);
    added = true;
  }
  return added;
}

/** Edits the text, which keeps its formatting. Both of its versions are the package's. */
function updateServerJson({ folder, version }: Package): void {
  const file = join(folder, "server.json");
  writeFileSync(file, readFileSync(file, "utf8").replaceAll(/"version": "[^"]*"/g, `"version": "${version}"`));
}

const before = new Map(read().map(({ name, version }) => [name, version]));
applyChangesets();
// A library that is released for what it bundles is in turn bundled by the servers.
while (addChangesetsForBundlers(({ name, version }) => before.get(name) !== version)) applyChangesets();
packagesIn("apps", ".").forEach(updateServerJson);
