import type { Options } from "tsup";

/** A server: bundled with everything it needs, so that it installs alone and starts quickly. */
export const appBuild: Options = {
  entry: { cli: "src/cli.ts" },
  format: "esm",
  target: "node20",
  noExternal: [/./],
  clean: true,
  // Bundled CommonJS dependencies still call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
};
