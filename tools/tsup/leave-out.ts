import type { Plugin } from "esbuild";

// mcp-core always gives the SDKs a validator of its own.
const ABSENT_VALIDATOR = 'class Absent { constructor() { throw new Error("Ajv is not in this build"); } }';

/** Modules that dependencies load at start-up and that our servers never use, with what stands in for each. */
const STAND_INS = [
  {
    module: /[/\\]@modelcontextprotocol[/\\]sdk[/\\]dist[/\\]esm[/\\]validation[/\\]ajv-provider\.js$/,
    contents: `export { Absent as AjvJsonSchemaValidator }; ${ABSENT_VALIDATOR}`,
  },
  {
    module: /[/\\]@modelcontextprotocol[/\\]server[/\\]dist[/\\]shimsNode\.mjs$/,
    contents: `export { default as process } from "node:process"; export { Absent as DefaultJsonSchemaValidator }; ${ABSENT_VALIDATOR}`,
  },
  { module: /[/\\]zod[/\\]v4[/\\]locales[/\\]index\.js$/, contents: 'export { default as en } from "./en.js";' },
];

const POOL_IMPORTER = /[/\\]upstream\.ts$/;

/** Fails the build when a filter matches nothing, as after an upgrade that moves a file. */
export const leaveOutUnused: Plugin = {
  name: "leave-out-unused",
  setup(build): void {
    const unmatched = new Set([...STAND_INS.map(({ module }) => module), POOL_IMPORTER]);
    build.onEnd(() => ({ errors: [...unmatched].map((filter) => ({ text: `Nothing matches ${filter}` })) }));
    for (const { module, contents } of STAND_INS) {
      build.onLoad({ filter: module }, () => {
        unmatched.delete(module);
        return { contents };
      });
    }
    // The provider client needs undici's pool, and none of its fetch, WebSocket, caches or mocks.
    build.onResolve({ filter: /^undici$/ }, ({ importer, resolveDir }) => {
      if (!POOL_IMPORTER.test(importer)) return undefined;
      unmatched.delete(POOL_IMPORTER);
      return { path: resolveDir, namespace: "undici-pool" };
    });
    build.onLoad({ filter: /./, namespace: "undici-pool" }, ({ path }) => ({
      contents: 'export { default as Pool } from "undici/lib/dispatcher/pool.js";',
      resolveDir: path,
    }));
  },
};
