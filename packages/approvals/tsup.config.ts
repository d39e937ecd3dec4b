import { inlinePasskeyScript } from "../../tools/tsup/inline-passkey-script.ts";
import { libraryBuild } from "../../tools/tsup/library.ts";
import { licenceNotices } from "../../tools/tsup/licence-notices.ts";
import manifest from "./package.json";

export default { ...libraryBuild(manifest), esbuildPlugins: [inlinePasskeyScript, licenceNotices([])] };
