import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { expect, it } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const read = (file) => readFileSync(join(ROOT, file), "utf8");
const args = [
  "ls-files",
  "-co",
  "--exclude-standard",
  "apps/*/src/*.ts*",
  "apps/*/simulator/*.ts",
  "packages/*/src/*.ts*",
];
const sources = execFileSync("git", args, { cwd: ROOT, encoding: "utf8" }).trim().split("\n");

/** A folder of a `src`, or one file at its root. */
const layerOf = (file) => file.split("/").slice(0, 4).join("/");

/** Every import from one layer to another, types and lazy ones included. */
const imports = sources
  .flatMap((file) =>
    [...read(file).matchAll(/^(?! \*).*?(?:from |import ?\(?)"(\.[^"]+)"/gm)].map(([, path]) => {
      const target = join(dirname(file), path);
      return {
        from: layerOf(file),
        to: layerOf(target),
        text: `${file} imports ${relative(dirname(layerOf(file)), target)}`,
      };
    }),
  )
  .filter(({ from, to }) => from !== to);

function inCircles(edges) {
  function reachedFrom(layer) {
    const reached = new Set([layer]);
    for (const next of reached) for (const { from, to } of edges) if (from === next) reached.add(to);
    return reached;
  }
  const reach = new Map([...new Set(edges.map(({ to }) => to))].map((layer) => [layer, reachedFrom(layer)]));
  return edges.filter(({ from, to }) => reach.get(to).has(from)).map(({ text }) => text);
}

it("no folders import each other, directly or in a circle", () => {
  const stacked = imports.filter(({ from }) => from.includes("/src/"));
  expect(inCircles(stacked)).toEqual([]);
  const upwards = { from: "packages/mcp-core/src/process", to: "packages/mcp-core/src/cli", text: "upwards" };
  expect(inCircles([...stacked, upwards])).toContain("upwards");
});

it("nothing but app.ts imports from tools/", () => {
  const importers = imports.filter(({ to }) => to.endsWith("/src/tools")).map(({ from }) => from);
  expect(importers).toContain("apps/satchel-mcp/src/app.ts");
  expect(importers.filter((layer) => !layer.endsWith("/src/app.ts"))).toEqual([]);
});

it("tools/ holds only tools and their shared parameters", () => {
  const others = sources.filter((file) => file.includes("/src/tools/") && !/define\w*Tool\(\{/.test(read(file)));
  expect(others.filter((file) => !file.endsWith("parameters.ts"))).toEqual([]);
});

it("nothing but app.ts reaches a simulator", () => {
  const importers = imports.filter(({ from, to }) => from.includes("/src/") && /^apps\/[^/]+\/simulator\//.test(to));
  expect([...new Set(importers.map(({ from }) => basename(from)))]).toEqual(["app.ts"]);
});

it("a package is used through its exports, and nothing imports an app", () => {
  const packageOf = (layer) => layer.split("/").slice(0, 2).join("/");
  expect(imports.filter(({ from, to }) => packageOf(from) !== packageOf(to)).map(({ text }) => text)).toEqual([]);
  expect(sources.filter((file) => /(from |import ?\(?)"\w+-mcp["/]/.test(read(file)))).toEqual([]);
});
