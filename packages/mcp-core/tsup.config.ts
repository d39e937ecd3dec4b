import { libraryBuild } from "../../tools/tsup/library.ts";
import manifest from "./package.json";

// ledger and otp-gate are dev dependencies, and so are bundled, types and all: mcp-core installs without them.
export default {
  ...libraryBuild(manifest),
  dts: {
    compilerOptions: {
      paths: {
        "@fintech-mcp/ledger": ["../ledger/src/index.ts"],
        "@fintech-mcp/ledger/*": ["../ledger/src/*/index.ts"],
        "@fintech-mcp/otp-gate": ["../otp-gate/src/index.ts"],
      },
    },
  },
};
