import type { Options } from "tsup";
import { inlinePasskeyScript } from "./inline-passkey-script.ts";
import { leaveOutUnused } from "./leave-out.ts";
import { licenceNotices } from "./licence-notices.ts";

interface Additions {
  plugins?: Options["esbuildPlugins"];
  /** Source files that a plugin bundled by itself, where this build cannot see them. Read when the build ends. */
  alsoBundled?: Iterable<string>;
}

/** A server: bundled with everything it needs, so that it installs alone and starts quickly. */
export function appBuild({ plugins = [], alsoBundled = [] }: Additions = {}): Options {
  return {
    entry: { cli: "src/cli.ts" },
    format: "esm",
    target: "node20",
    noExternal: [/./],
    clean: true,
    esbuildPlugins: [...plugins, inlinePasskeyScript, leaveOutUnused, licenceNotices(alsoBundled)],
    // Bundled CommonJS dependencies still call `require` for Node's own modules.
    banner: {
      js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
    },
  };
}
