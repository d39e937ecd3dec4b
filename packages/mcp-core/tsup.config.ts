import { libraryBuild } from "../../tools/tsup/library.ts";
import manifest from "./package.json";

// ledger is a dev dependency, and so is bundled, types and all: mcp-core installs without it.
export default {
  ...libraryBuild(manifest),
  dts: { compilerOptions: { paths: { "@fintech-mcp/ledger": ["../ledger/src/index.ts"] } } },
};
