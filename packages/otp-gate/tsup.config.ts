import { libraryBuild } from "../../tools/tsup/library.ts";

export default libraryBuild({ index: "src/index.ts" });
