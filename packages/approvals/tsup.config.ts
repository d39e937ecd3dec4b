import { libraryBuild } from "../../tools/tsup/library.ts";
import manifest from "./package.json";

export default libraryBuild(manifest);
