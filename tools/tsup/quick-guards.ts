import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";

const SDK_TYPES = /\/@modelcontextprotocol\/(sdk\/dist\/esm\/types\.js|server\/dist\/src-[\w-]+\.mjs)$/;
const GUARD = /(?<=const isJSONRPC\w+ = \(value\) => \w+)\.safeParse\(value\)\.success/g;

/**
 * Both SDKs learn a message's kind by parsing it as each kind in turn, and zod words every reason why it is not one.
 * zod's `validate` gives the same yes or no from the same schema, without the reasons.
 */
export const quickGuards: Plugin = {
  name: "quick-guards",
  setup(build): void {
    build.onLoad({ filter: SDK_TYPES }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const contents = source.replace(GUARD, ".validate(value)");
      if (contents === source) throw new Error(`${path} has changed: see whether quick-guards.ts is still of use`);
      return { contents };
    });
  },
};
