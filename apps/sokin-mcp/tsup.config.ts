import { appBuild } from "../../tools/tsup/app.ts";
import { inlinePages } from "./widgets/build/inline-pages.ts";

export default { ...appBuild, esbuildPlugins: [...(appBuild.esbuildPlugins ?? []), inlinePages] };
