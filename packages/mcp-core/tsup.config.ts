import { libraryBuild } from "../../tools/tsup/library.ts";

export default libraryBuild({
  index: "src/index.ts",
  period: "src/period/index.ts",
  attempts: "src/attempts/index.ts",
  launch: "src/cli/launch.ts",
  simulator: "src/simulator/index.ts",
  testing: "src/testing/index.ts",
  "testing/contract": "src/testing/contract.ts",
});
