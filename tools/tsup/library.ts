import { isDeepStrictEqual } from "node:util";
import type { Options } from "tsup";

interface Manifest {
  /** Sources, which the workspace imports. */
  exports: Record<string, string>;
  /** Built files, which `pnpm pack` puts in their place. */
  publishConfig: { exports: unknown };
}

/** A published library: one ES module and one declaration file for each of its `exports`. */
export function libraryBuild({ exports, publishConfig }: Manifest): Options {
  const entry: Record<string, string> = {};
  const published: Record<string, unknown> = {};
  for (const [subpath, source] of Object.entries(exports)) {
    const name = subpath === "." ? "index" : subpath.slice("./".length);
    entry[name] = source;
    published[subpath] = { types: `./dist/${name}.d.ts`, default: `./dist/${name}.js` };
  }
  if (!isDeepStrictEqual(publishConfig.exports, published)) {
    throw new Error(`In package.json, set publishConfig.exports to ${JSON.stringify(published, null, 2)}`);
  }
  return { entry, format: "esm", target: "node20", dts: true, clean: true };
}
