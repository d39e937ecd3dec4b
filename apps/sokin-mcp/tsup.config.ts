import { appBuild } from "../../tools/tsup/app.ts";
import { inlinePages } from "./widgets/build/inline-pages.ts";
import { bundledFiles } from "./widgets/build/pages.ts";

export default appBuild({ plugins: [inlinePages], alsoBundled: bundledFiles });
