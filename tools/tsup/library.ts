import type { Options } from "tsup";

/** A published library: one ES module and one declaration file for each export. */
export function libraryBuild(entry: Record<string, string>): Options {
  return { entry, format: "esm", target: "node20", dts: true, clean: true };
}
