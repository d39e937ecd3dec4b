import { libraryBuild } from "../../tools/tsup/library.ts";

export default libraryBuild({
  index: "src/index.ts",
  simulator: "src/simulator/index.ts",
  testing: "src/testing/index.ts",
});
