import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "esbuild";

/** Puts the browser half of SimpleWebAuthn into a build as text, in place of the module that reads it from disk. */
export const inlinePasskeyScript: Plugin = {
  name: "inline-passkey-script",
  setup(build): void {
    build.onLoad({ filter: /[/\\]approvals[/\\]src[/\\]pages[/\\]browser-library\.ts$/ }, ({ path }) => {
      const file = join(createRequire(path).resolve("@simplewebauthn/browser"), "../../dist/bundle/index.umd.min.js");
      return { contents: `export { default as BROWSER_LIBRARY } from ${JSON.stringify(file)};` };
    });
    build.onLoad({ filter: /@simplewebauthn[/\\]browser[/\\].*\.umd\.min\.js$/ }, ({ path }) => ({
      contents: readFileSync(path),
      loader: "text",
    }));
  },
};
