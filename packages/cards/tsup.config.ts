import { libraryBuild } from "../../tools/tsup/library.ts";
import manifest from "./package.json";

// The stylesheets are copied as they are.
const { "./*.css": _sources, ...exports } = manifest.exports;
const { "./*.css": _copies, ...published } = manifest.publishConfig.exports;

export default {
  ...libraryBuild({ exports, publishConfig: { exports: published } }),
  publicDir: "src/styles",
  external: ["@fintech-mcp/cards/bundler"],
};
