import { appBuild } from "../../tools/tsup/app.ts";

export default appBuild();
