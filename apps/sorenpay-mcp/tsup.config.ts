// By path, because tsup compiles only the TypeScript that its settings import that way.
import { bundledFiles, inlinePages } from "../../packages/cards/src/bundler/inline-pages.ts";
import { appBuild } from "../../tools/tsup/app.ts";

export default appBuild({ plugins: [inlinePages(new URL("widgets/", import.meta.url))], alsoBundled: bundledFiles });
